"""The Python API: the same loop, rules and methods, behind plain names and checked arguments."""

from snakeai.api.game import Game
from snakeai.api.runs import evaluate, train, watch
from snakeai.api.table import Table
from snakeai.runs.results import Results

__all__ = ["Game", "Results", "Table", "evaluate", "train", "watch"]
