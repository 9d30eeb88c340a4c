"""A live game: which table plays, how fast, and what happens between games. It draws nothing.

The way to the learning loop is `update`, then `RecentMoves.make_move`.
"""

import math
import time
from collections.abc import Callable

from snakeai.limits import ENDLESS
from snakeai.live.clock import (
    ENDING_SECONDS,
    MAX_CATCH_UP,
    USUAL_WATCHING_SPEED,
    WATCHABLE_SPEED,
    Clock,
)
from snakeai.live.watch.moment import Moment
from snakeai.live.watch.open_tables import OpenTable, OpenTables, Scorekeeper
from snakeai.live.watch.paced_course import PacedCourse
from snakeai.live.watch.recent_moves import RecentMoves, Steering
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.rules import WON
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import searches
from snakeai.storage.remembered import USUAL_SPEED

WORK_SECONDS = 0.02  # the most that a frame spends on moves
MOST_WATCHED = 40  # moves in a frame; more are made in bulk
MOST_CELLS_UNCOMPILED = 400  # to search at each move: as plain Python, that takes about 6 ms
REHEARSAL_SECONDS = 0.00125  # of each frame
RAMP_SECONDS = 30  # a champion's game takes less than this, however many moves it has


class LiveGame:
    def __init__(
        self,
        board: Board,
        first: OpenTable,
        seed: int,
        manual: bool = False,
        speed: int | None = None,
        max_moves: int | None = None,
        record: Callable[[bytes], object] | None = None,
        player_speed: int = USUAL_SPEED,
    ) -> None:
        self.board, self.tables, self.seed = board, OpenTables(first), seed
        self.run = SnakeRun(board, first.learner, seed, first.learning, record=record, waits=False)
        self.game = self.run.game
        self.game.by_player = manual
        self.clock = Clock(speed or (player_speed if manual else USUAL_WATCHING_SPEED), max_moves)
        self.clock.paused, self.clock.speed_is_chosen = manual, speed is not None
        self.rate = 0.0  # moves a second that were lately made in bulk
        self._first_speed = USUAL_WATCHING_SPEED  # from which a champion speeds up
        self._rehearsal: Rehearsal | None = None
        self._hand_to(first, first.learning)

        self._own_moves = RecentMoves(self.run)
        self.scorekeeper = Scorekeeper(self.run, self.clock)
        self.best_scores = self.scorekeeper.best_scores
        others_speed = USUAL_WATCHING_SPEED if manual else player_speed
        self.steering = Steering(self._own_moves, self.clock, others_speed)

    # Time

    def update(self, seconds: float) -> None:
        """Called once a frame, to make the moves that have fallen due."""
        if not self.clock.paused:
            self.recent.show_present()
            if self.waits_for_compiler:
                return
            if not self.by_player:
                self._set_pace()
            if self.course:
                self._go_on_with_course(self.course, seconds)

        due = self.recent.look_through(self.clock.due(seconds))
        if self.course:  # its snake plays only for show
            self._play_for_show(min(due, 1 if self.clock.turbo else MOST_WATCHED))
        elif self.clock.turbo:
            self._play_watched(self._play_in_turbo(seconds))
        elif due and self.is_over:
            self._next_game()
        elif due:
            self._play_watched(due)

    def _play_watched(self, due: int) -> None:
        """One by one, and no further than the end of this game."""
        deadline, watched = time.perf_counter() + WORK_SECONDS, self._skip_ahead(due)
        self.scorekeeper.before_moves(self.open_table)
        for _ in range(watched):
            self.recent.make_move()
            self.clock.spend(1)
            if self.is_over:
                self._show_ending()
            if self.is_over or time.perf_counter() > deadline:
                break
        self.scorekeeper.after_moves(self.open_table)

    def _play_in_turbo(self, seconds: float) -> int:
        """A frame's worth of unseen moves. Gives those left to watch: one, to have it to show."""
        if self.is_over:
            self.recent.next_game()
        self.scorekeeper.before_moves(self.open_table)
        games = 1 if self.scorekeeper.is_shared else ENDLESS  # a shared one is finished apart
        self._count(self.run.play_for(WORK_SECONDS, self.clock.ticks_left - 1, games), seconds)
        self.scorekeeper.after_moves(self.open_table)
        self.recent.cut()
        return min(1, self.clock.ticks_left)

    def _skip_ahead(self, due: int) -> int:
        """On a large board a champion is due more moves than can be watched one by one.
        Gives how many are left to watch. The winning move is never skipped."""
        left, deadline = due, time.perf_counter() + WORK_SECONDS / 2
        while self.is_champion and left > MOST_WATCHED:
            free_cells = self.board.floor - self.game.length
            self.scorekeeper.before_moves(self.open_table)
            made = self.run.play_for(deadline - time.perf_counter(), min(left, free_cells) - 1, 1)
            self.clock.spend(made)
            left = left - made if made and not self.is_over else 1
        if left < due:
            self.recent.cut()
        return left

    def _set_pace(self) -> None:
        """A champion speeds up, unless the viewer has chosen a speed for it."""
        if self._rehearsal:
            self._rehearsal.go_on()
        if self.clock.speed_is_chosen:
            self._first_speed = self.clock.speed
        elif self._rehearsal:
            self.clock.speed = self._rehearsal.speed_after(self.game.moves, self._first_speed)
        else:
            self.clock.speed = self._first_speed

    def _go_on_with_course(self, course: PacedCourse, seconds: float) -> None:
        due = 1.0 if self.clock.turbo else min(seconds, MAX_CATCH_UP)
        self._count(course.go_on(due, WORK_SECONDS, self.clock.ticks_left), seconds)
        if course.is_over:
            self._hand_to(self.open_table, learning=False)
            self.clock.turbo = False  # the full board is what they have been waiting for
            self._start_over()

    def _play_for_show(self, due: int) -> None:
        if due and self.is_over:
            self.recent.next_game()
            return
        for _ in range(due):
            self.recent.make_move()
            if self.is_over:
                self.clock.rest(ENDING_SECONDS / 4)
                break

    def _count(self, moves: int, seconds: float) -> None:
        self.clock.spend(moves)
        self.rate += 0.1 * (moves / max(seconds, WORK_SECONDS) - self.rate)

    def _show_ending(self) -> None:
        if self.by_player:
            self.steering.wait_for_player()
        elif self.clock.speed > WATCHABLE_SPEED and self.game.ending != WON:
            self.clock.rest(WATCHABLE_SPEED / self.clock.speed)
        elif not self.clock.turbo:
            self.clock.rest(ENDING_SECONDS)

    def _next_game(self) -> None:
        self._own_moves.next_game()
        self.clock.rest(0)
        self.pause_for_player()

    def _start_over(self) -> None:
        """A new game for another table, which inherits nothing from the last."""
        self._own_moves.forget()
        self._next_game()
        self.clock.speed_is_chosen = False

    # What a screen asks

    @property
    def learner(self) -> Learner:
        return self.open_table.learner

    @property
    def by_player(self) -> bool:
        return bool(self.game.by_player)

    @property
    def course(self) -> PacedCourse | None:
        """While it is what the viewer sees. It waits while they steer."""
        is_shown = self.open_table.is_on_course and not self.by_player
        return self.open_table.course if is_shown else None

    @property
    def recent(self) -> RecentMoves:
        return self.course.sample if self.course else self._own_moves

    @property
    def shown(self) -> Moment:
        return self.recent.shown

    @property
    def is_over(self) -> bool:
        return self.recent.is_over

    @property
    def is_champion(self) -> bool:
        """Whether a table is playing that does not learn, and fills this board."""
        return not self.by_player and self._rehearsal is not None and self._rehearsal.is_won

    @property
    def waits_for_compiler(self) -> bool:
        """A few cheap moves a second can be made as plain Python. More would crawl."""
        is_fast = self.clock.turbo or self.clock.speed > WATCHABLE_SPEED
        is_costly = searches(self.learner.senses) and self.board.floor > MOST_CELLS_UNCOMPILED
        return not self.clock.paused and (is_fast or is_costly) and self.run.is_compiling

    @property
    def is_blur(self) -> bool:
        """Whether moves go by too fast for any one of them to be explained."""
        return self.clock.turbo and not (self.clock.paused or self.waits_for_compiler)

    # Controls, besides the clock's and the steering's

    def pause_for_player(self) -> None:
        if self.by_player:
            self.clock.pause()

    def toggle_turbo(self) -> None:
        self.clock.toggle_turbo()
        self.steering.hand_back()

    def review_loss(self) -> None:
        """Stop at the move that lost the last game, or come back from there."""
        self.clock.paused, self.clock.turbo = True, False
        if self.recent.is_reviewing:
            self.recent.show_present()
        else:
            self.recent.review()

    def use(self, open_table: OpenTable) -> None:
        """Another table starts a game of its own, unless the player is in the middle of one."""
        if open_table is self.open_table:
            return
        self._hand_to(open_table, open_table.learning)
        if self.by_player and not self.is_over:
            self._own_moves.cut()
        else:
            self._start_over()

    def toggle_learning(self) -> None:
        open_table = self.open_table
        open_table.has_learned_here |= self.run.policy.learning and open_table.tally.games > 0
        self._hand_to(open_table, not open_table.learning)
        self._own_moves.revise()

    def _hand_to(self, open_table: OpenTable, learning: bool) -> None:
        """Hand the game to this table. It may begin its course, or be tried as a champion."""
        learner, course = open_table.learner, open_table.learner.preset.course
        if learning:
            learner.get_ready_to_learn(self.board)  # it may refuse, and then nothing has changed
        if learning and course and learner.preset.needs_its_course and open_table.may_enrol(course):
            open_table.course = PacedCourse(learner, course, self.seed)
        self.open_table, open_table.learning = open_table, learning
        self.run.use(learner, learning and not open_table.is_on_course, open_table.tally)
        open_table.exploration.note(open_table.tally.scores, learner.table, learning)
        is_fixed_table = not (learning or learner.bot)
        self._rehearsal = Rehearsal(self.board, learner, self.seed) if is_fixed_table else None


class Rehearsal:
    """One unseen game, played a little in each frame. If the table fills the board, it is a
    champion, and the watched game is paced so that the viewer sees the end."""

    def __init__(self, board: Board, learner: Learner, seed: int) -> None:
        self.run = SnakeRun(board, learner, seed, learning=False, waits=False)
        self._slow_moves = 0  # of the watched game, made before this one was known to be won

    @property
    def is_won(self) -> bool:
        return self.run.game.ending == WON

    def go_on(self) -> None:
        if not (self.run.episodes or self.run.is_compiling):
            self.run.play_for(REHEARSAL_SECONDS, episodes=1)

    def speed_after(self, moves: int, first_speed: int) -> int:
        """The speed grows in step with the moves made, and so doubles every few seconds."""
        if not self.is_won or moves < self._slow_moves:
            self._slow_moves = moves
            return first_speed
        growth = math.log(1 + self.run.game.moves / first_speed) / RAMP_SECONDS
        return first_speed + int(growth * (moves - self._slow_moves))
