"""Training a design and testing it, on a thread of its own so that the window stays alive."""

import contextlib
import copy
import enum
import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from typing import Any

from snakeai.errors import SnakeError
from snakeai.experiments.training import Training, training_for
from snakeai.experiments.why import Findings, investigate
from snakeai.jit.compiler import in_background, native
from snakeai.learning.history import History
from snakeai.learning.loop import play
from snakeai.learning.methods import METHODS
from snakeai.live.workshop.attempts import Attempt, free_place
from snakeai.live.workshop.design import Design
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.run import SnakeRun
from snakeai.snake.why.investigator import InvestigatedRun
from snakeai.snake.why.losses import Verdict, find_losing_move
from snakeai.storage.table_file import AttemptNotes, Identity

TEST_GAMES, TEST_SEED = 100, 1  # the same games for every attempt, and for everyone


class Stage(enum.Enum):
    COMPILING = enum.auto()
    TRAINING = enum.auto()
    TESTING = enum.auto()


@functools.cache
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
        self.stage, self.stop = Stage.COMPILING, threading.Event()
        self.training: Training | None = None
        self.practice = History()  # a copy of its scores so far, which holds still to be drawn
        self.outcome = in_background(functools.partial(self._work, ready))

    def _work(self, ready: Future[None]) -> tuple[Attempt, Findings] | None:
        """Nothing, if it was stopped before it had learned anything."""
        ready.result()
        setup = self.design.setup(self.seed)
        learner = setup.learner()
        training = training_for(learner, setup.board(), self.seed, None, setup.names_a_board)
        training.run.loop()  # an unusual method may still be compiling
        self.training, self.stage = training, Stage.TRAINING

        def note_practice(moves: int) -> None:
            self.practice = copy.copy(training.run.tally.scores)

        training.finish(self.stop, note_practice)
        if not training.moves:
            return None
        self.stage = Stage.TESTING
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
