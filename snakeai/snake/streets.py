"""One-way streets: even rows run right, odd rows left, even columns up and odd columns down."""

import numpy as np

from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import Board


def lay_streets(board: Board) -> None:
    """Fill in `board.streets`."""
    along_row = np.where(board.y % 2 == 0, 1 << RIGHT, 1 << LEFT)
    along_column = np.where(board.x % 2 == 0, 1 << UP, 1 << DOWN)
    board.streets[:] = along_row | along_column
