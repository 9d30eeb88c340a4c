"""A live game: who steers, how fast, and what happens between games. It draws nothing.

Time stands still while it is `paused`, while it `awaits_first_key`, and after a player's game ends.
Otherwise moves come one at a time from the clock or, in `turbo`, by the million.
"""

import time
from collections import deque
from collections.abc import Callable

from snakeai.limits import ENDLESS
from snakeai.moves import OPPOSITE
from snakeai.runs.clock import MAX_CATCH_UP, Clock
from snakeai.runs.moment import Moment, Outcome, decision_of, play_one_move
from snakeai.runs.shelf import Shelf, Slot
from snakeai.runs.snake_run import SnakeRun
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import scene_of
from snakeai.storage.best_scores import AUTOPILOT, PLAYER, BestScores

AUTOPILOT_SPEED, PLAYER_SPEED = 12, 8
WATCHABLE_SPEED = 30
HISTORY_LENGTH = 200
MAX_QUEUED_TURNS = 8
ENDING_SECONDS = 2.0  # how long an ending stays up, at watchable speeds
DEAF_SECONDS = 0.4  # keys that were meant to dodge a death must not start the next game
WORK_SECONDS = 0.02  # the most that a frame spends on moves


class LiveGame:
    def __init__(
        self,
        board: Board,
        shelf: Shelf,
        seed: int,
        manual: bool = False,
        speed: int | None = None,
        max_moves: int | None = None,
        record: Callable[[bytes], object] | None = None,
    ) -> None:
        self.shelf = shelf
        self.slot = shelf.first
        learner, learning = self.slot.learner, self.slot.learning
        self.run = SnakeRun(board, learner, seed, learning, record=record, waits=False)
        self.run.use(learner, learning, self.slot.tally)
        self.board, self.game = board, self.run.game
        self.best_scores = BestScores(board)
        self.game.by_player = self.awaits_first_key = manual
        self.clock = Clock(speed or (PLAYER_SPEED if manual else AUTOPILOT_SPEED), max_moves)
        self._others_speed = AUTOPILOT_SPEED if manual else PLAYER_SPEED
        self.turbo, self.turbo_rate = False, 0.0
        self.turns: deque[int] = deque()
        self.contributors: set[str] = set()  # who has made moves in this game
        self.seconds_since_end = 0.0
        self.history: deque[Moment] = deque(maxlen=HISTORY_LENGTH)
        self.steps_back = 0
        self._next_game()

    @property
    def driver(self) -> str:
        return PLAYER if self.game.by_player else AUTOPILOT

    @property
    def record_holder(self) -> str:
        """Whose best score is at stake. Each level of senses has its own."""
        return PLAYER if self.game.by_player else f"{AUTOPILOT} {self.slot.learner.label}"

    @property
    def is_over(self) -> bool:
        return self.game.ending != PLAYING

    @property
    def shown(self) -> Moment:
        return self.history[-1 - self.steps_back]

    # Time

    def update(self, seconds: float) -> None:
        if self.is_over:
            self.seconds_since_end += min(seconds, MAX_CATCH_UP)
        if self.clock.paused or self.awaits_first_key or (self.is_over and self.driver == PLAYER):
            return
        if self.turbo and not self.run.is_compiling:
            self._hurry(seconds)
        elif not self.is_over:
            self._make_moves(self.clock.due(seconds))
        elif self.seconds_since_end >= self._ending_seconds():
            self._next_game()

    def _ending_seconds(self) -> float:
        hurried = self.clock.speed > WATCHABLE_SPEED and self.game.ending != WON
        return WATCHABLE_SPEED / self.clock.speed if hurried else ENDING_SECONDS

    def _make_moves(self, count: int) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        for _ in range(count):
            self._make_move()
            if self.is_over or time.perf_counter() > deadline:
                break

    def _make_move(self) -> None:
        self.contributors.add(self.record_holder)
        outcome = play_one_move(self.run)
        self.clock.spend(1)
        if self.turns:
            self.turns.popleft()
        self._remember(outcome)
        if len(self.contributors) == 1:
            self.best_scores.note(self.record_holder, self.history[-1].scene.score)

    def _hurry(self, seconds: float) -> None:
        """Turbo: the trainer's own loop, then one ordinary move to have something to show."""
        if self.is_over:
            self._next_game()
        self.contributors.add(self.record_holder)
        is_shared = len(self.contributors) > 1  # then it is nobody's record, so finish it apart
        tally = self.slot.tally
        tally.best_score = 0  # to learn the best of this frame's games alone
        made = self.run.play_for(
            WORK_SECONDS, self.clock.ticks_left - 1, 1 if is_shared else ENDLESS
        )
        self.clock.spend(made)
        self.turbo_rate += 0.1 * (made / max(seconds, WORK_SECONDS) - self.turbo_rate)
        if not is_shared:
            self.best_scores.note(self.record_holder, tally.best_score)
        self.history.clear()
        if self.is_over:
            self._next_game()
        else:
            self._remember(None)
        self._make_moves(min(1, self.clock.ticks_left))

    def _next_game(self) -> None:
        self.run.world.reset()
        self.contributors.clear()
        self.turns.clear()
        self.clock.restart()
        self.seconds_since_end = 0.0
        self._remember(None)

    def _remember(self, outcome: Outcome | None) -> None:
        """The next move is settled now, so that it shows beside the values that decided it."""
        if self.is_over:
            decision = self.history[-1].decision
        else:
            if self.game.by_player:
                self.run.plan(self.turns[0] if self.turns else self.game.heading)
            elif not self.run.policy.has_plan:
                self.run.plan()
            decision = decision_of(self.run)
        self.history.append(Moment(scene_of(self.game), decision, outcome))
        self.steps_back = 0

    def _revise(self) -> None:
        """Show the present moment again, after a change of driver, turn or table."""
        if not self.is_over:
            self._remember(self.history.pop().outcome)
        self.steps_back = 0

    # Steering

    def steer(self, move: int) -> None:
        if self.is_over and self.driver == PLAYER and self.seconds_since_end < DEAF_SECONDS:
            return
        if self.driver == AUTOPILOT:
            self._change_driver()
        self.clock.paused = self.turbo = self.awaits_first_key = False
        if self.is_over:
            self._next_game()
        last = self.turns[-1] if self.turns else self.game.heading
        if move not in (last, OPPOSITE[last]) and len(self.turns) < MAX_QUEUED_TURNS:
            self.turns.append(move)
        self._revise()

    def hand_back(self) -> None:
        self.clock.paused = self.awaits_first_key = False
        if self.driver == PLAYER:
            self._change_driver()
        self._revise()

    def _change_driver(self) -> None:
        """Each has a speed of their own."""
        self.game.by_player, self.game.hungry_since = not self.game.by_player, self.game.clock
        self.clock.speed, self._others_speed = self._others_speed, self.clock.speed
        self.clock.restart()
        self.turns.clear()
        self.run.policy.has_plan = False

    def toggle_pause(self) -> None:
        if self.is_over and self.driver == PLAYER and not self.clock.paused:
            self._next_game()
            self.awaits_first_key = True
        else:
            self.clock.paused = not self.clock.paused
            self.steps_back = 0

    def pause_for_player(self) -> None:
        if self.driver == PLAYER and not self.is_over and not self.awaits_first_key:
            self.clock.paused = True

    def slow_down(self) -> None:
        if not self.turbo:
            self.clock.slower()
        self.turbo = False

    def toggle_turbo(self) -> None:
        self.turbo = not self.turbo or self.clock.paused
        if self.turbo:
            self.hand_back()

    def step(self) -> None:
        due, self.turbo, self.awaits_first_key = self.clock.step(), False, False
        if self.steps_back:
            self.steps_back -= 1
        elif self.is_over:
            self._next_game()
        else:
            self._make_moves(due)

    def step_back(self) -> None:
        self.clock.paused, self.turbo = True, False
        self.steps_back = min(self.steps_back + 1, len(self.history) - 1)

    # Tables

    def use(self, slot: Slot) -> None:
        """Hand the game, as it stands, to another table."""
        self.run.use(slot.learner, slot.learning, slot.tally)
        self.slot = slot
        self.history.clear()
        if self.is_over:
            self._next_game()
            self.awaits_first_key = self.driver == PLAYER
        else:
            self._remember(None)

    def toggle_learning(self) -> None:
        slot = self.slot
        self.run.use(slot.learner, not slot.learning, slot.tally)
        slot.learning = not slot.learning
        self._revise()

    def keep_all(self) -> None:
        self.best_scores.save()
        self.shelf.keep_all()
