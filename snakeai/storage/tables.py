"""Finds, reads and lists tables: ours, the shipped ones, and those of the original VB.NET
Q-learning snake, which open as `classic` tables."""

import contextlib
import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder, shipped
from snakeai.learning.settings import Fraction, Settings
from snakeai.storage.files import MEGABYTE, convert, explaining
from snakeai.storage.table_file import Row, SavedTable, parse_table, read_document

QUICK_TO_READ = 2 * MEGABYTE
CODE = (".py", ".pyw", ".ipynb")

# How the original numbers its directions.
HEADINGS = {"2": "up", "4": "down", "8": "left", "16": "right"}  # bit flags, which add up
FOODS = HEADINGS | {"10": "up-left", "18": "up-right", "12": "down-left", "20": "down-right"}
CANNOT_OCCUR = "0"


def find_table(path: Path) -> Path:
    """`trained/NAME.json` means the shipped table, unless the user has a file there."""
    twin = shipped("trained") / path.name
    with explaining("read", path):
        is_shipped = path.parent == Path("trained") and not path.exists() and twin.is_file()
    return twin if is_shipped else path


def read_table(path: Path) -> SavedTable:
    document = read_document(find_table(path))
    return (parse_original if is_original(document) else parse_table)(document, path)


def protect_work(path: Path) -> None:
    """A record or a picture may replace a file, but not a table or code."""
    try:
        if path.suffix.lower() not in CODE:
            read_table(path)
    except SnakeError:
        return
    if path.exists():
        raise SnakeError(f"{path} holds a table or code. Choose another name to write to")


@dataclass(frozen=True)
class SavedFile:
    path: Path
    modified: float
    size: int

    @functools.cached_property
    def table(self) -> SavedTable | None:
        """Unless it is damaged or large."""
        with contextlib.suppress(SnakeError):
            if self.size <= QUICK_TO_READ:
                return read_table(self.path)
        return None


def saved_files() -> list[SavedFile]:
    """The tables and the maze's marks in the data folder, the newest first."""
    files = []
    for path in (data_folder() / "tables").glob("*.json"):
        with contextlib.suppress(OSError):
            if path.is_file():
                files.append(SavedFile(path, path.stat().st_mtime, path.stat().st_size))
    return sorted(files, key=lambda file: -file.modified)


class Entry(msgspec.Struct, rename="pascal"):
    envir_state: str
    qvalues: Row


class Original(msgspec.Struct, rename="pascal"):
    action_range: Literal[4]
    actions: list[Entry]
    exploration_chance: Fraction
    gamma_value: Fraction
    learning_rate: Fraction


def is_original(document: Any) -> bool:
    return isinstance(document, dict) and "Actions" in document


def parse_original(document: Any, where: Path) -> SavedTable:
    original = convert(document, Original, str(where))
    rows = {}
    for entry in original.actions:
        food, _, heading = "".join(entry.envir_state.split()).partition(",")
        if food in FOODS and heading in HEADINGS:
            rows[f"food={FOODS[food]} heading={HEADINGS[heading]}"] = entry.qvalues
        elif CANNOT_OCCUR not in (food, heading):
            raise SnakeError(
                f"{where}: {entry.envir_state!r:.40} is not a food direction and a move direction. "
                "Mend or remove that entry"
            )
    settings = Settings(original.learning_rate, original.gamma_value, original.exploration_chance)
    return SavedTable(senses="classic", settings=settings, table=rows)


def protect_original(path: Path) -> None:
    """Saving here would turn the user's file into one that its own program cannot read."""
    document = None
    with contextlib.suppress(SnakeError, OSError):
        document = read_document(path) if path.is_file() else None
    if is_original(document):
        raise SnakeError(f"{path} belongs to the original VB.NET snake. Save under another name")
