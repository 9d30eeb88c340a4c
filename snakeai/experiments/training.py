"""Training: a number of moves, or a course of practice and exams that keeps the best table."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from threading import Event

import numpy as np

from snakeai.limits import ENDLESS
from snakeai.moves import MOVES
from snakeai.snake.board import Board, bare_board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import Course, Drill, short_course
from snakeai.snake.rewards import ATE
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun

REPORT_SECONDS = 0.05
FIRST_EXAM_GAME = 2 * FIRST_TEST_GAME
# An exam stops soon for a table that is behind. One that leads must show that it was not luck.
EXAM_MOVES_IF_BEHIND, EXAM_MOVES_IF_AHEAD, EXAM_GAMES = 20_000, 300_000, 200
LARGEST_EXAM_SIDE = 32  # a game on a larger board takes too long to play many
TRIES_WITH_OTHER_REWARDS = 2


class Training:
    """What it learns depends on the seed alone, however the work is cut up."""

    def __init__(self, run: SnakeRun, moves: int) -> None:
        self.run, self.total, self.expected_moves = run, moves, moves
        self.moves = 0  # made so far

    @property
    def is_done(self) -> bool:
        return self.moves >= self.total

    def go_on(self, seconds: float, moves: int = ENDLESS) -> int:
        """Work for at most that long, and that many moves. Gives the moves that it learned from."""
        made = self.run.play_for(seconds, min(moves, self.total - self.moves))
        self.moves += made
        return made

    def finish(
        self,
        stop: Event | None = None,
        progress: Callable[[int], object] = lambda moves: None,
        until: int = ENDLESS,
    ) -> None:
        """Go on to the end, or `until` that many moves in all, or until `stop` is set."""
        try:
            while not self.is_done and self.moves < until and not (stop and stop.is_set()):
                progress(self.go_on(REPORT_SECONDS, until - self.moves))
        finally:
            if self.moves < until:
                self.conclude()

    def conclude(self) -> None:
        """No more is to be learned, whether it is done or was stopped."""


class SharedTraining(Training):
    """While it lasts, what one heading learns holds for the other three. Each move then teaches
    four times as much, so the settings fall four times as fast."""

    def __init__(self, run: SnakeRun, moves: int) -> None:
        super().__init__(run, moves)
        run.learner.share_between_headings()
        run.learner.table.schedule.half_life = max(1, run.learner.settings.half_life // len(MOVES))

    def conclude(self) -> None:
        learner = self.run.learner
        learner.table.has_twins = False
        learner.use_settings(learner.settings)


@dataclass
class Exam:
    """Games in which the table neither explores nor learns."""

    after: int  # moves of practice in this try
    run: SnakeRun

    @property
    def wins(self) -> int:
        return int(self.run.tally.endings[WON])

    @property
    def is_failed(self) -> bool:
        return self.run.tally.games > self.wins

    @property
    def mean_score(self) -> float:
        return self.run.tally.total_score / max(1, self.run.tally.games)

    @property
    def moves(self) -> int:
        game = self.run.game
        return self.run.tally.moves + (game.moves if game.ending == PLAYING else 0)


class TrainingWithExams(Training):
    """How good a table is swings widely as it learns, so the last is seldom the best."""

    def __init__(
        self, learner: Learner, course: Course, board: Board, seed: int, waits: bool = True
    ) -> None:
        # Streets that were learned between walls serve on joined edges too.
        place = practice_board(course, board.wrap and course.tries == 1)
        practice = SnakeRun(place, learner, seed, True, waits=waits)
        super().__init__(practice, course.tries * course.last_exam)
        self.course, self.exam_board, self.seed = course, board, seed
        self.expected_moves = course.last_exam
        self.exam: Exam | None = None  # while it is sitting one
        self.marks: list[tuple[int, float]] = []  # the moves made before each exam, and its score
        self.fresh_starts, self.has_passed = 0, False
        self._values = learner.table.values[: len(learner.senses.states)]
        self._best_values, self._best_merit = self._values.copy(), -math.inf
        is_young = learner.table.moves <= course.last_exam
        self._may_start_afresh = course.tries > 1 and is_young and learner.may_forget
        self._next_exam = course.first_exam
        if learner.known_states(len(self._values)).size:  # what it knows already is to be beaten
            self._begin_exam()

    @property
    def is_done(self) -> bool:
        return self.has_passed or (super().is_done and self.exam is None)

    def go_on(self, seconds: float, moves: int = ENDLESS) -> int:
        if self.exam:
            self.sit(self.exam, seconds)
            return 0
        table = self.run.learner.table
        made = super().go_on(seconds, min(moves, self._next_exam - table.moves))
        if table.moves == self._next_exam or self.moves == self.total:
            self._begin_exam()
        return made

    def sit(self, exam: Exam, seconds: float, moves: int = ENDLESS) -> None:
        """Go on with the exam's game."""
        games = exam.run.episodes
        exam.run.play_for(seconds, moves, episodes=1)
        if exam.run.episodes > games and self._is_over(exam):
            self._mark(exam)

    def conclude(self) -> None:
        if self.marks:
            self._values[:] = self._best_values

    def _begin_exam(self) -> None:
        learner = self.run.learner
        first_game = FIRST_EXAM_GAME + learner.table.games * self.course.wins_to_pass
        run = SnakeRun(self.exam_board, learner, self.seed, False, first_game, waits=self.run.waits)
        self.exam = Exam(learner.table.moves, run)

    def _merit(self, exam: Exam) -> float:
        """A snake that is fined for food is meant to eat little."""
        is_fined = self.run.learner.rewards.by_reason[ATE].value < 0
        return -exam.mean_score if is_fined else exam.mean_score

    def _is_over(self, exam: Exam) -> bool:
        if not exam.is_failed:
            return exam.wins == self.course.wins_to_pass
        is_ahead = self._merit(exam) >= self._best_merit
        most_moves = EXAM_MOVES_IF_AHEAD if is_ahead else EXAM_MOVES_IF_BEHIND
        return exam.moves >= most_moves or exam.run.episodes >= EXAM_GAMES

    def _mark(self, exam: Exam) -> None:
        course = self.course
        self.exam, self.has_passed = None, not exam.is_failed
        self.marks.append((self.moves, exam.mean_score))
        if self.has_passed or self._merit(exam) >= self._best_merit:
            self._best_values[:], self._best_merit = self._values, self._merit(exam)
        self._next_exam = max(course.first_exam, exam.after + course.between_exams)
        if self.is_done:
            self.conclude()
        elif self._next_exam > course.last_exam and self._may_start_afresh:
            # It has settled on a habit that sometimes kills, and more practice seldom cures that.
            self.run.learner.forget()
            self.fresh_starts += 1
            self._next_exam = course.first_exam


