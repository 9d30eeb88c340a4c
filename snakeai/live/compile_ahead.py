"""Fills the cache with the machine code that a first visit is likely to need."""

import atexit
import contextlib
import functools

from snakeai.experiments.setup import Setup
from snakeai.jit.compiler import start_module
from snakeai.live.workshop import workshop
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.snake.levels import open_board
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
    compile_snake(Setup("classic"))
    compile_snake(Setup(ANY_MIX))
    workshop.compile_needed()
    workshop.compile_other_methods()
    for senses in ("danger", "foresight", "parity"):
        compile_snake(Setup(senses))
    MazeRun(Marks(read_cave("classroom")), 0).play(1)


def compile_snake(setup: Setup) -> None:
    SnakeRun(open_board(), setup.learner(), 0, learning=False).play(1)


if __name__ == "__main__":
    compile_likely()
