"""Snake played for its own sake: a game alone, and what a race has in common with it."""

from abc import ABC, abstractmethod
from functools import partial

from snakeai.jit.compiler import uncompiled
from snakeai.language import N_
from snakeai.learning.loop import play
from snakeai.learning.run import Loop
from snakeai.live.clock import DEAF_SECONDS, Clock, Turns
from snakeai.live.lost_game import LostGame
from snakeai.snake.board import Board, name_in_best_scores
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.presets import DANGER
from snakeai.snake.rules import WON, score
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import searches
from snakeai.storage.remembered import USUAL_SPEED, BestScores, player_at

SPEEDS = {"slow": 6, "normal": USUAL_SPEED, "fast": 12}  # moves a second
SPEED_NAMES = {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast")}


class ArcadeRun(SnakeRun):
    """One snake, moved a step at a time. Nothing learns."""

    def __init__(self, board: Board, learner: Learner, seed: int) -> None:
        super().__init__(board, learner, seed, learning=False, waits=False)
        # Plain Python keeps up with a player, so only a search is worth compiling.
        self.searches = searches(learner.senses)

    def loop(self) -> Loop:
        if self.searches:
            return super().loop()
        return partial(
            uncompiled, play, self.world, self.agent.table, self.policy, self.agent.method
        )

    def deal(self) -> None:
        self.world.reset()

    def move(self) -> None:
        self.play(1)


class PlayerRun(ArcadeRun):
    """A player steers. The `danger` table looks on, so that its values can serve as hints."""

    def __init__(self, board: Board, seed: int) -> None:
        super().__init__(board, shipped_learner(DANGER), seed)
        self.game.by_player = True
        self.turns = Turns()

    def deal(self) -> None:
        super().deal()
        self.forget_turns()

    def forget_turns(self) -> None:
        self.turns.clear()
        self._plan_next()

    def steer(self, move: int) -> None:
        self.turns.ask_for(move, self.game.heading)
        self._plan_next()

    def move(self) -> None:
        super().move()
        self.turns.note_move()
        self._plan_next()

    def _plan_next(self) -> None:
        self.plan(self.turns.next_move(self.game.heading))


class Arcade(ABC):
    """It waits for the first key, runs by the clock, and at the end waits to be played again."""

    countdown_seconds = 0.0  # before the start, and after a pause

    def __init__(self, player: PlayerRun, speed: str, max_ticks: int | None) -> None:
        self.player, self.board, self.speed = player, player.board, speed
        self.clock = Clock(SPEEDS[speed], max_ticks)
        self.restart()
        self.has_started = self.clock.is_scripted
        self.clock.paused = not self.has_started

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def tick(self) -> None:
        """Make one move on every board."""

    def restart(self) -> None:
        self.has_started = self._is_moving = False
        self.clock.pause()

    @property
    def is_under_way(self) -> bool:
        return self.has_started and not self.is_over

    @property
    def is_running(self) -> bool:
        return not self.clock.paused

    @property
    def countdown(self) -> float:
        return self.clock.rest_left if self.is_running else 0.0

    @property
    def shows_result(self) -> bool:
        """The last move stays in sight for a moment first."""
        return self.is_over and self.clock.is_still

    @property
    def is_finished(self) -> bool:
        return self.clock.has_run_out or (self.clock.is_scripted and self.shows_result)

    @property
    def glide(self) -> float:
        return self.clock.glide() if self._is_moving else 1.0

    def update(self, seconds: float) -> None:
        for _ in range(self.clock.due(seconds)):
            self.tick()
            self.clock.spend(1)
            self._is_moving = True
            if self.is_over:
                self.clock.pause()
                self.clock.rest(DEAF_SECONDS)
                break

    def steer(self, move: int) -> None:
        if not self.is_over:
            self._run()
            self.player.steer(move)

    def go_on(self) -> None:
        """What the one big button does: start, pause, go on, or play again."""
        if self.is_running:
            self.clock.pause()
        elif not self.is_over:
            self._run()
        elif self.shows_result:
            self.restart()

    def set_speed(self, speed: str) -> None:
        """A game is played at one speed from start to end, or its record would mean nothing."""
        if not self.is_under_way:
            self.speed, self.clock.speed = speed, SPEEDS[speed]
            if self.is_over:
                self.restart()

    def _run(self) -> None:
        if not self.is_running:
            self.has_started, self.clock.paused, self._is_moving = True, False, False
            self.player.forget_turns()
            self.clock.rest(self.countdown_seconds)


class Solo(Arcade):
    """A player alone, against their own best score."""

    def __init__(self, board: Board, seed: int, speed: str, max_ticks: int | None = None) -> None:
        self.best_scores = BestScores(name_in_best_scores(board))
        super().__init__(PlayerRun(board, seed), speed, max_ticks)

    @property
    def is_over(self) -> bool:
        return self.player.world.is_over()

    @property
    def best(self) -> int:
        return self.best_scores.best[player_at(self.clock.speed)]

    def restart(self) -> None:
        super().restart()
        self.player.deal()
        self.lost: LostGame | None = None
        self.beaten_best: int | None = None  # the old record, once this game has passed it

    def tick(self) -> None:
        self.player.move()
        if self.is_over and self.player.game.ending != WON:
            self.lost = LostGame(self.board, self.player.game)
        if score(self.player.game) > self.best:
            if self.beaten_best is None:
                self.beaten_best = self.best
            self.best_scores.note(player_at(self.clock.speed), score(self.player.game))
