"""Tells what a file that was dropped on the window is meant to be. Its reader then checks it."""

from enum import Enum, auto
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.snake.level_file import level_rows


class Kind(Enum):
    TABLE = auto()
    RECORD = auto()
    LEVEL = auto()
    CAVE = auto()


def kind_of(path: Path) -> Kind:
    suffix = path.suffix.lower()
    if suffix == ".json":
        return Kind.TABLE
    if suffix == ".jsonl":
        return Kind.RECORD
    if suffix not in (".txt", ".csv", ".tsv", ".map", ""):
        fault = _("{path} is not a table (.json), a map (.txt) or a record of games (.jsonl)")
        raise SnakeError(fault.format(path=path.name))
    try:
        level_rows(str(path))
    except SnakeError:  # more than rock and floor
        return Kind.CAVE
    return Kind.LEVEL
