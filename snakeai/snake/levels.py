"""Boards that are ready to play: open ones, levels with rocks, and one that a table file holds."""

from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np

from snakeai.errors import SnakeError, blaming
from snakeai.jit.record import Ints
from snakeai.limits import DEFAULT_SIDE
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import START_LENGTH, WALL, Board, Point, bare_board, rocks_of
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


def level_board(rows: Sequence[str], wrap: bool = False) -> Board:
    board = bare_level(rows, wrap)
    lay_streets(board)
    return board


def bare_level(rows: Sequence[str], wrap: bool = False) -> Board:
    """With no streets yet. Floor that the snake cannot get to becomes rock, so food never appears
    there. It works on whole arrays, since the editor asks again at each dab of the brush."""
    board = bare_board(len(rows[0]), len(rows), wrap)
    _add_rocks(board, drawn_rocks(rows))
    areas = _areas(board)
    largest = np.bincount(areas, weights=1 - board.rock[: len(areas)]).argmax()
    _add_rocks(board, np.flatnonzero(areas != largest))
    board.start = _best_start(board)
    return board


def drawn_rocks(rows: Sequence[str]) -> Ints:
    return np.flatnonzero(np.frombuffer("".join(rows).encode(), np.uint8) == ord(ROCK))


def _add_rocks(board: Board, cells: Ints) -> None:
    board.rock[cells] = True
    neighbour = board.neighbour[: board.width * board.height]
    neighbour[board.rock[neighbour] == 1] = WALL
    board.floor = len(neighbour) - int(board.rock.sum())


def _areas(board: Board) -> Ints:
    """For each cell, the first cell of the area that it is in. Areas that touch are joined, round
    after round, until none do."""
    first = np.arange(board.width * board.height)
    ahead = board.neighbour[: len(first), [RIGHT, DOWN]]
    cells, ways = np.nonzero((ahead != WALL) & (board.rock[first, None] == 0))
    here, there = cells, ahead[cells, ways].astype(int)
    while (here != there).any():
        np.minimum.at(first, np.maximum(here, there), np.minimum(here, there))
        while (first != first[first]).any():
            first = first[first]
        here, there = first[here], first[there]
    return first


def _best_start(board: Board) -> int:
    """The place nearest the centre with floor for the body and a first move, and room to turn."""
    floor = np.flatnonzero(board.rock[: board.width * board.height] == 0)

    def can_walk(*moves: int) -> Ints:
        cells = floor
        for move in moves:
            cells = board.neighbour[cells, move]
        return np.asarray(cells != WALL)

    fits = (board.x[floor] >= START_LENGTH - 1) & can_walk(LEFT, LEFT) & can_walk(RIGHT)
    if not fits.any():
        raise SnakeError("the snake has nowhere to start. Leave four floor cells in a row")
    roomy = fits & (can_walk(RIGHT, UP, LEFT, LEFT) | can_walk(RIGHT, DOWN, LEFT, LEFT))
    places = floor[roomy if roomy.any() else fits]
    away = abs(board.x[places] - board.width // 2) + abs(board.y[places] - board.height // 2)
    return int(places[away.argmin()])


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
