"""Boards that are ready to play: open ones, levels with rocks, and one that a table file holds."""

from typing import Any

import msgspec
import numpy as np

from snakeai.errors import SnakeError, blaming
from snakeai.limits import DEFAULT_SIDE
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import START_LENGTH, WALL, Board, Point, bare_board, points, rocks_of
from snakeai.snake.streets import lay_streets
from snakeai.storage.files import convert
from snakeai.storage.map_text import BLANK, parse_legend
from snakeai.storage.maps import find_map, read_map

ROCK, FLOOR = "#", "."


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
    with blaming(level):
        return level_board(rows, wrap)


def open_board(size: tuple[int, int] | None = None, wrap: bool = False) -> Board:
    board = bare_board(*(size or (DEFAULT_SIDE, DEFAULT_SIDE)), wrap)
    lay_streets(board)
    return board


def level_board(rows: list[str], wrap: bool = False) -> Board:
    """Floor that the snake cannot get to becomes rock, so food never appears there."""
    width, height = len(rows[0]), len(rows)
    rocks = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == ROCK]
    drawn = bare_board(width, height, wrap, rocks)
    floor = _largest_area(drawn)
    [start] = points(drawn, [_best_start(drawn, floor)])
    rocks = points(drawn, sorted(set(range(width * height)) - floor))
    board = bare_board(width, height, wrap, rocks, start)
    lay_streets(board)
    return board


def _largest_area(board: Board) -> set[int]:
    neighbours = board.neighbour.tolist()
    unseen = set(np.flatnonzero(board.rock[: board.width * board.height] == 0).tolist())
    largest: list[int] = []
    while unseen:
        area = [unseen.pop()]
        for cell in area:
            found = unseen.intersection(neighbours[cell])
            unseen -= found
            area += found
        largest = max(largest, area, key=len)
    return set(largest)


def _best_start(board: Board, floor: set[int]) -> int:
    """The place nearest the centre with floor for the body and a first move, and room to turn."""

    def walk(cell: int, *moves: int) -> bool:
        for move in moves:
            cell = board.neighbour[cell, move]
        return bool(cell != WALL)

    def fits(cell: int) -> bool:
        return (
            cell % board.width >= START_LENGTH - 1 and walk(cell, LEFT, LEFT) and walk(cell, RIGHT)
        )

    def can_turn_round(cell: int) -> bool:
        return walk(cell, RIGHT, UP, LEFT, LEFT) or walk(cell, RIGHT, DOWN, LEFT, LEFT)

    away = (abs(board.x - board.x[board.start]) + abs(board.y - board.y[board.start])).tolist()
    places = sorted(floor, key=lambda cell: (away[cell], cell))
    roomy = next((cell for cell in places if fits(cell) and can_turn_round(cell)), None)
    start = roomy or next(filter(fits, places), None)
    if start is None:
        raise SnakeError("the snake has nowhere to start. Leave four floor cells in a row")
    return start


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
