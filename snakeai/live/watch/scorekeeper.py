"""Whose game it is. One that changes hands sets no record from then on, and goes on no chart."""

from snakeai.live.clock import Clock
from snakeai.live.watch.open_tables import OpenTable
from snakeai.snake.board import name_in_best_scores
from snakeai.snake.logbook import Tally
from snakeai.snake.rules import score
from snakeai.snake.run import SnakeRun
from snakeai.storage.best_scores import AUTOPILOT, BestScores, player_at


class Scorekeeper:
    def __init__(self, run: SnakeRun, clock: Clock) -> None:
        self.run, self.game, self.clock = run, run.game, clock
        self.best_scores = BestScores(name_in_best_scores(run.board))
        self._contributors: set[OpenTable | str] = set()
        self._game_number = self.game.next_number

    @property
    def contributors(self) -> set[OpenTable | str]:
        """Who has made moves in the present game."""
        if self._game_number != self.game.next_number:
            self._game_number, self._contributors = self.game.next_number, set()
        return self._contributors

    @property
    def is_shared(self) -> bool:
        return len(self.contributors) > 1

    @property
    def player(self) -> str:
        """Each speed has its own record, so a change of speed is like a change of hands."""
        return player_at(self.clock.speed)

    def before_moves(self, slot: OpenTable) -> None:
        self.contributors.add(self.player if self.game.by_player else slot)
        world, is_counted = self.run.world, self.run.world.tally is slot.tally
        if self.is_shared and is_counted:
            self.run.world = world._replace(tally=Tally())
        elif not self.is_shared and not is_counted:
            self.run.world = world._replace(tally=slot.tally)

    def after_moves(self, slot: OpenTable) -> None:
        slot.exploration.note(slot.tally.scores, slot.learner.table, self.run.policy.learning)
        self.best_scores.note(f"{AUTOPILOT} {slot.learner.label}", self.best_of(slot))
        if self.contributors == {self.player}:
            self.best_scores.note(self.player, score(self.game))

    def best_of(self, slot: OpenTable) -> int:
        """The best that this very table has played, whatever others did in earlier runs."""
        so_far = score(self.game) if self.contributors == {slot} else 0
        return max(slot.tally.best_score, so_far)
