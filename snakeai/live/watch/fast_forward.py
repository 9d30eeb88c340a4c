"""Moves of a live game that nobody watches, made in bulk by the trainer's own loop."""

import time

from snakeai.limits import ENDLESS
from snakeai.live.clock import Clock
from snakeai.live.watch.open_tables import OpenTable
from snakeai.live.watch.reel import Reel
from snakeai.live.watch.scorekeeper import Scorekeeper

WORK_SECONDS = 0.02  # the most that a frame spends on moves
TURBO_SLICES = 10  # of a frame's work, so that the chart follows a fast fall in exploring
MOST_WATCHED = 40  # moves in a frame


class FastForward:
    def __init__(self, reel: Reel, scorekeeper: Scorekeeper, clock: Clock) -> None:
        self.reel, self.run, self.scorekeeper, self.clock = reel, reel.run, scorekeeper, clock
        self.rate = 0.0  # moves a second, lately

    def turbo(self, slot: OpenTable, seconds: float) -> None:
        """A frame's worth, short of the clock's last tick."""
        made = 0
        for _ in range(TURBO_SLICES):
            if self.reel.is_over:
                self.reel.next_game()
            self.scorekeeper.before_moves(slot)
            games = 1 if self.scorekeeper.is_shared else ENDLESS  # a shared one is finished apart
            most = self.clock.ticks_left - made - 1
            made += self.run.play_for(WORK_SECONDS / TURBO_SLICES, most, games)
            self.scorekeeper.after_moves(slot)
        self.count(made, seconds)
        self.reel.cut()

    def skip(self, slot: OpenTable, count: int) -> int:
        """On a large board a champion is due more moves than can be watched one by one.
        Gives how many are left to watch. The winning move is never skipped."""
        left, deadline = count, time.perf_counter() + WORK_SECONDS / 2
        while left > MOST_WATCHED and (free := self.run.board.floor - self.run.game.length) > 1:
            self.scorekeeper.before_moves(slot)
            made = self.run.play_for(deadline - time.perf_counter(), min(left, free) - 1, 1)
            self.clock.spend(made)
            left = left - made if made and not self.reel.is_over else 1
        if left < count:
            self.reel.cut()
        return left

    def count(self, moves: int, seconds: float) -> None:
        self.clock.spend(moves)
        self.rate += 0.1 * (moves / max(seconds, WORK_SECONDS) - self.rate)
