"""The learning loop's steps one at a time, as machine code, for a loop written by hand."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice
from snakeai.jit.record import Ints, array, lookup
from snakeai.learning import loop
from snakeai.learning.exploring import Policy
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.table import QTable
from snakeai.limits import MAX_REWARD, MAX_STATES
from snakeai.moves import OPPOSITE
from snakeai.snake.board import Board
from snakeai.snake.rules import ALL_BUT_REVERSE, SnakeGame, has_future, unless_reverse
from snakeai.snake.senses.base import Reader
from snakeai.snake.world import SnakeWorld

NO_STATE = MAX_STATES  # after a death or a win
RESET = -1  # in place of a move, so that there is one function to compile
REVERSE_OF = lookup(OPPOSITE)


class Hand(Policy):
    """A policy, with what the loop would otherwise ask of its world."""

    dice: Dice
    states_name_heading: bool
    heading: Ints = array(np.uint8, NO_STATE + 1)  # by state: else as it was when last sensed


@compiled
def sense(reader: Reader, board: Board, game: SnakeGame) -> int:
    return reader.look(board, game) if has_future(game) else NO_STATE


@compiled
def choose(table: QTable, hand: Hand, game: SnakeGame, state: int, explore: bool) -> int:
    hand.learning = explore
    return hand.pick(table, state, ALL_BUT_REVERSE[game.heading], hand.dice)


@compiled
def push(world: SnakeWorld, move: int) -> float:
    if move == RESET:
        world.reset()
        return 0.0
    return world.step(unless_reverse(world.game, move))[0]


@compiled
def learn(
    table: QTable, method: Method, hand: Hand, state: int, move: int, reward: float, next_state: int
) -> bool:
    """Gives whether the reward was sound. If it was not, nothing is learned."""
    if not abs(reward) < MAX_REWARD:
        return False
    ended = next_state == NO_STATE
    heading, next_heading = hand.heading[state], hand.heading[next_state]
    went_straight_on = heading == next_heading == REVERSE_OF[move]
    if not (hand.states_name_heading or went_straight_on):
        next_heading = move  # which also holds for a step that was kept, to learn from again
    step = Step(
        state, move, reward, 0 if ended else next_state, ALL_BUT_REVERSE[next_heading], ended
    )
    loop.learn(table, method, step, ALL_BUT_REVERSE[heading], ended)
    return True
