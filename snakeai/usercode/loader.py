"""Loads a user's function from FILE.py:NAME. Nothing else ever runs a user's file."""

import inspect
import sys
import traceback
import types
from pathlib import Path
from typing import Any

from snakeai.errors import SnakeError
from snakeai.folders import as_path
from snakeai.storage.files import MEGABYTE, read_text

MAX_CODE_BYTES = 10 * MEGABYTE

_modules: dict[Path, types.ModuleType] = {}  # each file runs once, however many functions it gives


def names_a_function(text: str) -> bool:
    return ":" in text or text.lower().endswith(".py")


def load_function(text: str) -> Any:
    file, _, name = text.rpartition(":")
    if not file or not name.isidentifier():
        raise SnakeError(f"{text} names no function. Write it as FILE.py:NAME")
    function = getattr(_module_at(as_path(file)), name, None)
    if not callable(function):
        raise SnakeError(f"{file} has no function called {name}")
    try:
        inspect.signature(function).bind("game")
    except (TypeError, ValueError):
        raise SnakeError(f"{text} must take one argument, the game") from None
    return function


def _module_at(path: Path) -> types.ModuleType:
    place = path.resolve()
    if place not in _modules:
        source = read_text(path, MAX_CODE_BYTES)
        module = _modules[place] = types.ModuleType(f"snakeai_own_{len(_modules)}")
        module.__file__ = str(place)
        sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
        sys.path.append(str(place.parent))  # so that it can import its neighbours
        try:
            exec(compile(source, place, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            problem = SnakeError(own_fault(error) or f"{path}: {error}")
            del _modules[place]
            raise problem from error
    return _modules[place]


def own_fault(error: BaseException) -> str | None:
    """One line for an exception that was raised in a loaded file, else None."""
    frames = traceback.extract_tb(error.__traceback__)
    for frame in reversed(frames):
        if Path(frame.filename) in _modules:
            return f"{frame.filename}, line {frame.lineno}: {type(error).__name__}: {error}"
    return None
