"""Decides where learning is saved, so that none is lost and no other file is harmed."""

import contextlib
import hashlib
import os
import secrets
import tempfile
import threading
import time
from pathlib import Path
from typing import Protocol

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.language import _
from snakeai.learning.settings import Settings
from snakeai.learning.table import QTable
from snakeai.storage.files import (
    check_destination,
    explaining,
    make_folder,
    numbered,
    replacing,
    write_bytes,
)
from snakeai.storage.table_file import SavedTable, as_bytes
from snakeai.storage.tables import find_table, protect_original


class Savable(Protocol):
    table: QTable
    settings: Settings
    has_forgotten: bool

    def snapshot(self) -> SavedTable: ...


class TakenError(Exception):
    """The file is no longer as this run left it."""


class SaveTarget:
    """Keeps one table in one file: the one that the user named, else a new one in the data folder.
    Any thread may call it."""

    def __init__(self, path: Path | None = None, loaded: Path | None = None, force: bool = False):
        self.path = self._named = path
        self.has_saved = False
        self.notice = ""  # for the user, if the table is not where they asked
        self._owes_a_file = False  # the user named a file that does not hold this table yet
        self._holds_earlier_learning = False  # the file is the one that the table was loaded from
        self._digest: bytes | None = None  # of the file as this run took it or last left it
        self._refuge: Path | None = None
        self._kept: tuple[int, Settings | None] = (0, None)
        self._lock = threading.Lock()
        if path:
            protect_original(path)
            with explaining("write", path):
                is_loaded = loaded and path.exists() and path.samefile(find_table(loaded))
                self._owes_a_file, self._holds_earlier_learning = not is_loaded, bool(is_loaded)
                check_destination(path, force or not self._owes_a_file)
                self._digest = _digest_of(path)

    def sibling(self, label: str) -> "SaveTarget":
        """For another table of the same run: mine-danger.json goes beside mine.json."""
        save_target = SaveTarget()
        save_target.path = self._named and self._named.with_stem(f"{self._named.stem}-{label}")
        return save_target

    def start_from(self, agent: Savable) -> None:
        """What the table knows now is empty, or is safe in the file that it came from."""
        self._kept = (agent.table.moves, agent.settings)

    def note_change(self) -> None:
        """The table is no longer the saved one, though it may count as many moves."""
        with self._lock:
            self._owes_a_file |= self.has_saved

    def is_due(self, agent: Savable) -> bool:
        moves, settings = self._kept
        was_retuned = agent.settings != settings and self._digest is not None
        return self._owes_a_file or agent.table.moves != moves or was_retuned

    def keep(self, agent: Savable) -> None:
        if self.is_due(agent):
            self.save(agent)

    def save(self, agent: Savable) -> Path:
        """Save, and say where. If the usual file fails, the error says where the table went."""
        with self._lock:
            saved = agent.snapshot()
            data = as_bytes(saved)
            for rows in (saved.table, saved.visits, saved.tries, saved.keys):
                while rows:  # freeing them all at once would hold up a window's frames
                    rows.popitem()
            if self._holds_earlier_learning and agent.has_forgotten:
                self.path, self._digest = self.sibling("afresh").path, None
                self._holds_earlier_learning = False
            try:
                path = self._write(self.path or _new_path(data_folder() / "tables", saved), data)
            except SnakeError as error:
                self._take_refuge(saved, data, error)
                if self.path:
                    fault = _("{error}. The table is safe in {path}")
                    raise SnakeError(fault.format(error=error, path=self._refuge)) from None
                assert self._refuge  # a school's read-only home must not cost the lesson's work
                path, self._refuge = self._refuge, None
                notice = _("Saving in {folder} instead: {error}.")
                self.notice = notice.format(folder=path.parent, error=error)
                self._digest = _digest_of(path)
            if self._refuge:
                with contextlib.suppress(OSError):
                    self._refuge.unlink()
            self.path, self.has_saved, self._owes_a_file, self._refuge = path, True, False, None
            self._kept = (saved.progress.moves, saved.settings)
            return path

    def _write(self, wanted: Path, data: bytes) -> Path:
        """Into that file, or into the first free one beside it if somebody else has it now."""
        for path in numbered(wanted):
            with contextlib.suppress(TakenError), replacing(path) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())  # the slow part comes before the check, not after it
                if _digest_of(path) not in (None, self._digest if path == wanted else None):
                    raise TakenError
                break
        if path != wanted and (self._named or self.has_saved):
            self.notice = f"Something else has written {wanted}, so this run saves beside it."
        self._digest = hashlib.sha256(data).digest()
        return path

    def _take_refuge(self, saved: SavedTable, data: bytes, error: SnakeError) -> None:
        for folder in (data_folder() / "tables", None):
            with contextlib.suppress(SnakeError, OSError):
                refuge = self._refuge or _new_path(folder or Path(tempfile.gettempdir()), saved)
                write_bytes(refuge, data)
                self._refuge = refuge
                return
        raise error


def _digest_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").digest()
    except FileNotFoundError:
        return None


def _new_path(folder: Path, saved: SavedTable) -> Path:
    # The random part keeps two copies that start in the same second apart.
    name = f"{saved.senses}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}.json"
    return make_folder(folder) / name
