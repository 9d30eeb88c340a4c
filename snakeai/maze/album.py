"""The marks as they were after each round, in the same memory for a million rounds as for 256."""

from typing import NamedTuple

import numpy as np

from snakeai.jit.record import Floats, Ints

PAGES = 256
NEVER = -1


class Page(NamedTuple):
    rounds: int  # finished
    values: Floats  # by room and move
    blue_since: Ints  # by room: the round in which it first had a mark above 0


class Album:
    """The first rounds show the most, so half of the pages are always theirs. When it is full,
    every other later page is dropped."""

    def __init__(self, values: Floats) -> None:
        self.pages = [Page(0, values.copy(), np.where(values.max(axis=1) > 0, 0, NEVER))]
        self._stride = 1

    @property
    def next_due(self) -> int:
        """The round after which it wants a page."""
        return self.pages[-1].rounds + (self._stride if len(self.pages) >= PAGES // 2 else 1)

    def page_of(self, rounds: int, values: Floats) -> Page:
        since = self.pages[-1].blue_since
        is_new = (since == NEVER) & (values.max(axis=1) > 0)
        return Page(rounds, values.copy(), np.where(is_new, rounds, since))

    def note(self, rounds: int, values: Floats) -> None:
        if rounds < self.next_due:
            return
        self.pages.append(self.page_of(rounds, values))
        if len(self.pages) == PAGES:
            del self.pages[PAGES // 2 :: 2]
            self._stride *= 2

    def forget_after(self, rounds: int) -> None:
        self.pages = [page for page in self.pages if page.rounds <= rounds]


def blue_rooms(page: Page) -> dict[int, int]:
    """The rooms that have had a mark above 0, each with the round that gave it one, in order."""
    rooms = np.flatnonzero(page.blue_since != NEVER).tolist()
    return dict(sorted(((room, int(page.blue_since[room])) for room in rooms), key=lambda r: r[1]))
