"""A course of practice and exams, slowed down to be watched. It is the trainer's own `Schooling`,
only cut into frames, so a seed gives the same table in the window as out of it."""

import time
from dataclasses import dataclass

from snakeai.experiments.training import Schooling
from snakeai.live.watch.exploration import Exploration
from snakeai.live.watch.habits import Footprints
from snakeai.live.watch.recent_moves import RecentMoves
from snakeai.snake.learner import Learner
from snakeai.snake.presets import Course
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.run import SnakeRun

SLOWEST, FASTEST, LATER_TRIES = 60_000, 1_500_000, 3_000_000  # practice moves a second
STRETCH = 8192  # moves between samples of its footprints
EXAM_START, EXAM_GROWTH = 60, 36  # an exam speeds up: t seconds in, it has made 60 * 36 ** t moves
HABITS_SECONDS = 0.1  # between fresh looks at its habits, or the floor would shimmer
REST_SECONDS = 2.5  # to read that it has passed, or must start afresh


@dataclass
class Exam:
    number: int
    after: int  # moves of practice in this try
    run: SnakeRun
    seconds: float = 0.0

    @property
    def wins(self) -> int:
        return int(self.run.tally.endings[WON])

    @property
    def is_failed(self) -> bool:
        return self.run.tally.games > self.wins

    @property
    def moves(self) -> int:
        game = self.run.game
        return self.run.tally.moves + (game.moves if game.ending == PLAYING else 0)


class PacedCourse:
    def __init__(self, learner: Learner, course: Course, seed: int) -> None:
        self.schooling = Schooling(learner, course, seed, waits=False)
        self.practice = self.schooling.run
        # Practice is too fast to see. This snake plays by the same table, and teaches it nothing.
        self.sample = RecentMoves(SnakeRun(self.practice.board, learner, seed, False, waits=False))
        self.footprints, self.exploration = Footprints(self.practice.board), Exploration()
        self.exploration.note(self.practice.tally.scores, learner.table, True)
        self.exams: list[Exam] = []  # of this try
        self.habits = self.footprints.habits()
        self.rest_left = self._habits_age = 0.0

    @property
    def is_over(self) -> bool:
        return self.schooling.is_done and self.rest_left <= 0

    @property
    def is_practising(self) -> bool:
        return not (self.rest_left > 0 or self.schooling.exam or self.practice.is_compiling)

    @property
    def pace(self) -> int:
        """Slow at first, or the noise would be gone in a blink."""
        if self.schooling.fresh_starts:
            return LATER_TRIES
        return min(SLOWEST + self.schooling.moves // 2, FASTEST)

    def go_on(self, seconds: float, work_seconds: float, most_moves: int) -> int:
        """Do what falls due in `seconds`, or as much of it as `work_seconds` allow.
        Gives the moves that it learned from."""
        deadline = time.perf_counter() + work_seconds
        self._habits_age += seconds
        if self._habits_age >= HABITS_SECONDS:
            self.habits, self._habits_age = self.footprints.habits(), 0.0
        if self.rest_left > 0:
            self.rest_left -= seconds
            if self.rest_left <= 0 and not self.schooling.is_done:
                self.exams.clear()
        elif self.schooling.exam:
            self._sit(self.exams[-1], seconds, deadline)
        elif not self.practice.is_compiling:
            return self._practise(min(round(seconds * self.pace), most_moves), deadline)
        return 0

    def _practise(self, moves: int, deadline: float) -> int:
        schooling, practice, made = self.schooling, self.practice, 0
        while (
            made < moves and not schooling.is_done and (left := deadline - time.perf_counter()) > 0
        ):
            made += schooling.go_on(left, min(STRETCH, moves - made))
            self.footprints.sample(practice.game)
            self.exploration.note(practice.tally.scores, practice.learner.table, True)
            if schooling.exam:
                schooling.exam.world.reset()  # so that there is a game to show
                self.exams.append(
                    Exam(schooling.exams, practice.learner.table.moves, schooling.exam)
                )
                break
        if schooling.is_done and made:
            self.rest_left = REST_SECONDS
        return made

    def _sit(self, exam: Exam, seconds: float, deadline: float) -> None:
        schooling, fresh_starts = self.schooling, self.schooling.fresh_starts
        exam.seconds = min(exam.seconds + seconds, 6)
        due = round(EXAM_START * EXAM_GROWTH**exam.seconds)
        while exam.moves < due and (left := deadline - time.perf_counter()) > 0:
            schooling.sit(exam.run, left, due - exam.moves)
            if exam.is_failed or schooling.has_passed:
                break
        if schooling.fresh_starts > fresh_starts:
            self.footprints = Footprints(self.practice.board)
        if schooling.fresh_starts > fresh_starts or schooling.has_passed:
            self.rest_left = REST_SECONDS
        if exam.is_failed:
            self.sample.next_game()  # a short snake leaves the floor in sight
