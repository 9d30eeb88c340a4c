"""Which way a table tends to go between neighbouring cells, from its own moves or values.

A habit is a strength from 0 to 1, by cell and move: how far the traffic that way outweighs the
traffic against it. Nothing here knows of the streets that `lanes` is given.
"""

import numpy as np

from snakeai.jit.record import Floats
from snakeai.learning.table import QTable
from snakeai.moves import MOVES, OPPOSITE
from snakeai.snake.board import WALL, Board
from snakeai.snake.rules import SnakeGame, body
from snakeai.snake.senses import parity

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


def habits_of(table: QTable, board: Board) -> Floats:
    """For a parity table on any board: its best moves, each weighted by its state's visits."""
    states = len(parity.STATES)
    shape = (-1, len(MOVES), 2 ** len(MOVES), 2, 2, len(MOVES))  # food, heading, danger, place
    values = table.values[:states].reshape(shape).copy()
    values[:, MOVES, ..., OPPOSITE] = -np.inf
    is_best = values == values.max(axis=-1, keepdims=True)
    by_place = (is_best * table.visits[:states].reshape(*shape[:-1], 1)).sum(axis=(0, 1, 2))
    cells = board.width * board.height
    return _net(board, by_place[board.x[:cells] % 2, board.y[:cells] % 2])


def _net(board: Board, traffic: Floats) -> Floats:
    beyond = board.neighbour[: len(traffic)]
    against = traffic[np.where(beyond == WALL, 0, beyond), OPPOSITE]
    strengths: Floats = np.maximum(traffic - against, 0) / (traffic + against + 1)
    strengths[beyond == WALL] = 0
    return strengths
