"""A sitting in the workshop: the design in hand, the attempts, and the one that is on show.

A design is trained and tested on a thread of its own, so that the window stays alive.
"""

import contextlib
import copy
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from functools import cache, partial
from pathlib import Path
from typing import Any

from snakeai.errors import SnakeError
from snakeai.experiments.training import Training, training_for
from snakeai.experiments.why import Findings, investigate
from snakeai.jit.compiler import in_background, native
from snakeai.learning.history import History
from snakeai.learning.loop import play
from snakeai.learning.methods import METHODS
from snakeai.live.clock import ENDING_SECONDS, NOTCHES, USUAL_WATCHING_SPEED, Clock
from snakeai.live.workshop.attempts import Attempt, free_place, hand_in, read_attempt, read_attempts
from snakeai.live.workshop.challenges import CHALLENGES, Challenge
from snakeai.live.workshop.design import Design
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of
from snakeai.snake.why.investigator import InvestigatedRun
from snakeai.snake.why.losses import Verdict, find_losing_move
from snakeai.storage.autosave import save_all
from snakeai.storage.files import newest_first
from snakeai.storage.table_file import AttemptNotes, Identity

TEST_GAMES, TEST_SEED = 100, 1  # the same games for every attempt, and for everyone


@cache
def test_board() -> Board:
    return open_board()


def examine(learner: Learner) -> Findings:
    return investigate(test_board(), learner, TEST_GAMES, TEST_SEED, keep_scores=True)


def compile_needed(progress: Callable[[float], object] = lambda share: None) -> None:
    """The machine code that all designs share."""
    board, first = test_board(), Design().setup(0).learner()
    run = SnakeRun(board, first, 0, learning=True)
    with ThreadPoolExecutor(2) as pool:
        jobs: list[Future[Any]] = [
            pool.submit(run.loop),
            pool.submit(InvestigatedRun(board, first, 0, False).loop),
            pool.submit(native, find_losing_move, board, run.game, Verdict()),
        ]
        for count, job in enumerate(as_completed(jobs), start=1):
            job.result()
            progress(count / len(jobs))


def compile_other_methods() -> None:
    """Few designs use them, so the first one does not wait for this."""
    run = SnakeRun(test_board(), Design().setup(0).learner(), 0, learning=True)
    for method in METHODS.values():
        native(play, run.world, run.learner.table, run.policy, method())


class Job:
    def __init__(
        self, design: Design, seed: int, identity: Identity, last_number: int, ready: Future[None]
    ) -> None:
        self.design, self.seed = design, seed
        self.identity, self.last_number = identity, last_number
        self.stop, self.is_testing = threading.Event(), False
        self.training: Training | None = None  # once it has been compiled
        self.practice = History()  # a copy of its scores so far, which holds still to be drawn
        self.outcome = in_background(partial(self._work, ready))

    def _work(self, ready: Future[None]) -> tuple[Attempt, Findings] | None:
        """Nothing, if it was stopped before it had learned anything."""
        ready.result()
        setup = self.design.setup(self.seed)
        learner = setup.learner()
        training = training_for(learner, setup.board(), self.seed, None, setup.names_a_board)
        training.run.loop()  # an unusual method may still be compiling
        self.training = training

        def note_practice(moves: int) -> None:
            self.practice = copy.copy(training.run.tally.scores)

        training.finish(self.stop, note_practice)
        if not training.moves:
            return None
        self.is_testing = True
        findings = examine(learner)
        number, path = free_place(self.last_number)
        table = learner.snapshot()
        table.identity, table.rewards = self.identity, self.design.rewards
        table.attempt = notes = AttemptNotes(
            number=number,
            seed=self.seed,
            tuning=dict(self.design.tuning),
            was_stopped=not training.is_done,
            board=findings.board,
            scores=findings.scores,
        )
        attempt = Attempt(path, self.design, notes, self.identity, table, self.practice)
        with contextlib.suppress(SnakeError):  # the workshop tries again, and tells of it
            attempt.save()
        return attempt, findings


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
        note_progress = partial(setattr, self, "share_compiled")
        self.ready = in_background(partial(compile_needed, note_progress))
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

    def redesign(self, change: Callable[..., Design], *details: object, **named: object) -> None:
        """As in `redesign(Design.toggled, "food")`."""
        self.design = change(self.design, *details, **named)

    def train(self) -> None:
        last_number = self.attempts[-1].notes.number if self.attempts else 0
        seed = secrets.randbelow(1_000_000)
        self.job = self.job or Job(self.design, seed, self.identity, last_number, self.ready)

    def stop(self) -> None:
        """What it has learned so far is tested and kept."""
        if job := self.job:
            job.stop.set()
            if not self.ready.done():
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

    def best(self, before: Attempt | None = None) -> Attempt | None:
        attempts = self.attempts[: self.attempts.index(before) if before else None]
        return max(attempts, key=lambda attempt: attempt.score.mean, default=None)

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
