"""The compiled calls behind a hand-written loop.

Each does so little that crossing from Python is most of its cost. So they keep the GIL, and take
each record as its `memory`, an array of one, which crosses three times as fast as the record.
"""

import functools
from collections.abc import Callable
from typing import Annotated

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice
from snakeai.jit.record import Ints
from snakeai.learning import table as learning
from snakeai.snake import rules
from snakeai.snake.board import Board, offset
from snakeai.snake.engine import native_for
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Senses

OneBoard = Annotated[Ints, Board.dtype, 1]
OneGame = Annotated[Ints, rules.Game.dtype, 1]
OneTable = Annotated[Ints, learning.Table.dtype, 1]
OneDice = Annotated[Ints, Dice.dtype, 1]
NO_STATE = -1  # after a death or a win


@compiled
def kills(board: OneBoard, game: OneGame, move: int) -> bool:
    return rules.kills(board[0], game[0], move)


@compiled
def to_food(board: OneBoard, game: OneGame) -> tuple[int, int]:
    return offset(board[0], game[0].head, game[0].food)


@compiled
def push(board: OneBoard, game: OneGame, move: int) -> tuple[int, bool]:
    """Gives the reason for the classic reward, and whether the game is over."""
    move = rules.unless_reverse(game[0], move)
    reason = classic.judge(board[0], game[0], None, move)
    rules.advance(board[0], game[0], move)
    return reason, game[0].ending != rules.PLAYING


@compiled
def choose(table: OneTable, state: int, game: OneGame, explore: bool, dice: OneDice) -> int:
    allowed, epsilon = rules.allowed_moves(game[0]), table[0].epsilon * explore
    return learning.choose(table[0], state, allowed, epsilon, dice[0])[0]


@compiled
def update(table: OneTable, state: int, move: int, reward: float, next_state: int) -> None:
    best_next = 0.0
    if next_state != NO_STATE:
        best_next = learning.best_value(table[0], next_state, rules.ALL_BUT_REVERSE[move])
    learning.update(table[0], state, move, reward, best_next)


@functools.cache
def compile_sense(senses: Senses) -> Callable[[Ints, Ints, Ints], int]:
    read = senses.read

    def sense(board: OneBoard, game: OneGame, notes: Ints) -> int:
        return read(board[0], game[0], notes[0]) if rules.has_future(game[0]) else NO_STATE

    return native_for(senses, sense, Annotated[Ints, senses.notes.dtype, 1], keep_gil=True)
