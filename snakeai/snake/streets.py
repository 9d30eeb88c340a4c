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
from snakeai.moves import CLOCKWISE, DOWN, LEFT, MOVES, OPPOSITE, RIGHT, UP
from snakeai.snake.board import STREETS_PER_CELL, WALL, Board, Point, cell_at, rocks_of
from snakeai.snake.rules import SnakeGame, eats, harmless_moves, moves_until_free

Block = tuple[range, range]  # its columns and its rows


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


def points_in(block: Block) -> set[Point]:
    return set(itertools.product(*block))


def is_cut(block: Block, rocks: set[Point]) -> bool:
    return len({point in rocks for point in points_in(block)}) > 1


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
