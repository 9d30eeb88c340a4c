"""Finds out whether a table fills a board, and paces its game so that a viewer sees the end."""

import math

from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.rules import WON
from snakeai.snake.run import SnakeRun

SECONDS_A_FRAME = 0.0015
RAMP_SECONDS = 30  # a game takes less than this, however many moves it has


class Rehearsal:
    """One unseen game, played a little in each frame."""

    def __init__(self, board: Board, learner: Learner, seed: int) -> None:
        self.run = SnakeRun(board, learner, seed, learning=False, waits=False)
        self._slow_moves = 0  # of the watched game, made before this one was known to be won

    @property
    def is_won(self) -> bool:
        return self.run.game.ending == WON

    def go_on(self) -> None:
        if not (self.run.episodes or self.run.is_compiling):
            self.run.play_for(SECONDS_A_FRAME, episodes=1)

    def speed_after(self, moves: int, first_speed: int) -> int:
        """The speed grows in step with the moves made, and so doubles every few seconds."""
        if not self.is_won or moves < self._slow_moves:
            self._slow_moves = moves
            return first_speed
        growth = math.log(1 + self.run.game.moves / first_speed) / RAMP_SECONDS
        return first_speed + int(growth * (moves - self._slow_moves))
