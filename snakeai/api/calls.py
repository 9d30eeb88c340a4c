"""The learning loop's steps one at a time, for a loop that a student writes by hand."""

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice
from snakeai.learning.exploring import Policy
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.table import Table, count_move
from snakeai.snake.board import Board
from snakeai.snake.rules import ALL_BUT_REVERSE, Game, has_future
from snakeai.snake.senses.base import Reader

NO_STATE = -1  # after a death or a win


@compiled
def read(reader: Reader, board: Board, game: Game) -> int:
    return reader.look(board, game) if has_future(game) else NO_STATE


@compiled
def choose(
    table: Table, policy: Policy, dice: Dice, state: int, heading: int, explore: bool
) -> int:
    policy.learning = explore
    return policy.choose(table, state, ALL_BUT_REVERSE[heading], dice)


@compiled
def learn(
    table: Table,
    method: Method,
    state: int,
    allowed: int,
    move: int,
    reward: float,
    next_state: int,
    next_allowed: int,
) -> None:
    ended = next_state == NO_STATE
    method.learn(table, Step(state, move, reward, max(0, next_state), next_allowed, ended))
    count_move(table, state, move, allowed, ended)
