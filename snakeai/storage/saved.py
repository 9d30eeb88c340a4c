"""Lists the tables and the maze's marks that are in the data folder."""

import contextlib
import functools
from dataclasses import dataclass
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.storage.files import MEGABYTE
from snakeai.storage.table_file import SavedTable
from snakeai.storage.tables import read_table

QUICK_TO_READ = 2 * MEGABYTE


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
    """The newest first."""
    files = []
    for path in (data_folder() / "tables").glob("*.json"):
        with contextlib.suppress(OSError):
            if path.is_file():
                files.append(SavedFile(path, path.stat().st_mtime, path.stat().st_size))
    return sorted(files, key=lambda file: -file.modified)
