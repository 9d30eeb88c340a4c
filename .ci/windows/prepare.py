"""Run by the folder's own Python: compiles all that would otherwise keep a user waiting."""

import importlib
import itertools
import pkgutil
import py_compile
import sys
from pathlib import Path

import snakeai
from snakeai.cli import run
from snakeai.experiments.setup import Setup
from snakeai.experiments.why import investigate
from snakeai.learning.methods import METHODS
from snakeai.live.compile_ahead import ANY_MIX, compile_likely, compile_snake
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.snake.levels import open_board
from snakeai.snake.presets import PRESETS


def own(game):
    """Stands for a student's senses or rewards, and asks all that those can."""
    move = game.copy().allowed_moves[0]
    game.copy().move(move)
    for ask in (game.kills, game.room, game.reaches_tail, game.steps_to_food):
        ask(move)
    return game.is_free(*game.to_food)


def compile_rest():
    """All else that a window or a command can reach."""
    every_senses, bot = [*PRESETS, ANY_MIX, own], Setup(bot=lambda game: "up")
    for senses, method in itertools.product(every_senses, METHODS):
        compile_snake(Setup(senses, tuning={"method": method}))
    for setup in [*(Setup(senses, rewards=own) for senses in every_senses), bot]:
        compile_snake(setup)
    for setup in [*map(Setup, every_senses), bot]:
        investigate(open_board((4, 4)), setup.learner(), 1, 0)
    for method in Marks.methods:
        marks = Marks(read_cave("classroom"))
        marks.adjust(method=method)
        MazeRun(marks, 0).play(1)


for found in pkgutil.walk_packages(snakeai.__path__, "snakeai."):
    if not found.name.endswith("__main__"):
        importlib.import_module(found.name)
compile_likely()
compile_rest()

# A read-only folder cannot keep bytecode later, and there is room only for what has been used.
# It goes by hash, since unzipping changes files' times. Ours is checked, so that edits count.
for name, module in [*sys.modules.items()]:
    spec, how = getattr(module, "__spec__", None), py_compile.PycInvalidationMode
    if spec and spec.cached and spec.origin.endswith(".py") and not Path(spec.cached).exists():
        check = how.CHECKED_HASH if name.startswith("snakeai") else how.UNCHECKED_HASH
        py_compile.compile(spec.origin, dfile=name, doraise=True, invalidation_mode=check)

# Last, since there is no room for matplotlib's bytecode. It shows that nothing needed was left out.
sys.exit(run(["compare", "--map", "classroom", "--rounds", "2", "--plot", "plot.pdf"]))
