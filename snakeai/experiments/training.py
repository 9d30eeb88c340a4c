"""Training: a number of moves, or a course of practice and exams that ends when one is passed."""

from collections.abc import Callable
from threading import Event

import numpy as np

from snakeai.limits import ENDLESS
from snakeai.snake.board import Board, bare_board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import Course
from snakeai.snake.rules import WON
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun

REPORT_SECONDS = 0.05
FIRST_EXAM_GAME = 2 * FIRST_TEST_GAME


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
        while not self.is_done and self.moves < until and not (stop and stop.is_set()):
            progress(self.go_on(REPORT_SECONDS, until - self.moves))


class Schooling(Training):
    """Practice on a small board. In an exam, on a large one, it neither explores nor learns.
    Neither board has any streets laid on it."""

    def __init__(self, learner: Learner, course: Course, seed: int, waits: bool = True) -> None:
        practice = SnakeRun(practice_board(course), learner, seed, True, waits=waits)
        super().__init__(practice, learner.preset.training_moves)
        self.course, self.seed, self.expected_moves = course, seed, course.last_exam
        self.exam_board = bare_board(course.exam_side, course.exam_side)
        self.exam: SnakeRun | None = None
        self.exams, self.fresh_starts, self.has_passed = 0, 0, False
        self._may_start_afresh = learner.may_forget and learner.table.moves <= course.last_exam
        self._next_exam = max(course.first_exam, learner.table.moves)

    @property
    def is_done(self) -> bool:
        return self.has_passed or super().is_done

    def go_on(self, seconds: float, moves: int = ENDLESS) -> int:
        if self.exam:
            self.sit(self.exam, seconds)
            return 0
        learner = self.run.learner
        made = super().go_on(seconds, min(moves, self._next_exam - learner.table.moves))
        if learner.table.moves == self._next_exam:
            first_game = FIRST_EXAM_GAME + learner.table.games * self.course.exam_games
            self.exam = SnakeRun(
                self.exam_board, learner, self.seed, False, first_game, waits=self.run.waits
            )
            self.exams += 1
        return made

    def sit(self, exam: SnakeRun, seconds: float, moves: int = ENDLESS) -> None:
        exam.play_for(seconds, moves, episodes=1)
        if exam.episodes > exam.tally.endings[WON]:
            self.exam = None
            self._next_exam += self.course.between_exams
            if self._may_start_afresh and self._next_exam > self.course.last_exam:
                self._start_afresh()
        elif exam.episodes == self.course.exam_games:
            self.has_passed = True

    def _start_afresh(self) -> None:
        """It has settled on a habit that sometimes kills, and more practice seldom cures that."""
        self.run.learner.forget()
        self.fresh_starts += 1
        self._next_exam = self.course.first_exam


def practice_board(course: Course) -> Board:
    return bare_board(course.practice_side, course.practice_side)


def training_for(
    learner: Learner, board: Board, seed: int, steps: int | None, board_is_chosen: bool
) -> Training:
    """With no number of steps, the preset says how to train, and may choose a smaller board."""
    preset, side = learner.preset, learner.preset.largest_practice_side
    if preset.course and steps is None:
        return Schooling(learner, preset.course, seed)
    if preset.course and not board_is_chosen:
        board = practice_board(preset.course)
    if steps is None and side and board.floor > side * side and not board.rock.any():
        board = open_board((side, side))
    run = SnakeRun(board, learner, seed, learning=True)
    return Training(run, preset.training_moves if steps is None else steps)


def milestones(moves: int, count: int) -> list[int]:
    """At most `count` points up to `moves`, closer together early, when most is learned."""
    points = np.geomspace(min(moves, 100), moves, count).round().astype(int).tolist()
    return sorted({*points[:-1], moves})
