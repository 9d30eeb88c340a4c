"""Snake as a world for the learning loop: the rules, seen through senses and paid by rewards."""

from typing import NamedTuple

from snakeai.jit.dice import Dice
from snakeai.snake import rules
from snakeai.snake.board import Board
from snakeai.snake.logbook import Logbook, Tally, count_game, note_move, note_start
from snakeai.snake.rewards import Judge
from snakeai.snake.rules import PLAYING, WON, SnakeGame
from snakeai.snake.senses.base import Reader


class SnakeWorld(NamedTuple):
    board: Board
    game: SnakeGame
    reader: Reader  # the senses
    judge: Judge  # the rewards
    logbook: Logbook
    tally: Tally

    def reset(self) -> None:
        rules.deal(self.board, self.game)
        note_start(self.logbook, self.game)
        self.reader.look(self.board, self.game)

    def observe(self) -> int:
        return self.reader.state

    def allowed_moves(self) -> int:
        return rules.allowed_moves(self.game)

    def step(self, move: int) -> tuple[float, int, bool]:
        rules.advance(self.board, self.game, move)
        note_move(self.logbook, self.game)
        reward = self.judge.pay(self.board, self.game, self.reader)
        if self.is_over():
            if not self.game.by_player:
                count_game(self.tally, self.game)
            if self.judge.is_death(self.game) or self.game.ending == WON:
                return reward, self.reader.state, True
        return reward, self.reader.look(self.board, self.game), False

    def is_over(self) -> bool:
        return self.game.ending != PLAYING

    def policy_dice(self) -> Dice:
        return self.game.policy_dice
