"""Gymnasium environments: snakeai/Snake-v0 and snakeai/Maze-v0. docs/python.md describes them."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any


def register_environments() -> None:
    """Register now if Gymnasium is loaded, else as soon as it is.

    Importing it here would slow every command, yet `gymnasium.make` must work in either order.
    """
    if "gymnasium" in sys.modules:
        _register(sys.modules["gymnasium"])
    else:
        sys.meta_path.insert(0, _RegisterOnImport())


def _register(gymnasium: ModuleType) -> None:
    gymnasium.register(
        "snakeai/Snake-v0",
        entry_point="snakeai.gym.snake:SnakeEnv",
        vector_entry_point="snakeai.gym.snake:SnakeVectorEnv",
    )
    gymnasium.register("snakeai/Maze-v0", entry_point="snakeai.gym.maze:MazeEnv")


class _RegisterOnImport:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "gymnasium" else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_register(module: ModuleType) -> None:
                load(module)
                _register(module)

            spec.loader.exec_module = load_and_register  # type: ignore[method-assign]
        return spec
