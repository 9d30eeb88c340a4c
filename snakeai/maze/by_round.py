"""The marks as they were after each round, in the same memory for a million rounds as for 256."""

from typing import NamedTuple

import numpy as np

from snakeai.jit.record import Floats, Ints

MOST_KEPT = 256
NEVER = -1


class MarksAfter(NamedTuple):
    rounds: int  # finished
    values: Floats  # by room and move
    positive_since: Ints  # by room: the round in which it first had a mark above 0

    def positive_rooms(self) -> dict[int, int]:
        """The rooms that have had a mark above 0, each with the round that gave it, in order."""
        since = self.positive_since.tolist()
        rooms = sorted(np.flatnonzero(self.positive_since != NEVER).tolist(), key=since.__getitem__)
        return {room: since[room] for room in rooms}

    def followed_by(self, rounds: int, values: Floats) -> "MarksAfter":
        is_new = (self.positive_since == NEVER) & (values.max(axis=1) > 0)
        return MarksAfter(rounds, values.copy(), np.where(is_new, rounds, self.positive_since))


class MarksByRound:
    """The first rounds show the most, so half of the places are always theirs. When it is full,
    every other later round is dropped."""

    def __init__(self, rounds: int, values: Floats) -> None:
        since = np.where(values.max(axis=1) > 0, rounds, NEVER)
        self.kept = [MarksAfter(rounds, values.copy(), since)]
        self._stride = 1

    @property
    def next_due(self) -> int:
        """The next round that it would keep."""
        return self.kept[-1].rounds + (self._stride if len(self.kept) >= MOST_KEPT // 2 else 1)

    def note(self, rounds: int, values: Floats) -> None:
        if rounds < self.next_due:
            return
        self.kept.append(self.kept[-1].followed_by(rounds, values))
        if len(self.kept) == MOST_KEPT:
            del self.kept[MOST_KEPT // 2 :: 2]
            self._stride *= 2

    def forget_after(self, rounds: int) -> None:
        self.kept = [marks for marks in self.kept if marks.rounds <= rounds]