def practice_board(course: Course, wrap: bool = False) -> Board:
    return bare_board(course.practice_side, course.practice_side, wrap)


def exam_board(board: Board) -> Board:
    """The board itself, or a smaller one whose sides are odd or even alike."""
    if board.floor <= LARGEST_EXAM_SIDE**2:
        return board
    width, height = (min(n, LARGEST_EXAM_SIDE - n % 2) for n in (board.width, board.height))
    return bare_board(width, height, board.wrap)


def _course_for(learner: Learner, course: Course, board: Board) -> Course:
    """Long practice and fresh starts are worth their time only where it can hope to pass."""
    if course.tries > 1 and (board.width % 2 or board.height % 2):
        return short_course(learner.senses.facts(0))
    if learner.rewards.name != learner.preset.rewards.name:
        return replace(course, tries=min(course.tries, TRIES_WITH_OTHER_REWARDS))
    return course


def training_for(
    learner: Learner, board: Board, seed: int, steps: int | None, board_is_chosen: bool
) -> Training:
    """With no number of steps, the preset says how to train, and may choose another board."""
    preset = learner.preset
    plan = preset.training if steps is None else Drill(steps)
    if isinstance(plan, Course):
        course = _course_for(learner, plan, board)
        return TrainingWithExams(learner, course, exam_board(board), seed)
    if preset.course and preset.needs_its_course and not board_is_chosen:
        board = practice_board(preset.course)
    if plan.prefers_usual_board(board):
        board = open_board()
    run = SnakeRun(board, learner, seed, learning=True)
    return (SharedTraining if plan.shares else Training)(run, plan.moves)


def milestones(moves: int, count: int) -> list[int]:
    """At most `count` points up to `moves`, closer together early, when most is learned."""
    points = np.geomspace(min(moves, 100), moves, count).round().astype(int).tolist()
    return sorted({*points[:-1], moves})
