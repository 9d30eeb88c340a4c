"""Where the food lies and which way the snake is heading: 32 states, and blind to all danger."""

from snakeai.jit.compiler import compiled
from snakeai.jit.record import lookup
from snakeai.moves import NAMES
from snakeai.snake.board import Board, offset
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Reader, Senses, combine

COMPASS = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
COMPASS_POINT = lookup(  # the head is in the middle
    [
        [7, 0, 1],
        [6, 0, 2],
        [5, 4, 3],
    ]
)
STATES = combine([""], food=COMPASS, heading=NAMES)


@compiled
def state_of(board: Board, game: SnakeGame) -> int:
    dx, dy = offset(board, game.head, game.food)
    food = COMPASS_POINT[1 + (dy > 0) - (dy < 0), 1 + (dx > 0) - (dx < 0)]
    return int(food * len(NAMES) + game.heading)


class Classic(Reader):
    def read(self, board: Board, game: SnakeGame) -> int:
        return state_of(board, game)


SENSES = Senses("classic", STATES, Classic)
