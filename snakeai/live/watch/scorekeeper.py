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

    def before_moves(self, open_table: OpenTable) -> None:
        self.contributors.add(self.player if self.game.by_player else open_table)
        world, is_counted = self.run.world, self.run.world.tally is open_table.tally
        if self.is_shared and is_counted:
            self.run.world = world._replace(tally=Tally())
        elif not self.is_shared and not is_counted:
            self.run.world = world._replace(tally=open_table.tally)

    def after_moves(self, open_table: OpenTable) -> None:
        open_table.exploration.note(
            open_table.tally.scores, open_table.learner.table, self.run.policy.learning
        )
        self.best_scores.note(f"{AUTOPILOT} {open_table.learner.label}", self.best_of(open_table))
        if self.contributors == {self.player}:
            self.best_scores.note(self.player, score(self.game))

    def best_of(self, open_table: OpenTable) -> int:
        """The best that this very table has played, whatever others did in earlier runs."""
        so_far = score(self.game) if self.contributors == {open_table} else 0
        return max(open_table.tally.best_score, so_far)
