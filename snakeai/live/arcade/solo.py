"""A player alone, against their own best score."""

from snakeai.live.arcade.arcade import Arcade, PlayerRun
from snakeai.live.lost_game import LostGame
from snakeai.snake.board import Board, name_in_best_scores
from snakeai.snake.rules import WON, score
from snakeai.storage.best_scores import BestScores, player_at


class Solo(Arcade):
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
