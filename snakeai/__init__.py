"""Snake with a Q-learning autopilot. docs/python.md shows the API.

table = snakeai.train("danger", seed=1)
print(snakeai.evaluate(table).mean_score)
snakeai.watch(table)
"""

import importlib
import importlib.util
import os
import sys
from typing import TYPE_CHECKING, Any

from snakeai.errors import SnakeError

if TYPE_CHECKING:
    from snakeai.api.experiments import compare, evaluate, tournament, train, why
    from snakeai.api.game import Game
    from snakeai.api.table import Table
    from snakeai.api.watching import animate, watch
    from snakeai.experiments.report import Report
    from snakeai.experiments.results import Results

__all__ = [
    "Game",
    "Report",
    "Results",
    "SnakeError",
    "Table",
    "animate",
    "compare",
    "evaluate",
    "tournament",
    "train",
    "watch",
    "why",
]
_FOUND_IN = dict.fromkeys(__all__, "api.experiments") | {
    "Game": "api.game",
    "Table": "api.table",
    "animate": "api.watching",
    "watch": "api.watching",
}

# The command line passes through this file too, and must not wait for Gymnasium to load.
_program = sys.orig_argv[-len(sys.argv)] if sys.argv[0] == "-m" else sys.argv[0]
_is_command_line = os.path.basename(_program).partition(".")[0] == "snakeai"  # noqa: PTH119
if "gymnasium" in sys.modules or (not _is_command_line and importlib.util.find_spec("gymnasium")):
    importlib.import_module("snakeai.gym")  # which registers the environments


def __getattr__(name: str) -> Any:
    # For the same reason, the API loads on first use.
    if name not in _FOUND_IN:
        raise AttributeError(f"module 'snakeai' has no attribute {name!r}")
    return getattr(importlib.import_module(f"snakeai.{_FOUND_IN[name]}"), name)


def __dir__() -> list[str]:
    return __all__  # for a notebook to complete
