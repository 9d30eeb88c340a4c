"""Where the food lies and which way the snake is heading: 32 states, and blind to all danger."""

from collections.abc import Mapping

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.learning.settings import Settings
from snakeai.moves import NAMES
from snakeai.snake.board import Board, distance, offset
from snakeai.snake.rules import Game, eats, kills
from snakeai.snake.senses.base import Reward, Senses, combine

COMPASS = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
COMPASS_POINT = np.array(  # the head is in the middle
    [
        [7, 0, 1],
        [6, 0, 2],
        [5, 4, 3],
    ],
    np.uint8,
)
STATES = combine([""], food=COMPASS, heading=NAMES)

CLOSER, FARTHER, ATE, DIED = range(4)
REWARDS = (
    Reward(1, "Closer to the food"),
    Reward(-1, "Away from the food"),
    Reward(10, "Ate the food"),
    Reward(-10, "Died"),
)


@compiled
def read(board: Board, game: Game, notes: object) -> int:
    dx, dy = offset(board, game.head, game.food)
    food = COMPASS_POINT[1 + (dy > 0) - (dy < 0), 1 + (dx > 0) - (dx < 0)]
    return int(food * len(NAMES) + game.heading)


@compiled
def judge(board: Board, game: Game, notes: object, move: int) -> int:
    if kills(board, game, move):
        return DIED
    if eats(board, game, move):
        return ATE
    ahead = board.neighbour[game.head, move]
    closer = distance(board, ahead, game.food) < distance(board, game.head, game.food)
    return CLOSER if closer else FARTHER


def describe(facts: Mapping[str, str]) -> str:
    return f"Food is {facts['food']}. Heading {facts['heading']}."


SENSES = Senses(
    name="classic",
    summary="where the food lies, and the heading",
    states=STATES,
    read=read,
    judge=judge,
    rewards=REWARDS,
    describe=describe,
    settings=Settings(alpha=0.15, gamma=0.9, epsilon=0.05, final_alpha=0.0005, half_life=200_000),
    training_moves=5_000_000,
    shipped="classic.json",
)
