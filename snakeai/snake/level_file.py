"""Reads the snake's levels, and keeps a board in a table file."""

from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.snake.board import Board, Point, rocks_of
from snakeai.snake.levels import FLOOR, ROCK, level_board, open_board
from snakeai.storage.files import convert
from snakeai.storage.legend import BLANK, parse_legend
from snakeai.storage.maps import find_map, read_map


def make_board(
    size: tuple[int, int] | None = None,
    wrap: bool = False,
    level: str | None = None,
    legend: str | None = None,
) -> Board:
    """`level` is a shipped level's name or a file, and brings its own size."""
    if level is None:
        if legend:
            raise SnakeError("a legend says what the symbols of a level mean. Name the level too")
        return open_board(size, wrap)
    rows = level_rows(level, legend)
    if size and size != (len(rows[0]), len(rows)):
        raise SnakeError(f"level {level} is {len(rows[0])}x{len(rows)}. Leave out the board size")
    try:
        return level_board(rows, wrap)
    except SnakeError as error:
        raise SnakeError(f"{level}: {error}") from None


def level_rows(name: str, legend: str | None = None) -> list[str]:
    """What a file draws, which need not be a level that works."""
    meanings = {ROCK: ROCK, FLOOR: FLOOR} | parse_legend(legend)
    grid = read_map(find_map(name, "levels"), meanings)
    meanings.setdefault(BLANK, FLOOR)
    for symbol in sorted(set().union(*grid)):
        if meanings[symbol] not in (ROCK, FLOOR):
            raise SnakeError(f'a level has only rock and floor. Use --legend "{symbol}=open"')
    return ["".join(meanings[cell] for cell in cells) for cells in grid]


class SavedBoard(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    board: tuple[int, int]
    wrap: bool = False
    rocks: list[Point] = []


def board_as_json(board: Board) -> dict[str, Any]:
    saved = SavedBoard((board.width, board.height), board.wrap, rocks_of(board))
    return dict(msgspec.to_builtins(saved))


def board_from_json(document: dict[str, Any]) -> Board:
    saved = convert(document, SavedBoard, "world")
    board, rocks = open_board(saved.board, saved.wrap), set(saved.rocks)
    columns, rows = range(board.width), range(board.height)
    marks = ["".join(ROCK if (x, y) in rocks else FLOOR for x in columns) for y in rows]
    return level_board(marks, saved.wrap) if rocks else board
