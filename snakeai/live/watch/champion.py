"""Finds out whether a table fills a board, and paces its game so that a viewer sees the end."""

import math

from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.rules import WON
from snakeai.snake.run import SnakeRun

SECONDS_A_FRAME = 0.00125
RAMP_SECONDS = 32  # a game takes less than this, however many moves it has
SHORTEST_RAMP = 8


class Rehearsal:
    """One unseen game, played a little in each frame that has time to spare."""

    def __init__(self, board: Board, learner: Learner, seed: int) -> None:
        self.run = SnakeRun(board, learner, seed, learning=False, waits=False)
        self._seconds = 0.0  # that the viewer has waited for it, as on a first run that compiles

    @property
    def is_won(self) -> bool:
        return self.run.game.ending == WON

    def go_on(self, seconds: float, is_busy: bool) -> None:
        if self.run.episodes:
            return
        self._seconds += seconds
        if not (is_busy or self.run.is_compiling):
            self.run.play_for(SECONDS_A_FRAME, episodes=1)

    def speed_after(self, moves: int, first_speed: int) -> int:
        """The speed grows in step with the moves made, and so doubles every few seconds."""
        if not self.is_won:
            return first_speed
        ramp = max(RAMP_SECONDS - self._seconds, SHORTEST_RAMP)
        growth = math.log(1 + self.run.game.moves / first_speed) / ramp
        return first_speed + int(growth * moves)
