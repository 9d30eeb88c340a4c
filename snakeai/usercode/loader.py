"""Loads a user's function from FILE.py:NAME. Nothing else ever runs a user's file.

Python keeps one module of each name, but two students may each have a helper.py. So only one
folder's modules are importable at a time: those beside the function that is running.
"""

import functools
import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

from snakeai.errors import SnakeError
from snakeai.folders import as_path
from snakeai.signals import interruptible
from snakeai.storage.files import MEGABYTE, explaining
from snakeai.usercode.chance import seeded_generators
from snakeai.usercode.learner import load_learner

MAX_CODE_BYTES = 10 * MEGABYTE


class Folder:
    """A folder of a user's code, with the modules that were imported from it."""

    known: ClassVar[dict[Path, "Folder"]] = {}
    current: ClassVar["Folder | None"] = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self.loaded: dict[Path, ModuleType] = {}  # a file runs once, however many functions it has
        self._set_aside: dict[str, ModuleType] = {}
        self._shared: set[str] = set()  # modules that were there before it was entered

    def enter(self) -> None:
        if Folder.current is self:
            return
        if Folder.current:
            Folder.current.leave()
        Folder.current, self._shared = self, set(sys.modules)
        sys.modules.update(self._set_aside)
        # Last, so that a student's random.py hides no library. But `python -m` puts the working
        # folder first, where its helper.py would hide this one's.
        sys.path.append(str(self.path))
        sys.path.sort(key=lambda place: place == str(Path.cwd()))
        importlib.invalidate_caches()

    def leave(self) -> None:
        new = [name for name in [*sys.modules] if name not in self._shared]
        own = {name for name in new if "." not in name and self._holds(sys.modules[name])}
        self._set_aside = {name: sys.modules.pop(name) for name in new if name.split(".")[0] in own}
        if str(self.path) in sys.path:
            sys.path.remove(str(self.path))

    def _holds(self, module: ModuleType) -> bool:
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
        return any(Path(place).parent == self.path for place in places)


def names_a_function(text: str) -> bool:
    return ":" in text or text.lower().endswith(".py")


def load_function(text: str) -> Callable[[Any], Any]:
    file, _, name = text.rpartition(":")
    if not file or not name.isidentifier():
        raise SnakeError(f"{text} names no function. Write it as FILE.py:NAME")
    folder, module = _load(as_path(file))
    function = getattr(module, name, None)
    if not callable(function):
        raise SnakeError(f"{file} has no function called {name}")
    if not _takes_a_game(function):
        raise SnakeError(f"{text} must take one argument, the game")

    @functools.wraps(function, updated=())
    @interruptible
    def in_its_folder(game: Any) -> Any:
        if Folder.current is not folder:
            folder.enter()
        results, sys.stdout = sys.stdout, sys.stderr  # what it prints is no part of the results
        try:
            return function(game)
        finally:
            sys.stdout = results

    in_its_folder.__name__ = getattr(function, "__name__", name)
    return in_its_folder


def senses_beside(table: Path) -> Callable[[Any], Any]:
    """From the .py of the table's name: the function `senses`, or else the one that fits it."""
    code = table.with_suffix(".py")
    names = _functions_in(_load(code)[1])
    if "senses" in names or len(names) == 1:
        return load_function(f"{code}:{'senses' if 'senses' in names else names[0]}")
    if senses := senses_among([load_function(f"{code}:{name}") for name in names], table):
        return senses
    raise SnakeError(f"no function in {code} gives the states of {table.name}. Call it senses")


def senses_among(functions: list[Callable[[Any], Any]], table: Path) -> Callable[[Any], Any] | None:
    for function in functions:
        with suppress(Exception):  # one that was never meant as senses may do anything
            load_learner(table, function)
            return function
    return None


def _functions_in(module: ModuleType) -> list[str]:
    """The names of its own functions that can be given a game."""
    return [
        name
        for name, value in vars(module).items()
        if getattr(value, "__module__", None) == module.__name__ or name == "senses"
        if callable(value) and not inspect.isclass(value) and _takes_a_game(value)
    ]


def _takes_a_game(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind("game")
    except (TypeError, ValueError):
        return False
    return True


def _load(path: Path) -> tuple[Folder, ModuleType]:
    with explaining("read", path):
        if not path.is_file():
            raise SnakeError(f"there is no file {path}. Check the path")
        if path.stat().st_size > MAX_CODE_BYTES:
            raise SnakeError(
                f"{path} is over the limit of {MAX_CODE_BYTES // MEGABYTE} MB for code"
            )
        place, source = path.resolve(), path.read_bytes()
    folder = Folder.known.setdefault(place.parent, Folder(place.parent))
    folder.enter()
    if place not in folder.loaded:
        folder.loaded[place] = _run(source, place)
    return folder, folder.loaded[place]


def _run(source: bytes, place: Path) -> ModuleType:
    name = _module_name(place)
    if name in sys.modules:  # a neighbour has imported it
        return sys.modules[name]
    try:
        code = compile(source, place, "exec")
    except (SyntaxError, ValueError) as error:
        advice = ". Save it as UTF-8" if b"\0" in source else ""
        raise SnakeError(f"{place}: {error}{advice}") from None
    spec = ModuleSpec(name, None, origin=str(place))
    module = sys.modules[name] = module_from_spec(spec)
    module.__file__ = str(place)
    try:
        with redirect_stdout(sys.stderr), seeded_generators(0):
            exec(code, vars(module))
    except (Exception, SystemExit) as error:
        del sys.modules[name]
        raise SnakeError(own_fault(error) or f"{place}: {error}") from error
    return module


def _module_name(place: Path) -> str:
    """The file's own name, by which a process pool's workers import it, unless that is taken."""
    spec = None if "." in place.stem or place.stem == "__main__" else find_spec(place.stem)
    return place.stem if spec and spec.origin == str(place) else f"own_{place.name.encode().hex()}"


def own_fault(error: BaseException) -> str | None:
    """One line for an exception that was raised in a user's file, else None."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if Path(frame.filename).parent in Folder.known:
            is_exit = isinstance(error, SystemExit)
            cause = "it called exit()" if is_exit else f"{type(error).__name__}: {error}"
            return f"{frame.filename}, line {frame.lineno}: {cause}"
    return None
