"""A course of practice and exams, slowed down to be watched. It is the trainer's own, only cut
into frames, so a seed gives the same table in the window as out of it."""

import time
from dataclasses import dataclass

import numpy as np

from snakeai.experiments.training import Exam, TrainingWithExams
from snakeai.jit.record import Floats
from snakeai.limits import ENDLESS
from snakeai.live.watch.moment import Exploration
from snakeai.live.watch.recent_moves import RecentMoves
from snakeai.moves import MOVES, OPPOSITE
from snakeai.snake.board import WALL, Board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import Course
from snakeai.snake.rules import SnakeGame, body
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import Scene, scene_of
from snakeai.snake.senses.mix import BlockSenses

SLOWEST, FASTEST, LATER_TRIES = 60_000, 1_500_000, 3_000_000  # practice moves a second
STRETCH = 8192  # moves between samples of its footprints
EXAM_START, EXAM_GROWTH = 60, 36  # an exam speeds up: t seconds in, it has made 60 * 36 ** t moves
HABITS_SECONDS = 0.1  # between fresh looks at its habits, or the floor would shimmer
REST_SECONDS = 2.5  # to read that it has passed, or must start afresh
LONGEST_SAMPLE = 64  # moves
FADING = 0.98  # what is left of older footprints at each sample


@dataclass
class ShownExam:
    """It fails at its first lost game, and so is shown no further than that."""

    number: int
    exam: Exam
    scene: Scene
    wins: int = 0
    is_failed: bool = False
    seconds: float = 0.0


class PacedCourse:
    def __init__(self, learner: Learner, course: Course, seed: int) -> None:
        self.training = TrainingWithExams(learner, course, open_board(), seed, waits=False)
        self.practice = self.training.run
        # Practice is too fast to see. This snake plays by the same table, and teaches it nothing.
        self.sample = RecentMoves(SnakeRun(self.practice.board, learner, seed, False, waits=False))
        self.footprints, self.exploration = Footprints(self.practice.board), Exploration()
        self.exploration.note(self.practice.tally.scores, learner.table, True)
        self.exams: list[ShownExam] = []  # of this try
        self.habits = self.footprints.habits()
        self.rest_left = self._habits_age = 0.0
        self._show_new_exam()

    @property
    def is_over(self) -> bool:
        return self.training.is_done and self.rest_left <= 0

    @property
    def is_practising(self) -> bool:
        return not (self.rest_left > 0 or self.training.exam or self.practice.is_compiling)

    @property
    def pace(self) -> int:
        """Slow at first, or the noise would be gone in a blink."""
        if self.training.fresh_starts:
            return LATER_TRIES
        return min(SLOWEST + self.training.moves // 2, FASTEST)

    def go_on(self, seconds: float, work_seconds: float, most_moves: int) -> int:
        """Do what falls due in `seconds`, or as much of it as `work_seconds` allow.
        Gives the moves that it learned from."""
        deadline = time.perf_counter() + work_seconds
        self._habits_age += seconds
        if self._habits_age >= HABITS_SECONDS:
            self.habits, self._habits_age = self.footprints.habits(), 0.0
        if self.rest_left > 0:
            self.rest_left -= seconds
            if self.rest_left <= 0 and not self.training.is_done:
                self.exams.clear()
        elif self.practice.is_compiling:
            pass
        elif self.training.exam:
            self._sit(self.exams[-1], seconds, deadline)
        elif not self.training.is_done:
            return self._practise(min(round(seconds * self.pace), most_moves), deadline)
        return 0

    def _practise(self, moves: int, deadline: float) -> int:
        training, practice, made = self.training, self.practice, 0
        while made < moves and not training.exam and (left := deadline - time.perf_counter()) > 0:
            made += training.go_on(left, min(STRETCH, moves - made))
            self.footprints.sample(practice.game)
            self.exploration.note(practice.tally.scores, practice.learner.table, True)
        self._show_new_exam()
        return made

    def _show_new_exam(self) -> None:
        if exam := self.training.exam:
            exam.run.world.reset()  # so that there is a game to show
            number = len(self.training.marks) + 1
            self.exams.append(ShownExam(number, exam, scene_of(exam.run.game)))

    def _sit(self, shown: ShownExam, seconds: float, deadline: float) -> None:
        training, exam, fresh_starts = self.training, shown.exam, self.training.fresh_starts
        shown.seconds = min(shown.seconds + seconds, 6)
        due = ENDLESS if shown.is_failed else round(EXAM_START * EXAM_GROWTH**shown.seconds)
        while training.exam and exam.moves < due and (left := deadline - time.perf_counter()) > 0:
            training.sit(exam, left, due - exam.moves)
            if not shown.is_failed:
                shown.scene, shown.wins = scene_of(exam.run.game), exam.wins
                shown.is_failed = exam.is_failed
        if training.fresh_starts > fresh_starts:
            self.footprints = Footprints(self.practice.board)
        if training.fresh_starts > fresh_starts or training.is_done:
            self.rest_left = REST_SECONDS
        if not training.exam:
            self.sample.next_game()  # a short snake leaves the floor in sight


class Footprints:
    """Samples of the moves that it has lately made, which show its habits.

    A habit is a strength from 0 to 1, by cell and move: how far the traffic that way outweighs the
    traffic against it. Nothing here knows of the streets that `lanes` is given.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.traffic = np.zeros((board.width * board.height, len(MOVES)))

    def sample(self, game: SnakeGame) -> None:
        steps = max(0, min(game.moves - 1, LONGEST_SAMPLE))
        cells = body(game, extra=LONGEST_SAMPLE)[: steps + 1]
        places, moves = np.nonzero(self.board.neighbour[cells[1:]] == cells[:-1, None])
        self.traffic *= FADING
        np.add.at(self.traffic, (cells[1:][places], moves), 1)

    def habits(self) -> Floats:
        return _net(self.board, self.traffic)


def habits_of(learner: Learner, board: Board) -> Floats:
    """For senses with the parity block: its best moves, each weighted by its state's visits."""
    senses, table = learner.senses, learner.table
    assert isinstance(senses, BlockSenses)
    visited = np.flatnonzero(table.visits[: len(senses.states)])
    readings = dict(zip(senses.blocks, np.unravel_index(visited, senses.shape), strict=True))
    values = table.values[visited]
    values[range(len(visited)), np.take(OPPOSITE, readings["heading"])] = -np.inf
    is_best = values == values.max(axis=1, keepdims=True)
    by_place = np.zeros((2, 2, len(MOVES)))
    np.add.at(by_place, np.divmod(readings["parity"], 2), is_best * table.visits[visited, None])
    cells = board.width * board.height
    return _net(board, by_place[board.x[:cells] % 2, board.y[:cells] % 2])


def _net(board: Board, traffic: Floats) -> Floats:
    beyond = board.neighbour[: len(traffic)]
    against = traffic[np.where(beyond == WALL, 0, beyond), OPPOSITE]
    strengths: Floats = np.maximum(traffic - against, 0) / (traffic + against + 1)
    strengths[beyond == WALL] = 0
    return strengths
