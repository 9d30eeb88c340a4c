"""Reads the snake's levels."""

from snakeai.errors import SnakeError
from snakeai.snake.board import Board
from snakeai.snake.levels import FLOOR, ROCK, level_board, open_board
from snakeai.storage.map_text import Legend
from snakeai.storage.maps import find_map, read_map

LEGEND = Legend([ROCK, FLOOR], floors=FLOOR)


def make_board(
    size: tuple[int, int] | None = None, wrap: bool = False, level: str | None = None
) -> Board:
    """`level` is a shipped level's name or a file, and brings its own size."""
    if level is None:
        return open_board(size, wrap)
    rows = ["".join(row) for row in read_map(find_map(level, "levels"), LEGEND)]
    if size and size != (len(rows[0]), len(rows)):
        raise SnakeError(f"level {level} is {len(rows[0])}x{len(rows)}. Leave out the board size")
    try:
        return level_board(rows, wrap)
    except SnakeError as error:
        raise SnakeError(f"{level}: {error}") from None
