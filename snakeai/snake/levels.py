"""Makes boards that are ready to play: open ones, and levels with rocks."""

import numpy as np

from snakeai.errors import SnakeError
from snakeai.limits import DEFAULT_SIDE
from snakeai.moves import DOWN, LEFT, RIGHT, UP
from snakeai.snake.board import START_LENGTH, WALL, Board, bare_board, points
from snakeai.snake.streets import lay_streets

ROCK, FLOOR = "#", "."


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
