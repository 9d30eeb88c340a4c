"""Opens the main window and runs it until it closes."""

from collections.abc import Callable

from snakeai.compiler import native
from snakeai.snake.engine import compile_play
from snakeai.snake.senses.base import Senses
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.snake.live import LiveGame
from snakeai.ui.snake.screen import SnakeScreen
from snakeai.ui.snake.tube import paint_tube


def run_window(options: WindowOptions, senses: Senses, begin: Callable[[], LiveGame]) -> str:
    """`begin` is called once the code is compiled. Returns any trouble with the best scores."""
    with App("Snake AI", options) as app:
        if not app.compile(lambda: (compile_play(senses), native(paint_tube))):
            return ""
        live = begin()
        try:
            app.run(SnakeScreen(app, live))
        finally:
            live.close()
        return live.best_scores.problem
