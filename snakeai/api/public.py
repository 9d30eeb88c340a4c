"""All that `import snakeai` offers. It is not in __init__.py, so that game.py can load alone."""

from snakeai.api.animation import animate
from snakeai.api.calls import train, watch
from snakeai.api.comparison import compare, tournament
from snakeai.api.evaluation import evaluate
from snakeai.api.explanation import why
from snakeai.api.game import Game
from snakeai.api.table import Table
from snakeai.experiments.report import Report
from snakeai.experiments.results import Results

__all__ = [
    "Game",
    "Report",
    "Results",
    "Table",
    "animate",
    "compare",
    "evaluate",
    "tournament",
    "train",
    "watch",
    "why",
]
