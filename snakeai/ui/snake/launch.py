"""Opens the main window, runs it until it closes, and saves what was learned."""

import sys
from collections.abc import Callable

from snakeai.live.watch.live_game import LiveGame
from snakeai.live.watch.open_tables import OpenTables
from snakeai.snake.board import Board
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.snake.screen import SnakeScreen


def play_snake(
    options: WindowOptions,
    board: Board,
    tables: OpenTables,
    seed: int,
    manual: bool = False,
    record: Callable[[bytes], object] | None = None,
) -> None:
    live = LiveGame(board, tables, seed, manual, options.speed, options.ticks, record)
    with App("Snake AI", options) as app:
        try:
            app.run(SnakeScreen(app, live))
        finally:
            if live.run.recorder:
                live.run.recorder.flush()
    if live.best_scores.problem:
        print(live.best_scores.problem, file=sys.stderr)
