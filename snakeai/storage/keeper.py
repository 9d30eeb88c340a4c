"""Decides where learning is saved, so that none is lost and no other file is harmed."""

import secrets
import tempfile
import time
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.learning.table import Table
from snakeai.storage.files import check_destination, explaining, write_text
from snakeai.storage.table_file import SavedTable, as_text


class Keeper:
    """Saves one table: to the file the user named, else to a new one in the user's data folder."""

    def __init__(self, path: Path | None = None, loaded: Path | None = None, force: bool = False):
        self.path = path
        self.has_saved = False
        self._owes_a_file = False  # the user named a file that does not hold this table yet
        self._moves_kept = 0
        if path:
            with explaining("write", path):
                self._owes_a_file = not (loaded and path.exists() and path.samefile(loaded))
            check_destination(path, force or not self._owes_a_file)

    def start_from(self, table: Table) -> None:
        """What the table knows now is empty, or is safe in the file that it came from."""
        self._moves_kept = table.moves

    def is_due(self, table: Table) -> bool:
        return self._owes_a_file or table.moves != self._moves_kept

    def save(self, saved: SavedTable) -> Path:
        """Save, and say where. If the named file fails, the error says where the table went."""
        text = as_text(saved)
        if self.path is None:
            return self._note(_save_new(text, saved.senses), saved)
        try:
            write_text(self.path, text)
        except SnakeError as error:
            try:
                refuge = self._note(_save_new(text, saved.senses), saved)
            except SnakeError:
                raise error from None
            raise SnakeError(f"{error}. The table is safe in {refuge}") from None
        return self._note(self.path, saved)

    def _note(self, path: Path, saved: SavedTable) -> Path:
        self.path, self.has_saved, self._owes_a_file = path, True, False
        self._moves_kept = saved.progress.moves
        return path


def _save_new(text: str, senses: str) -> Path:
    # The random part keeps two copies that quit in the same second apart.
    name = f"{senses}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
    try:
        return _save_in(data_folder() / "tables", name, text)
    except SnakeError as error:
        try:  # a school's read-only home must not cost the lesson's work
            return _save_in(Path(tempfile.gettempdir()), f"snakeai-{name}", text)
        except (SnakeError, OSError):
            raise error from None


def _save_in(folder: Path, name: str, text: str) -> Path:
    with explaining("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_text(folder / name, text)
    return folder / name
