"""Opens the main window, runs it until it closes, and saves what was learned."""

import sys
from collections.abc import Callable

from snakeai.runs.live.game import LiveGame
from snakeai.runs.live.shelf import Shelf
from snakeai.snake.board import Board
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.snake.screen import SnakeScreen


def play_snake(
    options: WindowOptions,
    board: Board,
    shelf: Shelf,
    seed: int,
    manual: bool = False,
    record: Callable[[bytes], object] | None = None,
) -> None:
    live = LiveGame(board, shelf, seed, manual, options.speed, options.ticks, record)
    with App("Snake AI", options) as app:
        try:
            app.run(SnakeScreen(app, live))
        finally:
            if live.run.recorder:
                live.run.recorder.flush()
    if live.best_scores.problem:
        print(live.best_scores.problem, file=sys.stderr)
