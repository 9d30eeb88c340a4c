"""Finds, reads and lists tables: ours, the shipped ones, and those of the original game."""

import contextlib
import functools
from dataclasses import dataclass
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import data_folder, shipped
from snakeai.storage.files import MEGABYTE, explaining
from snakeai.storage.original import is_original, parse_original
from snakeai.storage.table_file import SavedTable, parse_table, read_document

QUICK_TO_READ = 2 * MEGABYTE
CODE = (".py", ".pyw", ".ipynb")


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
