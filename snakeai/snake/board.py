"""The board: all that stays the same during a game. A cell is the number `y * width + x`."""

import zlib
from collections.abc import Iterable

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.compiler import compiled
from snakeai.jit.record import Ints, Record, array
from snakeai.limits import MAX_SIDE, MIN_SIDE
from snakeai.moves import LEFT, STEPS

MAX_CELLS = MAX_SIDE * MAX_SIDE
WALL = MAX_CELLS  # the one cell beyond every edge and under every rock
START_LENGTH = 3
STREETS_PER_CELL = 2  # at most

Point = tuple[int, int]


class Board(Record):
    width: int
    height: int
    wrap: bool  # the edges join
    floor: int  # how many cells are not rock
    start: int  # where the head starts, with the body to its left
    x: Ints = array(np.int16, MAX_CELLS + 1)
    y: Ints = array(np.int16, MAX_CELLS + 1)
    rock: Ints = array(np.uint8, MAX_CELLS + 1)
    neighbour: Ints = array(np.uint16, MAX_CELLS + 1, 4)  # by cell and move
    streets: Ints = array(np.uint8, MAX_CELLS + 1)  # the moves that leave a cell along a street
    street_ends: Ints = array(np.uint16, MAX_CELLS + 1, STREETS_PER_CELL)  # where they lead
    corner: int  # where both sides are odd, a street goes through one of these two cells
    corner_twin: int


def bare_board(
    width: int,
    height: int,
    wrap: bool = False,
    rocks: Iterable[Point] = (),
    start: Point | None = None,
) -> Board:
    """A board with no streets on it yet. `levels` makes those that are ready to play."""
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise SnakeError(
            f"a board of {width}x{height} is out of range: each side is {MIN_SIDE} to {MAX_SIDE}"
        )
    board = Board()
    board.width, board.height, board.wrap = width, height, wrap
    board.start = cell_at(board, start or (width // 2, height // 2))
    board.rock[[cell_at(board, rock) for rock in rocks]] = True
    cells = width * height
    board.floor = cells - int(board.rock.sum())
    y, x = np.divmod(np.arange(cells), width)
    board.x[:cells], board.y[:cells] = x, y
    board.neighbour[WALL] = WALL
    for move, (dx, dy) in enumerate(STEPS):
        inside = (x + dx >= 0) & (x + dx < width) & (y + dy >= 0) & (y + dy < height)
        beyond = (y + dy) % height * width + (x + dx) % width
        board.neighbour[:cells, move] = np.where(
            (inside | wrap) & (board.rock[beyond] == 0), beyond, WALL
        )
    return board


def cell_at(board: Board, point: Point) -> int:
    return point[1] * board.width + point[0]


def points(board: Board, cells: Ints | list[int]) -> list[Point]:
    return list(zip(board.x[cells].tolist(), board.y[cells].tolist(), strict=True))


def in_words(board: Board) -> str:
    rocks = board.width * board.height - board.floor
    extras = ["joined edges"] * board.wrap + [f"{rocks} rock{'s' * (rocks > 1)}"] * (rocks > 0)
    return f"{board.width}x{board.height}" + (f" with {' and '.join(extras)}" if extras else "")


def name_in_best_scores(board: Board) -> str:
    name = f"{board.width}x{board.height} {'wrap' if board.wrap else 'walls'}"
    return f"{name} level {zlib.crc32(board.rock.tobytes()):08x}" if board.rock.any() else name


def rocks_of(board: Board) -> list[Point]:
    return points(board, np.flatnonzero(board.rock))


@compiled
def offset(board: Board, origin: int, target: int) -> tuple[int, int]:
    """How far right and down the target lies, the short way round where the edges join."""
    dx = board.x[target] - board.x[origin]
    dy = board.y[target] - board.y[origin]
    if board.wrap:
        return short_way(dx, board.width), short_way(dy, board.height)
    return dx, dy


@compiled
def short_way(steps: int, side: int) -> int:
    if 2 * abs(steps) <= side:
        return steps
    return steps - side if steps > 0 else steps + side


@compiled
def leads_closer(board: Board, origin: int, move: int, target: int) -> bool:
    """Whether `distance` shrinks. Where the edges join, half way round is as near either way."""
    if move >= LEFT:
        steps, side = board.x[target] - board.x[origin], board.width
    else:
        steps, side = board.y[target] - board.y[origin], board.height
    ahead = steps if move & 1 else -steps  # down and right are the odd moves
    return bool(0 < 2 * (ahead % side) <= side if board.wrap else ahead > 0)


@compiled
def distance(board: Board, origin: int, target: int) -> int:
    dx, dy = offset(board, origin, target)
    return abs(dx) + abs(dy)
