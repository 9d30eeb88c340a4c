"""A live game: who steers, how fast, and what happens between games. It draws nothing.

Time stands still while it is `paused`, while it `awaits_first_key`, and after a player's game ends.
Otherwise moves come one at a time from the driver's timestep or, in `turbo`, by the million.
"""

import time
from collections import deque
from collections.abc import Callable

from snakeai.limits import ENDLESS
from snakeai.moves import OPPOSITE
from snakeai.runs.moment import Moment, Update, decision_of, play_one_move, scene_of
from snakeai.runs.session import Session
from snakeai.runs.shelf import Shelf, Slot
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.storage.best_scores import AUTOPILOT, PLAYER, BestScores
from snakeai.ui.timestep import MAX_CATCH_UP, Timestep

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
        self.session = Session(board, self.slot.brain, seed, self.slot.learning, record=record)
        self.game, self.tally = self.session.game, self.session.pilot.tally
        self.best_scores = BestScores(board)
        self.timesteps = {AUTOPILOT: Timestep(AUTOPILOT_SPEED), PLAYER: Timestep(PLAYER_SPEED)}
        self.game.by_player = self.awaits_first_key = manual
        self.timestep.speed = speed or self.timestep.speed
        self.moves_left = ENDLESS if max_moves is None else max_moves
        self.paused = self.turbo = False
        self.turbo_rate = 0.0
        self.turns: deque[int] = deque()
        self.contributors: set[str] = set()  # who has made moves in this game
        self.seconds_since_end = 0.0
        self.history: deque[Moment] = deque(maxlen=HISTORY_LENGTH)
        self.steps_back = 0
        self._remember(None)

    @property
    def driver(self) -> str:
        return PLAYER if self.game.by_player else AUTOPILOT

    @property
    def record_holder(self) -> str:
        """Whose best score is at stake. Each level of senses has its own."""
        return PLAYER if self.game.by_player else f"{AUTOPILOT} {self.slot.brain.senses.name}"

    @property
    def timestep(self) -> Timestep:
        return self.timesteps[self.driver]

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
        if self.paused or self.awaits_first_key or (self.is_over and self.driver == PLAYER):
            return
        if self.turbo:
            self._race(seconds)
        elif not self.is_over:
            self._make_moves(self.timestep.due(seconds))
        elif self.seconds_since_end >= self._ending_seconds():
            self._next_game()

    def _ending_seconds(self) -> float:
        hurried = self.timestep.speed > WATCHABLE_SPEED and self.game.ending != WON
        return WATCHABLE_SPEED / self.timestep.speed if hurried else ENDING_SECONDS

    def _make_moves(self, count: int) -> None:
        deadline = time.perf_counter() + WORK_SECONDS
        for _ in range(min(count, self.moves_left)):
            self._make_move()
            if self.is_over or time.perf_counter() > deadline:
                break

    def _make_move(self) -> None:
        self.contributors.add(self.record_holder)
        update = play_one_move(self.session)
        self.moves_left -= 1
        if self.turns:
            self.turns.popleft()
        self._remember(update)
        if len(self.contributors) == 1:
            self.best_scores.note(self.record_holder, self.history[-1].scene.score)
        if self.is_over and self.driver == PLAYER:
            self.best_scores.save()

    def _race(self, seconds: float) -> None:
        """Turbo: the trainer's own loop, then one ordinary move to have something to show."""
        if self.is_over:
            self._next_game()
        self.contributors.add(self.record_holder)
        is_shared = len(self.contributors) > 1  # then it is nobody's record, so finish it apart
        self.tally.best_score = 0  # to learn the best of this frame's games alone
        made = self.session.play_for(WORK_SECONDS, self.moves_left - 1, 1 if is_shared else ENDLESS)
        self.moves_left -= made
        self.turbo_rate += 0.1 * (made / max(seconds, WORK_SECONDS) - self.turbo_rate)
        if not is_shared:
            self.best_scores.note(self.record_holder, self.tally.best_score)
        self.history.clear()
        if self.is_over:
            self._next_game()
        else:
            self._remember(None)
        self._make_moves(1)

    def _next_game(self) -> None:
        self.session.next_game()
        self.contributors.clear()
        self.turns.clear()
        self.timestep.restart()
        self.seconds_since_end = 0.0
        self._remember(None)

    def _remember(self, update: Update | None) -> None:
        if self.game.by_player:
            self.session.pilot.move = self.turns[0] if self.turns else self.game.heading
        decision = self.history[-1].decision if self.is_over else decision_of(self.session)
        self.history.append(Moment(scene_of(self.game), decision, update))
        self.steps_back = 0

    def _revise(self) -> None:
        """Show the present moment again, after a change of driver, turn or table."""
        if not self.is_over:
            self._remember(self.history.pop().update)
        self.steps_back = 0

    # Steering

    def steer(self, move: int) -> None:
        if self.is_over and self.driver == PLAYER and self.seconds_since_end < DEAF_SECONDS:
            return
        if self.driver == AUTOPILOT:
            self.game.by_player = True
            self.timestep.restart()
        self.paused = self.turbo = self.awaits_first_key = False
        if self.is_over:
            self._next_game()
        last = self.turns[-1] if self.turns else self.game.heading
        if move not in (last, OPPOSITE[last]) and len(self.turns) < MAX_QUEUED_TURNS:
            self.turns.append(move)
        self._revise()

    def hand_back(self) -> None:
        self.paused = self.awaits_first_key = False
        if self.driver == PLAYER:
            self.game.by_player = False
            self.game.hungry_since = self.game.clock
            self.turns.clear()
            self.session.reconsider()
        self._revise()

    def toggle_pause(self) -> None:
        if self.is_over and self.driver == PLAYER and not self.paused:
            self._next_game()
            self.awaits_first_key = True
        else:
            self.paused = not self.paused
            self.steps_back = 0

    def pause_for_player(self) -> None:
        if self.driver == PLAYER and not self.is_over and not self.awaits_first_key:
            self.paused = True

    def slow_down(self) -> None:
        if not self.turbo:
            self.timestep.slower()
        self.turbo = False

    def toggle_turbo(self) -> None:
        self.turbo = not self.turbo or self.paused
        if self.turbo:
            self.hand_back()

    def step(self) -> None:
        self.paused, self.turbo, self.awaits_first_key = True, False, False
        if self.steps_back:
            self.steps_back -= 1
        elif self.is_over:
            self._next_game()
        else:
            self._make_moves(1)

    def step_back(self) -> None:
        self.paused, self.turbo = True, False
        self.steps_back = min(self.steps_back + 1, len(self.history) - 1)

    # Tables

    def use(self, slot: Slot) -> None:
        """Hand the game, as it stands, to another table."""
        # Each table has its own chart, but the pilot counts games into just one tally.
        self.slot.tally.memory[:] = self.tally.memory
        self.tally.memory[:] = slot.tally.memory
        self.slot = slot
        self.session.pilot.learning = slot.learning
        self.session.use(slot.brain)
        self.history.clear()
        if self.is_over:
            self._next_game()
            self.awaits_first_key = self.driver == PLAYER
        else:
            self._remember(None)

    def toggle_learning(self) -> None:
        self.slot.learning = self.session.pilot.learning = not self.slot.learning
        self.session.reconsider()
        self._revise()

    def close(self) -> None:
        self.best_scores.save()
        if self.session.recorder:
            self.session.recorder.flush()
