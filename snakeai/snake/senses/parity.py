"""The danger senses, plus whether the head's column and row are odd or even.

That is enough to tell one lane from the next, but nothing here says what to do in either.
"""

import functools

import numpy as np

from snakeai.jit.record import Ints
from snakeai.moves import CLOCKWISE, MOVES, NAMES, SET_NAMES, moves_in
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses import danger
from snakeai.snake.senses.base import Reader, Senses, combine
from snakeai.snake.senses.classic import COMPASS

PARITIES = ("even", "odd")
STATES = combine(danger.STATES, column=PARITIES, row=PARITIES)


class Parity(Reader):
    def read(self, board: Board, game: SnakeGame) -> int:
        column, row = board.x[game.head] & 1, board.y[game.head] & 1
        return int((danger.state_of(board, game) * 2 + column) * 2 + row)


class SymmetricSenses(Senses):
    """Turning the board changes nothing, so what one heading learns holds for the other three."""

    def twins(self) -> Ints:
        once = _quarter_turn()
        return np.stack([once, once[once], once[once[once]]], axis=1).reshape(-1, len(MOVES), 3)


@functools.cache
def _quarter_turn() -> Ints:
    """Where each of the table's values goes when a board with even sides is turned clockwise."""
    shape = (len(COMPASS), len(NAMES), len(SET_NAMES), 2, 2, len(MOVES))
    food, heading, deadly, column, row, move = np.indices(shape).reshape(len(shape), -1)
    turn = np.array(CLOCKWISE)
    turn_set = np.array([sum(1 << turn[moves_in(moves)]) for moves in range(len(SET_NAMES))])
    food = (food + 2) % len(COMPASS)
    turned = food, turn[heading], turn_set[deadly], 1 - row, column, turn[move]
    return np.asarray(np.ravel_multi_index(turned, shape))


SENSES = SymmetricSenses("parity", STATES, Parity)
