"""The attempts so far. Each is one table file among the saved tables, and nothing else is kept."""

import contextlib
import itertools
import os
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from snakeai.errors import SnakeError
from snakeai.experiments.intervals import Estimate, estimate
from snakeai.folders import data_folder, hand_in_folder
from snakeai.learning.agent import Agent
from snakeai.learning.history import History
from snakeai.limits import DEFAULT_SIDE
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.prices import read_prices
from snakeai.snake.board import START_LENGTH
from snakeai.snake.learner import Learner, learner_from
from snakeai.snake.rewards import SPELLED_PRICES
from snakeai.snake.senses.mix import blocks_in
from snakeai.storage.files import (
    make_folder,
    numbered,
    read_text,
    write_bytes,
)
from snakeai.storage.table_file import MAX_TABLE_BYTES, AttemptNotes, Identity, SavedTable, as_bytes
from snakeai.storage.tables import read_table

FILE_NAMES = "attempt-*.json"
FULL_SCORE = DEFAULT_SIDE**2 - START_LENGTH
NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^[. ]+|[. ]+$')
DEVICE = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))")  # names that Windows keeps


@dataclass(eq=False)
class Attempt:
    path: Path
    design: Design
    notes: AttemptNotes
    identity: Identity
    unsaved: SavedTable | None = None  # until its file is written
    practice: History | None = None  # its scores as it learned, which the file does not hold

    @cached_property
    def score(self) -> Estimate:
        return estimate(self.notes.scores, 0, FULL_SCORE)

    @property
    def wins(self) -> int:
        return self.notes.scores.count(FULL_SCORE)

    def lead_over(self, other: "Attempt") -> Estimate:
        """Game by game, since both were dealt the same games."""
        pairs = zip(self.notes.scores, other.notes.scores, strict=False)
        return estimate([own - others for own, others in pairs], -FULL_SCORE, FULL_SCORE)

    def table(self) -> SavedTable:
        return self.unsaved or read_table(self.path)

    def learner(self) -> Learner:
        return learner_from(self.table(), self.path)

    def rename(self, identity: Identity) -> None:
        if identity != self.identity:
            self.unsaved = msgspec.structs.replace(self.table(), identity=identity)
            self.identity = identity
        self.save()

    def save(self) -> None:
        if table := self.unsaved:
            make_folder(self.path.parent)
            write_bytes(self.path, as_bytes(table))
            if self.unsaved is table:  # or it was renamed meanwhile
                self.unsaved = None


class _Heading(msgspec.Struct):
    """As much of a table file as the list needs. Passing over the rest is much quicker."""

    senses: str
    rewards: str
    attempt: AttemptNotes
    identity: Identity = Identity()


def read_attempts() -> list[Attempt]:
    """In the order in which they were made. A damaged file is left where it is, and not listed."""
    attempts = []
    for path in (data_folder() / "tables").glob(FILE_NAMES):
        with contextlib.suppress(SnakeError):
            attempts.append(read_attempt(path))
    return sorted(attempts, key=lambda attempt: (attempt.notes.number, attempt.path))


def is_attempt(path: Path) -> bool:
    with contextlib.suppress(SnakeError):
        return path.match(FILE_NAMES) and bool(read_attempt(path))
    return False


def read_attempt(path: Path) -> Attempt:
    try:
        heading = msgspec.json.decode(read_text(path, MAX_TABLE_BYTES), type=_Heading)
    except (msgspec.DecodeError, RecursionError):
        raise SnakeError(f"{path} was not made in the workshop") from None
    paid = read_prices(heading.rewards, SPELLED_PRICES)
    prices = {name: paid.get(name, 0.0) for name in USUAL_PRICES}
    design = Design(blocks_in(heading.senses), prices, heading.attempt.tuning)
    Agent(design.settings)  # which refuses settings that were edited into nonsense
    return Attempt(path, design, heading.attempt, heading.identity)


def free_place(after: int) -> tuple[int, Path]:
    """The next number whose file is not there. Another window may have taken some."""
    places = (
        (n, data_folder() / "tables" / f"attempt-{n}.json") for n in itertools.count(after + 1)
    )
    return next(place for place in places if not os.path.lexists(place[1]))


def hand_in(attempt: Attempt, others: list[Attempt]) -> Path:
    """Copies it to a file named after the snake. That replaces only a copy of another attempt."""
    identity = attempt.identity
    name = " - ".join(filter(None, [identity.name or "snake", identity.author]))
    stem = DEVICE.sub(r"\1_", NOT_IN_FILE_NAMES.sub("_", name))

    def is_spare(path: Path) -> bool:
        try:
            return read_attempt(path).notes in [other.notes for other in others]
        except SnakeError:
            return not os.path.lexists(path)

    path = next(filter(is_spare, numbered(make_folder(hand_in_folder()) / f"{stem}.json", " ")))
    write_bytes(path, as_bytes(attempt.table()))
    return path
