"""Opens the main window, runs it until it closes, and saves what was learned."""

import sys
from collections.abc import Callable

from snakeai.runs.shelf import Shelf
from snakeai.snake.board import Board
from snakeai.snake.engine import compile_play
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.snake.live import LiveGame
from snakeai.ui.snake.screen import SnakeScreen


def play_snake(
    options: WindowOptions,
    board: Board,
    shelf: Shelf,
    seed: int,
    manual: bool = False,
    record: Callable[[bytes], object] | None = None,
) -> None:
    with App("Snake AI", options) as app:
        if not app.compile(lambda: compile_play(shelf.first.brain.senses)):
            return
        live = LiveGame(board, shelf, seed, manual, options.speed, options.ticks, record)
        try:
            app.run(SnakeScreen(app, live))
        finally:
            shelf.save_all()
            live.close()
    if live.best_scores.problem:
        print(live.best_scores.problem, file=sys.stderr)
