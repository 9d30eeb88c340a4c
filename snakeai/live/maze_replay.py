"""Plays the marks back, round by round."""

import numpy as np

from snakeai.live.clock import Clock
from snakeai.maze.album import Page

ROUNDS_A_SECOND = 2


class AlbumReplay:
    def __init__(self, pages: list[Page]) -> None:
        self.pages, self.index, self._last = pages, 0, len(pages) - 1
        self.clock = Clock(ROUNDS_A_SECOND)

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def share(self) -> float:
        return self.index / max(1, self._last)

    @property
    def changed(self) -> list[tuple[int, int]]:
        """The room and move of each mark that differs from the page before."""
        before = self.pages[max(0, self.index - 1)]
        return [(room, move) for room, move in np.argwhere(self.page.values != before.values)]

    def update(self, seconds: float) -> None:
        self.index = min(self.index + self.clock.due(seconds), self._last)
        self.clock.paused |= self.index == self._last

    def play_or_pause(self) -> None:
        if self.index == self._last:
            self.index = 0
        self.clock.paused = not self.clock.paused

    def turn(self, pages: int) -> None:
        self.index = min(max(0, self.index + pages), self._last)
        self.clock.paused = True

    def move_to(self, share: float) -> None:
        self.turn(round(share * self._last) - self.index)
