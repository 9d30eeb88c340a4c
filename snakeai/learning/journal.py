"""Notes the updates of one move, so that a screen can show the very numbers that were used."""

from typing import NamedTuple

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Record, array

ROOM = 1024


class Update(NamedTuple):
    state: int
    move: int
    reward: float
    future: float
    alpha: float
    old: float
    new: float


class Journal(Record):
    room: int  # 0 while nobody is watching
    entries: Floats = array(np.float64, ROOM, len(Update._fields))


@compiled
def note_update(journal: Journal, update: Update) -> None:
    if journal.room:
        numbers = (float(update.state), float(update.move)) + update[2:]  # noqa: RUF005 (for numba)
        for column in range(len(numbers)):
            journal.entries[ROOM - journal.room, column] = numbers[column]
        journal.room -= 1


def open_journal(journal: Journal) -> None:
    journal.room = ROOM


def close_journal(journal: Journal) -> list[Update]:
    """The updates since it was opened."""
    entries, journal.room = journal.entries[: ROOM - journal.room].tolist(), 0
    return [Update(int(state), int(move), *numbers) for state, move, *numbers in entries]
