"""Checks on arguments from Python. Machine code checks no types, so they come first."""

import secrets
from numbers import Real
from os import PathLike
from typing import Any

import numpy as np

from snakeai.errors import SnakeError
from snakeai.limits import MAX_REWARD, MAX_SEED, MAX_SIDE, MIN_SIDE
from snakeai.moves import NAMES

Size = int | tuple[int, int] | None
FileName = str | PathLike[str]
MOVE_NUMBERS = {name: move for move, name in enumerate(NAMES)}


def move_number(name: object) -> int:
    """Calls that are made at every move look in `MOVE_NUMBERS` first, which is quicker."""
    if not isinstance(name, str) or name not in MOVE_NUMBERS:
        raise SnakeError(f"{name!r:.40} is not a move. Use one of {NAMES}") from None
    return MOVE_NUMBERS[name]


def place_from(
    board: Size, wrap: bool | None, level: FileName | None, legend: str | None = None
) -> dict[str, Any]:
    """The `size`, `wrap`, `level` and `legend` of a board."""
    sides = board if isinstance(board, tuple | list) else (board, board)
    if len(sides) != 2:
        raise SnakeError(f"board is {board!r:.40}, but it must be one number or (width, height)")
    size = None if board is None else tuple(whole("board", n, MIN_SIDE, MAX_SIDE) for n in sides)
    level = None if level is None else str(level)
    wrap = None if wrap is None else bool(wrap)
    return {"size": size, "wrap": wrap, "level": level, "legend": legend}


def seed_from(seed: int | None) -> int:
    """A seed that nobody chose is short enough to type again."""
    return secrets.randbits(32) if seed is None else whole("seed", seed, 0, MAX_SEED)


def whole(name: str, number: Any, least: int, most: int = 10**15) -> int:
    is_number = isinstance(number, Real)
    if not is_number or not least <= number <= most or number % 1:
        raise SnakeError(
            f"{name} is {number!r:.40}, but it must be a whole number from {least} to {most}"
        )
    return int(number)


def checked_number(name: str, number: Any) -> float:
    """A reward, or a value."""
    is_number = type(number) in (int, float) or isinstance(number, Real | np.bool_)
    if not is_number or not abs(float(number)) < MAX_REWARD:
        raise SnakeError(
            f"{name} is {number!r:.40}, but it must be a number of size under {MAX_REWARD:g}"
        ) from None
    return float(number)
