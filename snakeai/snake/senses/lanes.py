"""The block that `lanes` adds: which moves follow the one-way streets of streets.py."""

from snakeai.jit.compiler import compiled
from snakeai.moves import MOVES, SET_NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Block
from snakeai.snake.streets import street_moves


class Streets(Block):
    readings = tuple(f"streets={moves}" for moves in SET_NAMES)

    moves: int  # as last read, for the rewards to judge by

    def read(self, board: Board, game: SnakeGame) -> int:
        self.moves = open_streets(board, game)
        return self.moves


@compiled
def open_streets(board: Board, game: SnakeGame) -> int:
    """The free streets. Of two, one that has been driven since the last meal counts as closed
    (the later, if both have), because a table has no memory and could circle until it starves."""
    streets = street_moves(board, game)
    if streets & streets - 1 == 0:
        return streets
    repeat, latest = 0, game.last_meal
    for move in range(len(MOVES)):
        entered = game.entered[board.neighbour[game.head, move]]
        if streets >> move & 1 and entered > latest:
            repeat, latest = 1 << move, entered
    return streets ^ repeat
