"""Tells the author of a level why it has no streets, and what to change."""

from snakeai.moves import STEPS
from snakeai.snake.board import Board, Point, rocks_of
from snakeai.snake.streets import Block, blocks_of, is_cut, points_in

NUDGES = {
    (-1, 0): "left",
    (1, 0): "right",
    (0, -1): "up",
    (0, 1): "down",
    (-1, -1): "up and left",
    (1, -1): "up and right",
    (-1, 1): "down and left",
    (1, 1): "down and right",
}


def why_no_streets(board: Board) -> str | None:
    """One line on what to change in a level that has no streets. Rows and columns count from 1."""
    if board.streets.any():
        return None
    lack = "This level has no streets, so it will seldom be filled"
    blocks, rocks = blocks_of(board), set(rocks_of(board))
    if not blocks:
        return f"{lack}. Make its floor at least two cells wide and high"
    columns, rows = block = next(block for block in blocks if is_cut(block, rocks))
    floor = points_in(block) - rocks  # a rock beside floor was drawn, not filled in
    x, y = min(rock for rock in points_in(block) & rocks if _beside(rock) & floor)
    cure = _move_onto_grid((x, y), rocks, blocks) or (
        f"Make rows {rows[0] + 1}-{rows[-1] + 1} of columns {columns[0] + 1}-{columns[-1] + 1} "
        "all rock or all floor"
    )
    return f"{lack}: the rock at row {y + 1}, column {x + 1} is off the grid of 2x2 blocks. {cure}"


def _move_onto_grid(rock: Point, rocks: set[Point], blocks: list[Block]) -> str | None:
    """How to move a rock, and all that are joined to it, so that they cut through no block."""
    grid = set().union(*map(points_in, blocks))
    clump, loose = [rock], (rocks & grid) - {rock}
    for point in clump:
        clump += _beside(point) & loose
        loose -= _beside(point)
    for (dx, dy), way in NUDGES.items():
        moved = {(x + dx, y + dy) for x, y in clump}
        if moved <= grid - loose and not any(is_cut(block, moved) for block in blocks):
            return f"Move it, with the rocks joined to it, one cell {way}"
    return None


def _beside(point: Point) -> set[Point]:
    return {(point[0] + dx, point[1] + dy) for dx, dy in STEPS}
