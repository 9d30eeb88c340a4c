"""The Python API: the same loop, rules and methods, behind plain names and checked arguments.

In this package `Game` and `Table` are always the public classes. In every other they are the
records that those wrap.
"""

from snakeai.api.animation import animate
from snakeai.api.comparison import compare
from snakeai.api.game import Game
from snakeai.api.runs import evaluate, train, watch
from snakeai.api.table import Table
from snakeai.runs.report import Report
from snakeai.runs.results import Results

__all__ = [
    "Game",
    "Report",
    "Results",
    "Table",
    "animate",
    "compare",
    "evaluate",
    "train",
    "watch",
]
