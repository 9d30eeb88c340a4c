"""Which way a table tends to go between neighbouring cells, from its own moves or values.

A habit is a strength from 0 to 1, by cell and move: how far the traffic that way outweighs the
traffic against it. Nothing here knows of the streets that `lanes` is given.
"""

import numpy as np

from snakeai.jit.record import Floats
from snakeai.moves import MOVES, OPPOSITE
from snakeai.snake.board import WALL, Board
from snakeai.snake.learner import Learner
from snakeai.snake.rules import SnakeGame, body
from snakeai.snake.senses.mix import BlockSenses

LONGEST_SAMPLE = 64  # moves
FADING = 0.98  # what is left of older footprints at each sample


class Footprints:
    """Samples of the moves that it has lately made."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.traffic = np.zeros((board.width * board.height, len(MOVES)))

    def sample(self, game: SnakeGame) -> None:
        steps = max(0, min(game.moves - 1, LONGEST_SAMPLE))
        cells = body(game, extra=LONGEST_SAMPLE)[: steps + 1]
        places, moves = np.nonzero(self.board.neighbour[cells[1:]] == cells[:-1, None])
        self.traffic *= FADING
        np.add.at(self.traffic, (cells[1:][places], moves), 1)

    def habits(self) -> Floats:
        return _net(self.board, self.traffic)


def habits_of(learner: Learner, board: Board) -> Floats:
    """For senses with the parity block: its best moves, each weighted by its state's visits."""
    senses, table = learner.senses, learner.table
    assert isinstance(senses, BlockSenses)
    visited = np.flatnonzero(table.visits[: len(senses.states)])
    readings = dict(zip(senses.blocks, np.unravel_index(visited, senses.shape), strict=True))
    values = table.values[visited]
    values[range(len(visited)), np.take(OPPOSITE, readings["heading"])] = -np.inf
    is_best = values == values.max(axis=1, keepdims=True)
    by_place = np.zeros((2, 2, len(MOVES)))
    np.add.at(by_place, np.divmod(readings["parity"], 2), is_best * table.visits[visited, None])
    cells = board.width * board.height
    return _net(board, by_place[board.x[:cells] % 2, board.y[:cells] % 2])


def _net(board: Board, traffic: Floats) -> Floats:
    beyond = board.neighbour[: len(traffic)]
    against = traffic[np.where(beyond == WALL, 0, beyond), OPPOSITE]
    strengths: Floats = np.maximum(traffic - against, 0) / (traffic + against + 1)
    strengths[beyond == WALL] = 0
    return strengths
