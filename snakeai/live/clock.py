"""The one clock that paces every game on screen: pause, speed, single steps, rests and turbo.

The viewer's keys work the clock, and never the game. Once a frame, the game asks the clock what is
`due`, makes those moves, and says how many it has made with `spend`.
"""

import math
from collections import deque

from snakeai.limits import ENDLESS
from snakeai.moves import OPPOSITE

NOTCHES = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60, 120, 250, 500, 1000, 2000)
USUAL_WATCHING_SPEED = 12
WATCHABLE_SPEED = 30  # faster moves than this are a blur
ENDING_SECONDS = 2.0  # how long an ending stays up
MAX_CATCH_UP = 0.1  # seconds; time lost to a stall or a closed lid is dropped, not made up
LONGEST_GLIDE = 0.17
MOST_WAITING = 3
DEAF_SECONDS = 0.4  # a key that was meant for the last move must not start or dismiss anything


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


class Clock:
    """It only says when a tick falls due, so one tick may move any number of games."""

    def __init__(self, speed: int, max_ticks: int | None = None) -> None:
        self.speed = speed  # ticks a second
        self.speed_is_chosen = False  # by the viewer, so a game must leave it alone
        self.paused = self.turbo = False
        self.ticks_left = ENDLESS if max_ticks is None else max_ticks
        self.is_scripted = max_ticks is not None  # --ticks is for runs with nobody at the keys
        self.rest_left = 0.0  # seconds
        self._owed = 0.0  # how much of the next tick has built up
        self._steps = 0  # asked for, and not yet given out

    # For a game

    def due(self, seconds: float) -> int:
        """Let time pass, and say how many ticks fall due. A step back is a negative one.
        In turbo all are due, and the game makes as many as a frame has time for."""
        seconds, was_resting = min(seconds, MAX_CATCH_UP), self.rest_left > 0
        self.rest_left = max(0.0, self.rest_left - seconds)
        if self.paused:
            ticks = self._steps
        elif self.turbo:
            ticks = ENDLESS
        elif was_resting:
            ticks = 0
        else:
            self._owed += seconds * self.speed
            ticks, self._owed = int(self._owed), self._owed % 1
        self._steps = 0
        return min(ticks, self.ticks_left)

    def spend(self, ticks: int) -> None:
        self.ticks_left -= ticks

    def rest(self, seconds: float) -> None:
        """Hold the game for a while, as for a countdown or an ending. It passes even if paused."""
        self.rest_left, self._owed = seconds, 0.0

    @property
    def has_run_out(self) -> bool:
        return self.ticks_left == 0

    @property
    def is_halted(self) -> bool:
        """Whether it takes the viewer to set it going."""
        return self.paused

    @property
    def is_still(self) -> bool:
        """Whether nothing at all will change until the viewer acts."""
        return self.is_halted and not self.rest_left

    def glide(self) -> float:
        """How far to draw the last move, 0 to 1. Slow moves glide briskly, then rest."""
        if self.paused or self.turbo or self.rest_left or self.has_run_out:
            return 1.0
        return min(1.0, self._owed * max(1.0, 1 / self.speed / LONGEST_GLIDE))

    # For the viewer

    def pause(self) -> None:
        self.paused = True

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step_on(self) -> None:
        self.paused, self.turbo, self._steps = True, False, self._steps + 1

    def step_back(self) -> None:
        self.paused, self.turbo, self._steps = True, False, self._steps - 1

    def toggle_turbo(self) -> None:
        self.turbo, self.paused = self.paused or not self.turbo, False

    def faster(self) -> None:
        self.speed = min((speed for speed in NOTCHES if speed > self.speed), default=NOTCHES[-1])
        self.speed_is_chosen = True

    def slower(self) -> None:
        if self.turbo:
            self.turbo = False
            return
        self.speed = max((speed for speed in NOTCHES if speed < self.speed), default=NOTCHES[0])
        self.speed_is_chosen = True


class Timeline(Clock):
    """A clock for what is already recorded. It moves a position from 0 to `length`."""

    def __init__(self, length: int, speed: int, max_ticks: int | None = None) -> None:
        super().__init__(speed, max_ticks)
        self.length, self.position = length, 0

    @property
    def is_over(self) -> bool:
        return self.position == self.length

    @property
    def is_halted(self) -> bool:
        return self.paused or self.is_over

    @property
    def share(self) -> float:
        return self.position / max(1, self.length)

    def update(self, seconds: float) -> None:
        before = self.position
        self.seek(before + self.due(seconds))
        self.spend(max(0, self.position - before))

    def seek(self, position: int) -> None:
        self.position = min(max(position, 0), self.length)

    def seek_share(self, share: float) -> None:
        self.seek(round(share * self.length))

    def toggle_pause(self) -> None:
        """At the end, it plays again."""
        if self.is_over:
            self.seek(0)
            self.paused = False
        else:
            super().toggle_pause()

    def glide(self) -> float:
        return 1.0 if self.is_over else super().glide()


class Turns(deque[int]):
    """A player's turns. Quick presses wait, one for each tick, so that a U-turn is never lost."""

    def ask_for(self, move: int, heading: int) -> None:
        last = self[-1] if self else heading
        if move not in (last, OPPOSITE[last]) and len(self) < MOST_WAITING:
            self.append(move)

    def next_move(self, heading: int) -> int:
        return self[0] if self else heading

    def note_move(self) -> None:
        if self:
            self.popleft()
