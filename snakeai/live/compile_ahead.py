"""Fills the cache with machine code before it is needed.

`python -m snakeai.live.compile_ahead` does so for what a first visit is likely to need, and with
`--all` for all that a window or a command can reach, to ship.
"""

import atexit
import contextlib
import functools
import itertools
import sys
from collections.abc import Callable
from typing import Any

from snakeai.experiments.setup import Setup
from snakeai.experiments.why import investigate
from snakeai.jit.compiler import start_module
from snakeai.learning.methods import METHODS
from snakeai.live.workshop import workshop
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.snake.levels import open_board
from snakeai.snake.presets import PRESETS
from snakeai.snake.run import SnakeRun

ANY_MIX = "food+danger"  # all mixes share their machine code


@functools.cache
def start_compiling_ahead() -> None:
    """In a process that gives way to all others, and ends with this one."""
    with contextlib.suppress(OSError):
        process = start_module(__name__, when_idle=True)
        atexit.register(process.communicate)
        atexit.register(process.kill)


def compile_likely() -> None:
    _snake(Setup("classic"))
    _snake(Setup(ANY_MIX))
    workshop.compile_needed()
    workshop.compile_other_methods()
    for senses in ("danger", "foresight", "parity"):
        _snake(Setup(senses))
    _maze(None)


def compile_rest() -> None:
    def own(game: Any) -> Any:
        move = game.copy().allowed_moves[0]
        game.copy().move(move)
        for ask in (game.kills, game.room, game.reaches_tail, game.steps_to_food):
            ask(move)
        return game.is_free(0, 0)

    every_senses: list[str | Callable[..., Any]] = [*PRESETS, ANY_MIX, own]
    for senses, method in itertools.product(every_senses, METHODS):
        _snake(Setup(senses, tuning={"method": method}))
    for senses in every_senses:
        _snake(Setup(senses, rewards=own))
        _why(Setup(senses))
    for method in Marks.methods:
        _maze(method)
    _snake(bot := Setup(bot=lambda game: "up"))
    _why(bot)


def _snake(setup: Setup) -> None:
    SnakeRun(open_board(), setup.learner(), 0, learning=False).play(1)


def _why(setup: Setup) -> None:
    investigate(open_board((4, 4)), setup.learner(), 1, 0)


def _maze(method: str | None) -> None:
    marks = Marks(read_cave("classroom"))
    marks.adjust(method=method)
    MazeRun(marks, 0).play(1)


if __name__ == "__main__":
    compile_likely()
    if "--all" in sys.argv:
        compile_rest()
