"""Where maps are, for levels and caves alike: shipped, in the user's files, or drawn and kept."""

import itertools
import os
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import as_path, data_folder, shipped
from snakeai.language import _
from snakeai.storage.files import (
    MEGABYTE,
    check_destination,
    explaining,
    make_folder,
    newest_first,
    read_text,
    write_bytes,
)
from snakeai.storage.map_text import Cells, Legend, parse_map
from snakeai.storage.remembered import read_choices, remember

MAX_MAP_BYTES = MEGABYTE


def shipped_maps(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / folder).glob("*.txt"))}


def named_maps(folder: str) -> dict[str, Path]:
    drawn = {path.stem.lower(): path for path in sorted((data_folder() / folder).glob("*.txt"))}
    return drawn | shipped_maps(folder)


def find_map(name: str, folder: str) -> Path:
    """The user's file of that name, else the shipped or the drawn map of that name."""
    maps, path = named_maps(folder), as_path(name)
    with explaining("read", path):
        if name.lower() in maps and not path.is_file():
            return maps[name.lower()]
        if not path.exists():
            raise SnakeError(f"there is no file {name}. Name a file, or one of: {', '.join(maps)}")
    return path


def names_a_map(path: Path) -> bool:
    """Whether there is something to open: a file that is not empty, or a shipped map."""
    with explaining("read", path):
        if path.exists():
            return path.is_dir() or path.stat().st_size > 0
    return str(path).lower() in named_maps("caves") | named_maps("levels")


def read_map(path: Path, legend: Legend) -> list[Cells]:
    """The symbols are ASCII in any encoding, so a title that is not Unicode does no harm."""
    return parse_map(read_text(path, MAX_MAP_BYTES, errors="replace"), legend, str(path))


def own_maps(folder: str) -> list[Path]:
    """Those in the data folder, and those that were drawn elsewhere. The newest first."""
    elsewhere = map(Path, read_choices().drawn.get(folder, []))
    return newest_first([*(data_folder() / folder).glob("*.txt"), *elsewhere])


class DrawingFile:
    """A file that holds nothing but a plain map is changed in place, once a copy has been put by.
    Any other would lose something, so its drawing gets a new file. Any thread may call this."""

    def __init__(self, folder: str, lines: Sequence[str], path: Path | None) -> None:
        self.folder, self.path = folder, path
        self.has_saved = False
        self.notice = ""  # what became of the file that was opened
        self._name = path.stem if path else folder.removesuffix("s")
        self._kept, self._lock = [*lines], threading.Lock()
        self._text = _text_of(path) if path else None  # as it was found, or last written
        self._owes_a_file = path is not None and self._text is None
        if path in shipped_maps(folder).values():
            self.path, self._text = None, None
        elif path and self._text is not None and not _is_plain(self._text, lines):
            self._leave_alone(path)

    @property
    def whereabouts(self) -> str:
        if self.has_saved:
            return f"{_('Saved in {path}').format(path=self.path)}  {self.notice}".strip()
        return self.notice or _("Click or drag to paint. It is saved as you draw.")

    def keep(self, lines: Sequence[str], at_any_rate: bool) -> None:
        with self._lock:
            if [*lines] != self._kept or self._owes_a_file or (at_any_rate and not self.path):
                text = "".join(f"{line}\n" for line in lines)
                if not self._write_in_place(text):
                    self.path = self._write_anew(self.folder, text.encode())
                self._kept, self._text = [*lines], text
                self.has_saved, self._owes_a_file = True, False

    def _write_in_place(self, text: str) -> bool:
        if self.path and _text_of(self.path) not in (None, self._text):  # another has written it
            self._leave_alone(self.path)
        if not (path := self.path):
            return False
        try:
            check_destination(path, force=True)
            if not self.has_saved and path.exists():
                with explaining("read", path):
                    copy = self._write_anew("before drawing", path.read_bytes())
                self.notice = _("As it was before: {path}").format(path=copy)
            write_bytes(path, text.encode())
        except SnakeError as error:
            self.notice = _("Sorry: {error}").format(error=error)
            return False
        if path.absolute() not in own_maps(self.folder):
            drawn = read_choices().drawn
            drawn.setdefault(self.folder, []).append(str(path.absolute()))
            remember(drawn=drawn)
        return True

    def _write_anew(self, folder: str, data: bytes) -> Path:
        try:
            return _write_numbered(data_folder() / folder, self._name, data)
        except SnakeError as error:
            self.notice = _("Sorry: {error}").format(error=error)
            return _write_numbered(Path(tempfile.gettempdir()), self._name, data)

    def _leave_alone(self, path: Path) -> None:
        notice = _("{name} stays as it is, and the drawing gets a file of its own.")
        self.path, self.notice = None, notice.format(name=path.name)


def _text_of(path: Path) -> str | None:
    """None if there is nothing in it to lose."""
    with explaining("read", path):
        if not path.exists() or not path.stat().st_size:
            return None
    return read_text(path, MAX_MAP_BYTES, errors="replace")


def _is_plain(text: str, lines: Sequence[str]) -> bool:
    """A cave's border is optional."""
    return text.split() in ([*lines], [line[1:-1] for line in lines[1:-1]])


def _write_numbered(folder: Path, name: str, data: bytes) -> Path:
    paths = (make_folder(folder) / f"{name}-{number}.txt" for number in itertools.count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    write_bytes(path, data)
    return path
