"""A live game: which table plays, how fast, and what happens between games. It draws nothing.

Time stands still while it is `paused`, while it awaits a key, and after a player's game ends.
Otherwise moves come one at a time from the clock or, in `turbo`, by the million. The way to the
learning loop is `update`, `_make_move`, `Reel.make_move`.
"""

import time
from collections.abc import Callable

from snakeai.live.clock import MAX_CATCH_UP, Clock
from snakeai.live.watch.champion import Rehearsal
from snakeai.live.watch.fast_forward import WORK_SECONDS, FastForward
from snakeai.live.watch.moment import Moment
from snakeai.live.watch.open_tables import OpenTable, OpenTables
from snakeai.live.watch.reel import Reel
from snakeai.live.watch.school import School
from snakeai.live.watch.scorekeeper import Scorekeeper
from snakeai.live.watch.steering import Steering
from snakeai.snake.board import Board
from snakeai.snake.rules import WON
from snakeai.snake.run import SnakeRun
from snakeai.storage.best_scores import AUTOPILOT, PLAYER, USUAL_SPEED

AUTOPILOT_SPEED = 12  # moves a second
WATCHABLE_SPEED = 30
ENDING_SECONDS = 2.0  # how long an ending stays up, at watchable speeds


class LiveGame:
    def __init__(
        self,
        board: Board,
        tables: OpenTables,
        seed: int,
        manual: bool = False,
        speed: int | None = None,
        max_moves: int | None = None,
        record: Callable[[bytes], object] | None = None,
        player_speed: int = USUAL_SPEED,
    ) -> None:
        self.board, self.tables, self.seed = board, tables, seed
        self.slot = slot = tables.first
        self.run = SnakeRun(board, slot.learner, seed, slot.learning, record=record, waits=False)
        self.game = self.run.game
        self.game.by_player = manual
        self.clock = Clock(speed or (player_speed if manual else AUTOPILOT_SPEED), max_moves)
        self.turbo = False
        self._speed_is_set = speed is not None and not manual  # the autopilot's, by the user
        self._rehearsal: Rehearsal | None = None
        self._seat(slot, slot.learning)

        self._own_reel = Reel(self.run)
        self.scorekeeper = Scorekeeper(self.run, self.clock)
        self.best_scores = self.scorekeeper.best_scores
        self.fast_forward = FastForward(self._own_reel, self.scorekeeper, self.clock)
        others_speed = AUTOPILOT_SPEED if manual else player_speed
        self.steering = Steering(self._own_reel, self.clock, others_speed)

    # Time

    def update(self, seconds: float) -> None:
        """Called once a frame, to make the moves that have fallen due."""
        self.steering.update(seconds)
        if self.is_over:
            self.reel.seconds_since_end += min(seconds, MAX_CATCH_UP)
        if self.stands_still:
            return
        if self.driver == AUTOPILOT:
            self._set_pace(seconds)
        if self.school:
            self._study(self.school, seconds)

        if self.turbo and not self.school and not self.run.is_compiling:
            self.fast_forward.turbo(self.slot, seconds)
            self._make_moves(min(1, self.clock.ticks_left))  # to have something to show
        elif not self.is_over:
            self._make_moves(self.clock.due(seconds))
        elif self.reel.seconds_since_end >= self._ending_seconds():
            self._next_game()

    def _make_moves(self, count: int) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        if self.is_champion and not self._speed_is_set:
            count = self.fast_forward.skip(self.slot, count)
        for _ in range(count):
            self._make_move()
            if self.is_over or time.perf_counter() > deadline:
                break

    def _make_move(self) -> None:
        if self.school:  # its snake plays only for show
            self.reel.make_move()
            return
        self.scorekeeper.before_moves(self.slot)
        self.reel.make_move()
        self.scorekeeper.after_moves(self.slot)
        self.clock.spend(1)

    def _set_pace(self, seconds: float) -> None:
        """A champion speeds up, unless the user has chosen a speed."""
        speed = AUTOPILOT_SPEED
        if self._rehearsal:
            has_quiet_frames = self.clock.speed <= WATCHABLE_SPEED
            self._rehearsal.go_on(seconds, has_quiet_frames and self.clock.is_due_within(seconds))
            speed = self._rehearsal.speed_after(self.game.moves, speed)
        if not self._speed_is_set:
            self.clock.speed = speed

    def _study(self, school: School, seconds: float) -> None:
        due = 1.0 if self.turbo else min(seconds, MAX_CATCH_UP)
        self.fast_forward.count(school.go_on(due, WORK_SECONDS, self.clock.ticks_left), seconds)
        if school.is_over:
            self._seat(self.slot, learning=False)
            self.turbo = False  # the full board is what they have been waiting for
            self._start_over()

    def _ending_seconds(self) -> float:
        if self.school:
            return ENDING_SECONDS / 4
        hurried = self.clock.speed > WATCHABLE_SPEED and self.game.ending != WON
        return WATCHABLE_SPEED / self.clock.speed if hurried else ENDING_SECONDS

    def _next_game(self) -> None:
        self.clock.restart()
        self.reel.next_game()

    def _start_over(self) -> None:
        """A new game for another table, which inherits nothing from the last."""
        self._own_reel.history.clear()
        self._own_reel.next_game()
        self.steering.awaits_key = self.driver == PLAYER

    # What a screen asks

    @property
    def driver(self) -> str:
        return PLAYER if self.game.by_player else AUTOPILOT

    @property
    def school(self) -> School | None:
        """The course, while it is what the viewer sees. It waits while they steer."""
        return self.slot.school if self.slot.is_at_school and self.driver == AUTOPILOT else None

    @property
    def reel(self) -> Reel:
        return self.school.sample if self.school else self._own_reel

    @property
    def shown(self) -> Moment:
        return self.reel.shown

    @property
    def is_over(self) -> bool:
        return self.reel.is_over

    @property
    def is_champion(self) -> bool:
        """Whether a table is playing that does not learn, and fills this board."""
        return self.driver == AUTOPILOT and self._rehearsal is not None and self._rehearsal.is_won

    @property
    def waits_for_compiler(self) -> bool:
        """Single moves can be made as plain Python, but turbo and practice cannot."""
        if self.school and self.school.practice.is_compiling:
            return True
        return self.turbo and self.run.is_compiling

    @property
    def is_in_players_game(self) -> bool:
        return self.driver == PLAYER and self.game.moves > 0 and not self.is_over

    @property
    def stands_still(self) -> bool:
        return self.clock.paused or self.steering.awaits_key or self.steering.mourns

    # Controls

    def steer(self, move: int) -> None:
        self.turbo = False
        self.steering.push(move)

    def faster(self) -> None:
        self.clock.faster()
        self._speed_is_set |= self.driver == AUTOPILOT

    def slower(self) -> None:
        if self.turbo:
            self.turbo = False
        else:
            self.clock.slower()
            self._speed_is_set |= self.driver == AUTOPILOT

    def toggle_pause(self) -> None:
        if self.steering.mourns and not self.clock.paused:
            self._next_game()
            self.steering.awaits_key = True
        else:
            self.clock.paused = not self.clock.paused
            self.reel.steps_back = 0

    def pause_for_player(self) -> None:
        if self.driver == PLAYER and not self.stands_still:
            self.clock.paused = True

    def toggle_turbo(self) -> None:
        self.turbo = self.clock.paused or not self.turbo
        if self.turbo:
            self.steering.hand_back()

    def step(self) -> None:
        due = self.clock.step()
        self.turbo = self.steering.awaits_key = False
        if self.reel.steps_back:
            self.reel.steps_back -= 1
        elif self.is_over:
            self._next_game()
        else:
            self._make_moves(due)

    def step_back(self) -> None:
        self.clock.paused, self.turbo = True, False
        self.reel.steps_back = min(self.reel.steps_back + 1, len(self.reel.history) - 1)

    # Tables

    def use(self, slot: OpenTable) -> None:
        """Another table starts a game of its own, unless the player is in the middle of one."""
        if slot is self.slot:
            return
        self._seat(slot, slot.learning)
        if self.driver == PLAYER and not self.is_over:
            self._own_reel.cut()
        else:
            self._start_over()

    def toggle_learning(self) -> None:
        self._seat(self.slot, not self.slot.learning)
        self._own_reel.revise()

    def _seat(self, slot: OpenTable, learning: bool) -> None:
        """Hand the game to this table. It may begin its course, or be tried as a champion."""
        learner, course = slot.learner, slot.learner.preset.course
        if learning:
            learner.get_ready_to_learn(self.board)  # it may refuse, and then nothing has changed
        if learning and course and slot.may_enrol(course):
            slot.school = School(learner, course, self.seed)
        self.slot, slot.learning = slot, learning
        self.run.use(learner, learning and not slot.is_at_school, slot.tally)
        slot.exploration.note(slot.tally.scores, learner.table, learning)
        is_fixed_table = not (learning or learner.bot)
        self._rehearsal = Rehearsal(self.board, learner, self.seed) if is_fixed_table else None

    def keep_all(self) -> None:
        self.best_scores.save()
        self.tables.keep_all()
