"""The clock that drives every screen: moves come at a set rate, whatever the frame rate."""

import math

from snakeai.limits import ENDLESS

NOTCHES = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60, 120, 250, 500, 1000, 2000)
MAX_CATCH_UP = 0.1  # seconds; time lost to a stall or a closed lid is dropped, not made up
LONGEST_GLIDE = 0.17


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


class Clock:
    """It only says when a tick falls due, so one tick may move any number of games."""

    def __init__(self, speed: int, max_ticks: int | None = None) -> None:
        self.speed = speed  # ticks a second
        self.paused = False
        self.ticks_left = ENDLESS if max_ticks is None else max_ticks
        self._owed = 0.0  # how much of the next tick has built up

    @property
    def has_run_out(self) -> bool:
        return self.ticks_left == 0

    def due(self, seconds: float) -> int:
        """Let time pass, and say how many ticks fall due. `spend` those that are made."""
        if self.paused:
            return 0
        ticks, self._owed = divmod(self._owed + min(seconds, MAX_CATCH_UP) * self.speed, 1)
        return min(int(ticks), self.ticks_left)

    def is_due_within(self, seconds: float) -> bool:
        return self._owed + seconds * self.speed >= 1

    def step(self) -> int:
        """Pause, and let one tick fall due."""
        self.paused = True
        return min(1, self.ticks_left)

    def spend(self, ticks: int) -> None:
        self.ticks_left -= ticks

    def restart(self) -> None:
        self._owed = 0.0

    def glide(self) -> float:
        """How far to draw the last move, 0 to 1. Slow moves glide briskly, then rest."""
        if self.paused or self.has_run_out:
            return 1.0
        return min(1.0, self._owed * max(1.0, 1 / self.speed / LONGEST_GLIDE))

    def faster(self) -> None:
        self.speed = min((speed for speed in NOTCHES if speed > self.speed), default=NOTCHES[-1])

    def slower(self) -> None:
        self.speed = max((speed for speed in NOTCHES if speed < self.speed), default=NOTCHES[0])
