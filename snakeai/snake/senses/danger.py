"""The classic senses, plus which of the cells beside the head would kill."""

from snakeai.jit.compiler import compiled
from snakeai.moves import MOVES, SET_NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame, allowed_moves, kills
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Reader, Senses, combine

STATES = combine(classic.STATES, danger=SET_NAMES)


@compiled
def deadly_moves(board: Board, game: SnakeGame) -> int:
    deadly = 0
    for move in range(len(MOVES)):
        deadly |= kills(board, game, move) << move
    return deadly & allowed_moves(game)


@compiled
def state_of(board: Board, game: SnakeGame) -> int:
    return classic.state_of(board, game) * len(SET_NAMES) + deadly_moves(board, game)


class Danger(Reader):
    def read(self, board: Board, game: SnakeGame) -> int:
        return state_of(board, game)


SENSES = Senses("danger", STATES, Danger)
