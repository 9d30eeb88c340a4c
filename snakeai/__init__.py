"""Snake with a Q-learning autopilot. docs/python.md shows the API.

table = snakeai.train("danger", seed=1)
print(snakeai.evaluate(table).mean_score)
snakeai.watch(table)
"""

import importlib
from typing import TYPE_CHECKING, Any

from snakeai.errors import SnakeError
from snakeai.gym import register_environments

if TYPE_CHECKING:
    from snakeai.api import Game, Results, Table, evaluate, train, watch

__all__ = ["Game", "Results", "SnakeError", "Table", "evaluate", "train", "watch"]

register_environments()


def __getattr__(name: str) -> Any:
    # The API loads on first use, because the command line also passes through this file.
    if name not in __all__:
        raise AttributeError(f"module 'snakeai' has no attribute {name!r}")
    return getattr(importlib.import_module("snakeai.api"), name)
