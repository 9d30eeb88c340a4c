"""What the window remembers from run to run: the last choices, and the best scores.

The game must run whatever becomes of these files. So each value is read by itself and written back
as it was, and a bad one costs nothing else.
"""

import contextlib
import json
import os
import threading
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.limits import DEFAULT_SIDE, MAX_SIDE, MIN_SIDE
from snakeai.storage.files import (
    MEGABYTE,
    explaining,
    make_folder,
    numbered,
    read_text,
    write_bytes,
)

CHOICES_FILE = "choices.json"
Side = Annotated[int, msgspec.Meta(ge=MIN_SIDE, le=MAX_SIDE)]

PLAYER, AUTOPILOT = "player", "autopilot"
LADDER = "ladder"  # in a board's place: the fastest speed at which each table was beaten
USUAL_SPEED = 8
Score = Annotated[int, msgspec.Meta(ge=0, le=MAX_SIDE**2)]


class Choices(msgspec.Struct, frozen=True):
    size: tuple[Side, Side] = (DEFAULT_SIDE, DEFAULT_SIDE)
    level: str | None = None  # a shipped level's name or a file; it brings its own size
    wrap: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    language: Literal["en", "zh"] | None = None  # None follows the system
    tips: bool = True
    details: bool = False  # whether the update, the table and the settings are on show
    drawn: dict[str, list[str]] = {}  # the caves and the levels that were drawn in other folders


def read_choices() -> Choices:
    stored = read_fields(data_folder() / CHOICES_FILE) or {}
    fields = msgspec.structs.fields(Choices)
    values = {field.name: sound_value(stored.get(field.name), field.type) for field in fields}
    return Choices(**{name: value for name, value in values.items() if value is not None})


def remember(**changes: Any) -> None:
    """The other choices stay as the file has them, since another screen or window may set them."""
    with contextlib.suppress(SnakeError):
        write_fields(data_folder() / CHOICES_FILE, msgspec.to_builtins(changes))


def player_at(speed: int) -> str:
    """Each speed has its own record."""
    return PLAYER if speed == USUAL_SPEED else f"{PLAYER} at {speed}"


class BestScores:
    """For one board, apart for player and autopilot. Trouble is only noted in `problem`."""

    def __init__(self, board_name: str) -> None:
        self.path = data_folder() / "best-scores.json"
        self.board_name = board_name
        self.problem = ""
        if read_fields(self.path) is None and os.path.lexists(self.path):
            self.problem = f"The best scores in {self.path} could not be read."
        self.best = self._read()
        self._at_first = self.best.copy()
        self._saving = threading.Lock()

    def note(self, who: str, score: int) -> None:
        if score > self.best[who]:
            self.best[who] = score

    def save(self) -> None:
        """Any thread may call this. It also puts back a record that another copy of the game
        wrote over, by saving at the same moment."""
        with self._saving:
            if (best := Counter(dict(self.best))) != self._at_first:
                self._write(best)

    def _write(self, best: Counter[str]) -> None:
        stored = self._read()  # another copy of the game may have set a record meanwhile
        if best <= stored:
            return
        records = self._fields() | dict(best | stored)
        try:
            if aside := write_fields(self.path, {self.board_name: records}):
                self.problem = f"The best scores could not be read. That file is now {aside}."
        except SnakeError:
            self.problem = f"Best scores are not kept, because {self.path} cannot be written."

    def _read(self) -> Counter[str]:
        return +Counter({who: sound_value(n, Score) or 0 for who, n in self._fields().items()})

    def _fields(self) -> dict[str, object]:
        return sound_value((read_fields(self.path) or {}).get(self.board_name), dict) or {}


def read_fields(path: Path) -> dict[str, Any] | None:
    """None if the file is missing, or is not a JSON object."""
    try:
        fields = json.loads(read_text(path, MEGABYTE, errors="replace"))
    except (SnakeError, ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def sound_value(value: object, shape: Any) -> Any:
    """None if it has not that shape. 40.0 and "40" are 40."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None


def write_fields(path: Path, changes: dict[str, Any]) -> Path | None:
    """A file that cannot be read is first set aside, under a new name, which is returned."""
    fields, aside = read_fields(path), None
    with explaining("write", path):
        make_folder(path.parent)
        if fields is None and path.exists():
            copies = numbered(path.with_suffix(".damaged"))
            aside = path.rename(next(copy for copy in copies if not copy.exists()))
    write_bytes(path, f"{json.dumps((fields or {}) | changes, indent=2)}\n".encode())
    return aside
