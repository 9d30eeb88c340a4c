"""A sitting in the workshop: the design in hand, the attempts, and the one that is on show."""

import secrets
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from snakeai.experiments.why import Findings
from snakeai.jit.compiler import in_background
from snakeai.live.clock import ENDING_SECONDS, NOTCHES, USUAL_WATCHING_SPEED, Clock
from snakeai.live.workshop.attempts import Attempt, hand_in, read_attempt, read_attempts
from snakeai.live.workshop.challenges import CHALLENGES, Challenge
from snakeai.live.workshop.design import Design
from snakeai.live.workshop.job import (
    TEST_SEED,
    Job,
    Stage,
    compile_needed,
    compile_other_methods,
    examine,
    test_board,
)
from snakeai.snake.learner import Learner
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of
from snakeai.storage.autosave import save_all
from snakeai.storage.files import newest_first
from snakeai.storage.table_file import Identity


class Demo:
    """A snake playing the test games, ever faster as one goes on, so that the end is soon seen."""

    def __init__(self, learner: Learner) -> None:
        self.run = SnakeRun(test_board(), learner, TEST_SEED, learning=False)
        self.clock = Clock(USUAL_WATCHING_SPEED)
        self.run.play(1)
        self.scene = scene_of(self.run.game)

    def update(self, seconds: float) -> None:
        self.clock.speed = min(USUAL_WATCHING_SPEED + self.scene.moves // 5, NOTCHES[-1])
        if moves := self.clock.due(seconds):
            self.run.play(moves, episodes=1)
            self.scene = scene_of(self.run.game)
            if self.run.world.is_over():
                self.clock.rest(ENDING_SECONDS)


class Workshop:
    def __init__(self) -> None:
        self.share_compiled = 0.0
        self.ready = in_background(
            partial(compile_needed, partial(setattr, self, "share_compiled"))
        )
        in_background(self._compile_the_rest)
        self.attempts, self.design, self.identity = read_attempts(), Design(), Identity()
        self.job: Job | None = None
        self.shown: Attempt | None = None
        self.findings: Findings | None = None  # about the one on show, once they are in
        self.demo: Demo | None = None
        self._examining: Future[Findings] | None = None
        identities = {attempt.path: attempt.identity for attempt in self.attempts}
        if last_saved := newest_first(identities):
            self.identity = identities[last_saved[0]]
            self.go_back_to(self.attempts[-1])

    def _compile_the_rest(self) -> None:
        self.ready.result()
        compile_other_methods()

    def train(self) -> None:
        last_number = self.attempts[-1].notes.number if self.attempts else 0
        seed = secrets.randbelow(1_000_000)
        self.job = self.job or Job(self.design, seed, self.identity, last_number, self.ready)

    def stop(self) -> None:
        """What it has learned so far is tested and kept."""
        if job := self.job:
            job.stop.set()
            if job.stage is Stage.COMPILING and not self.ready.done():
                self.job = None

    def go_back_to(self, attempt: Attempt) -> None:
        def examine_again() -> Findings:
            self.ready.result()
            return examine(attempt.learner())

        self.design, self.shown, self.findings = attempt.design, attempt, None
        self._examining = in_background(examine_again)

    def open(self, path: Path) -> None:
        """Goes back to the attempt in this file, which another window may have made."""
        if path not in [attempt.path for attempt in self.attempts]:
            self.attempts.append(read_attempt(path))
        self.go_back_to(next(attempt for attempt in self.attempts if attempt.path == path))

    def update(self, seconds: float) -> None:
        """Takes in the work that has ended, and raises whatever went wrong with it."""
        if (job := self.job) and job.outcome.done():
            self.job = None
            if outcome := job.outcome.result():
                self.shown, self.findings, self._examining = *outcome, None
                self.attempts.append(self.shown)
                self.name_shown()
        if (examining := self._examining) and examining.done():
            self._examining = None
            self.findings = examining.result()
        if not (learner := self._player()):
            self.demo = None
        elif self.demo and self.demo.run.learner is learner:
            self.demo.update(seconds)
        else:
            self.demo = Demo(learner)

    def _player(self) -> Learner | None:
        """The one in training plays by what it has learned so far."""
        if self.job and self.job.training:
            return self.job.training.run.learner
        return self.findings.learner if self.findings else None

    @property
    def is_design_new(self) -> bool:
        return not self.shown or self.shown.design != self.design

    @property
    def is_examining(self) -> bool:
        return self._examining is not None

    @property
    def best(self) -> Attempt | None:
        return _best_of(self.attempts)

    def rival_of(self, attempt: Attempt) -> Attempt | None:
        """The best of those before it."""
        return _best_of(self.attempts[: self.attempts.index(attempt)])

    def first_to_meet(self, challenge: Challenge) -> Attempt | None:
        return next(filter(challenge.is_met_by, self.attempts), None)

    def stars_of(self, attempt: Attempt) -> list[Challenge]:
        return [each for each in CHALLENGES if self.first_to_meet(each) is attempt]

    @property
    def next_challenge(self) -> Challenge | None:
        return next((each for each in CHALLENGES if not self.first_to_meet(each)), None)

    def name_shown(self) -> None:
        """Those to come take the name by themselves, and the others keep the ones they had."""
        if self.shown:
            self.shown.rename(self.identity)

    def hand_in(self) -> Path:
        assert self.shown
        self.name_shown()
        return hand_in(self.shown, self.attempts)

    def keep(self) -> None:
        save_all(attempt.save for attempt in [*self.attempts])


def _best_of(attempts: list[Attempt]) -> Attempt | None:
    return max(attempts, key=lambda attempt: attempt.score.mean, default=None)
