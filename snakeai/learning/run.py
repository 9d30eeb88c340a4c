"""A run: one agent in one world. It calls the learning loop, a move or a million at a time."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from snakeai.jit.compiler import in_background, native, uncompiled
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Policy
from snakeai.learning.journal import Update, close_journal, open_journal
from snakeai.learning.loop import World, play
from snakeai.limits import ENDLESS

BURST_SECONDS = 0.002  # machine code cannot be interrupted, so it runs in bursts about this long

AnyWorld = TypeVar("AnyWorld", bound=World)
Loop = Callable[[int, int], tuple[int, int]]


class Run(Generic[AnyWorld]):
    calls_python = False  # at every move, so that it is no use letting go of the GIL

    def __init__(self, world: AnyWorld, agent: Agent, policy: Policy, waits: bool = True) -> None:
        """Unless it `waits` for machine code, it plays as plain Python until that is ready."""
        self.world, self.agent, self.policy, self.waits = world, agent, policy, waits
        self.episodes = 0  # finished
        self._parts: tuple[object, ...] = ()
        self._machine_code: Future[Loop] = Future()
        self._burst = 16

    def play(self, moves: int = ENDLESS, episodes: int = ENDLESS) -> int:
        """Play until `moves` moves are made or `episodes` are over. Gives the moves made."""
        made, finished = self.loop()(moves, episodes)
        self.episodes += finished
        return made

    def play_for(self, seconds: float, moves: int = ENDLESS, episodes: int = ENDLESS) -> int:
        """Like `play`, but it also stops when the time is up."""
        made, last_episode = 0, self.episodes + episodes
        now = time.perf_counter()
        deadline = now + seconds
        while made < moves and self.episodes < last_episode and now < deadline:
            count = self.play(min(self._burst, moves - made), last_episode - self.episodes)
            made += count
            before, now = now, time.perf_counter()
            if now - before > min(BURST_SECONDS, seconds / 4):
                self._burst = max(1, self._burst // 2)
            elif count == self._burst:
                self._burst += self._burst // 2 + 1
        return made

    def play_watched(self) -> list[Update]:
        """Make one move, and give the updates that it caused."""
        open_journal(self.agent.table.journal)
        self.play(1)
        return close_journal(self.agent.table.journal)

    def plan(self, move: int | None = None) -> int:
        """Settle the next move now: a player's, or else the policy's own."""
        world, policy = self.world, self.policy
        if move is None:
            state, allowed = world.observe(), world.allowed_moves()
            move = policy.pick(self.agent.table, state, allowed, world.policy_dice())
        policy.plan, policy.has_plan = move, True
        return move

    @property
    def is_compiling(self) -> bool:
        self.loop()
        return not self._machine_code.done()

    def loop(self) -> Loop:
        """The learning loop, for the parts that the run has now."""
        parts = self.world, self.agent.table, self.policy, self.agent.method
        if parts != self._parts:
            self._parts, self._burst = parts, 16
            compile_loop = partial(native, play, *parts, keep_gil=self.calls_python)
            self._machine_code = in_background(compile_loop)
        if self.waits or self._machine_code.done():
            return self._machine_code.result()
        return partial(uncompiled, play, *parts)
