"""Checks on arguments. Compiled code checks nothing, so nothing may reach it unchecked."""

import operator
import secrets
from os import PathLike

from snakeai.errors import SnakeError
from snakeai.limits import MAX_SEED
from snakeai.moves import NAMES
from snakeai.snake.board import Board
from snakeai.storage.levels import make_board

Size = int | tuple[int, int] | None
FileName = str | PathLike[str]


class MoveNumbers(dict[str, int]):
    def __missing__(self, name: str) -> int:
        raise SnakeError(f"{name!r} is not a move. Use one of {NAMES}")


MOVE_NUMBERS = MoveNumbers({name: move for move, name in enumerate(NAMES)})


def board_from(size: Size, wrap: bool, level: FileName | None) -> Board:
    if isinstance(size, tuple | list):
        width, height = map(operator.index, size)
        size = (width, height)
    elif size is not None:
        size = (operator.index(size), operator.index(size))
    return make_board(size, wrap, None if level is None else str(level))


def seed_from(seed: int | None) -> int:
    return secrets.randbelow(MAX_SEED) if seed is None else whole("seed", seed, 0, MAX_SEED)


def whole(name: str, number: float, least: int, most: int = 10**15) -> int:
    if not least <= number <= most or number != int(number):
        raise SnakeError(
            f"{name} is {number}, but it must be a whole number from {least} to {most}"
        )
    return int(number)
