"""One-way streets: a snake that keeps to them can never trap itself.

The floor is cut into blocks of 2x2 cells, with a ring road round each. Where two rings run side by
side, a junction lets traffic cross over. On an open board that makes even rows run right, odd
rows left, even columns up and odd columns down.

A junction has two ways in and two ways out. The head has just used a way in, so the body can have
used only one way out, and the other is free. The one exception is the tail, which is leaving.

An odd side makes the last blocks 3 wide. No round trip can visit an odd number of cells, so the
middle of a 3x3 block is the twin of its corner: the ring goes through either one.
"""

import itertools

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.moves import CLOCKWISE, DOWN, LEFT, MOVES, OPPOSITE, RIGHT, STEPS, UP
from snakeai.snake.board import STREETS_PER_CELL, WALL, Board, Point, cell_at, rocks_of
from snakeai.snake.rules import SnakeGame, eats, harmless_moves, moves_until_free

Block = tuple[range, range]  # its columns and its rows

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


@compiled
def street_moves(board: Board, game: SnakeGame) -> int:
    """The moves that follow a street and do not kill."""
    moves = harmless_moves(board, game) & board.streets[game.head]
    if is_bait(board, game):
        for move in range(len(MOVES)):
            moves &= ~(eats(board, game, move) << move)
    return int(moves)


@compiled
def is_bait(board: Board, game: SnakeGame) -> bool:
    """Food in one twin while the snake lies in the other: eat, and the way out stays blocked."""
    if not food_in_twin(board, game) or game.length + 1 == board.floor:
        return False
    return max(moves_until_free(game, board.corner), moves_until_free(game, board.corner_twin)) > 0


@compiled
def food_in_twin(board: Board, game: SnakeGame) -> bool:
    return game.food == board.corner or game.food == board.corner_twin


@compiled
def lies_along_streets(game: SnakeGame) -> bool:
    return game.clock - game.last_stray >= game.length - 1


def lay_streets(board: Board) -> None:
    """Fill in `board.streets`. A level whose rocks cut through a block gets none."""
    board.corner = board.corner_twin = WALL
    blocks = _floor_blocks(board)
    if not blocks:
        return
    rings = {cell: move for block in blocks for cell, move in _ring(board, block).items()}
    board.streets[list(rings)] = [1 << move for move in rings.values()]
    columns, rows = blocks[-1]
    if len(columns) == len(rows) == 3:
        above_corner = _add_twin(board, cell_at(board, (columns[-1], rows[-1])))
        del rings[above_corner], rings[board.corner]  # a junction here would add a third way
    _add_junctions(board, rings)
    is_street = board.streets[:, None] >> np.array(MOVES) & 1
    ends = np.sort(np.where(is_street, board.neighbour, WALL))  # WALL sorts last
    board.street_ends[:] = ends[:, :STREETS_PER_CELL]


def _points_in(block: Block) -> set[Point]:
    return set(itertools.product(*block))


def _is_cut(block: Block, rocks: set[Point]) -> bool:
    return len({point in rocks for point in _points_in(block)}) > 1


def blocks_of(board: Board) -> list[Block]:
    """The grid starts at the floor's top row and leftmost column."""
    y, x = np.divmod(np.flatnonzero(board.rock[: board.width * board.height] == 0), board.width)
    bands = itertools.product(_bands(y.min(), y.max()), _bands(x.min(), x.max()))
    return [(columns, rows) for rows, columns in bands]


def _floor_blocks(board: Board) -> list[Block]:
    rocks = set(rocks_of(board))
    blocks = [block for block in blocks_of(board) if rocks.isdisjoint(itertools.product(*block))]
    covered = sum(len(columns) * len(rows) for columns, rows in blocks)
    return blocks if covered == board.floor else []


def _bands(first: int, last: int) -> list[range]:
    """Cut rows or columns into twos. One left over joins the last two."""
    cuts = [*range(first, last, 2), last + 1]
    return list(itertools.starmap(range, itertools.pairwise(cuts)))


def _ring(board: Board, block: Block) -> dict[int, int]:
    """The clockwise move out of each cell on the block's rim."""
    columns, rows = block
    ring = {(x, rows[0]): RIGHT for x in columns[:-1]}
    ring |= {(columns[-1], y): DOWN for y in rows[:-1]}
    ring |= {(x, rows[-1]): LEFT for x in columns[1:]}
    ring |= {(columns[0], y): UP for y in rows[1:]}
    return {cell_at(board, point): move for point, move in ring.items()}


def _add_twin(board: Board, corner: int) -> int:
    """Let the ring cut this corner. Returns the cell where the two ways part."""
    above_corner = corner - board.width
    board.corner, board.corner_twin = corner, above_corner - 1
    board.streets[above_corner] |= 1 << LEFT
    board.streets[board.corner_twin] = 1 << DOWN
    return above_corner


def _add_junctions(board: Board, rings: dict[int, int]) -> None:
    for cell, move in rings.items():
        outward = CLOCKWISE.index(move)  # a left turn
        oncoming = board.neighbour[board.neighbour[cell, move], outward]
        if rings.get(oncoming) == OPPOSITE[move]:
            board.streets[cell] |= 1 << outward


def why_no_streets(board: Board) -> str | None:
    """One line on what to change in a level that has no streets. Rows and columns count from 1."""
    if board.streets.any():
        return None
    lack = "This level has no streets, so it will seldom be filled"
    blocks, rocks = blocks_of(board), set(rocks_of(board))
    if not blocks:
        return f"{lack}. Make its floor at least two cells wide and high"
    columns, rows = block = next(block for block in blocks if _is_cut(block, rocks))
    floor = _points_in(block) - rocks  # a rock beside floor was drawn, not filled in
    x, y = min(rock for rock in _points_in(block) & rocks if _beside(rock) & floor)
    cure = _move_onto_grid((x, y), rocks, blocks) or (
        f"Make rows {rows[0] + 1}-{rows[-1] + 1} of columns {columns[0] + 1}-{columns[-1] + 1} "
        "all rock or all floor"
    )
    return f"{lack}: the rock at row {y + 1}, column {x + 1} is off the grid of 2x2 blocks. {cure}"


def _move_onto_grid(rock: Point, rocks: set[Point], blocks: list[Block]) -> str | None:
    """How to move a rock, and all that are joined to it, so that they cut through no block."""
    grid = set().union(*map(_points_in, blocks))
    clump, loose = [rock], (rocks & grid) - {rock}
    for point in clump:
        clump += _beside(point) & loose
        loose -= _beside(point)
    for (dx, dy), way in NUDGES.items():
        moved = {(x + dx, y + dy) for x, y in clump}
        if moved <= grid - loose and not any(_is_cut(block, moved) for block in blocks):
            return f"Move it, with the rocks joined to it, one cell {way}"
    return None


def _beside(point: Point) -> set[Point]:
    return {(point[0] + dx, point[1] + dy) for dx, dy in STEPS}
