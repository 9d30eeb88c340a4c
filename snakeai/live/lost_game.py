"""A game that was just lost. Why it was lost is worked out on another thread, when first asked,
since the first search has to be compiled."""

import copy
from concurrent.futures import Future, wait
from functools import cached_property, partial

from snakeai.jit.compiler import in_background
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame
from snakeai.snake.scene import scene_of
from snakeai.snake.why.losses import Loss, loss_of

SHORT_WAIT = 0.005  # seconds; enough for most searches, so that the words do not flicker


class LostGame:
    def __init__(self, board: Board, game: SnakeGame) -> None:
        self.board, self.game, self.scene = board, copy.copy(game), scene_of(game)

    @property
    def loss(self) -> Loss | None:
        """None until it is known."""
        return self._search.result() if self._search.done() else None

    @cached_property
    def _search(self) -> Future[Loss]:
        search = in_background(partial(loss_of, self.board, self.game))
        wait([search], SHORT_WAIT)
        return search
