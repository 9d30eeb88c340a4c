"""Whether a snake can still last as many more moves as it is long, and how.

It eats the food on the board if it meets it, and no more appears. The search tries every path by
the rules of the game, and is spared most of them by two facts. A head that gets into a cell that
the tail has left can follow the tail for ever. And a pocket that has too few cells to wait in
until the body opens a way is death, however it is filled.
"""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Ints, Record, array
from snakeai.moves import MOVES
from snakeai.snake.board import MAX_CELLS, Board, distance
from snakeai.snake.rules import SnakeGame, harmless_moves, moves_until_free, neck, slither

DOOMED, CAN_LAST, UNSETTLED = range(3)
FIRST_TRY = 200  # effort, which doubles from try to try


class WayOut(Record):
    game: SnakeGame  # the position. A way that is found is left on its trail
    effort: int  # how many more cells it may look at
    start: int  # the clock in the position
    goal: int  # how many moves to last
    untried: Ints = array(np.uint8, MAX_CELLS + 1)  # sets of moves, by depth
    floods: int
    flooded: Ints = array(np.int64, MAX_CELLS + 1)  # the last flood that reached each cell
    queue: Ints = array(np.uint16, MAX_CELLS + 1)


@compiled_once
def find_way_out(board: Board, way: WayOut, last_resort: int) -> int:
    """Each first move gets short tries before long ones, so that a hard case hides no easy one."""
    game = way.game
    way.start, way.goal = game.clock, game.length
    open_moves, effort = harmless_moves(board, game), FIRST_TRY + way.goal
    to_tail = True
    while open_moves and way.effort > 0:
        for turn in range(len(MOVES)):
            move = (last_resort + 1 + turn) % len(MOVES)
            if open_moves >> move & 1:
                verdict = try_paths(board, way, move, max(0, way.effort - effort), to_tail)
                if verdict == CAN_LAST:
                    return CAN_LAST
                open_moves ^= (verdict == DOOMED) << move
        effort, to_tail = 2 * effort, not to_tail
    return UNSETTLED if open_moves else DOOMED


@compiled
def try_paths(board: Board, way: WayOut, first_move: int, until: int, to_tail: bool) -> int:
    """Depth first, `until` only that much effort is left."""
    game = way.game
    way.untried[0] = 1 << first_move
    while way.effort > until:
        way.effort -= 1
        depth = game.clock - way.start
        if way.untried[depth]:
            move = likeliest(board, game, way.untried[depth], to_tail)
            way.untried[depth] ^= 1 << move
            follows_tail = was_body(way, board.neighbour[game.head, move])
            slither(board, game, move)
            game.length += game.head == game.food
            if follows_tail or depth + 1 == way.goal or game.length == board.floor:
                return CAN_LAST
            way.untried[depth + 1] = harmless_moves(board, game)
        elif depth == 0:
            return DOOMED
        else:
            take_back(game)
            if way.untried[depth - 1] and is_shut_in(board, way):
                way.untried[depth - 1] = 0
    while game.clock > way.start:
        take_back(game)
    return UNSETTLED


@compiled
def likeliest(board: Board, game: SnakeGame, moves: int, to_tail: bool) -> int:
    """The move toward the tail, or else the one that hugs the walls and so wastes least room."""
    tail = game.trail[(game.clock - game.length + 1) % MAX_CELLS]
    best, lowest = 0, MAX_CELLS
    for move in range(len(MOVES)):
        if moves >> move & 1:
            cell = board.neighbour[game.head, move]
            cost = distance(board, cell, tail) if to_tail else free_sides(board, game, cell)
            if cost < lowest:
                best, lowest = move, cost
    return best


@compiled
def free_sides(board: Board, game: SnakeGame, cell: int) -> int:
    sides = 0
    for move in range(len(MOVES)):
        sides += moves_until_free(game, board.neighbour[cell, move]) <= 0
    return sides


@compiled
def was_body(way: WayOut, cell: int) -> bool:
    """Whether it is a wall, or the snake has been in it at any time since the position."""
    return bool(way.game.entered[cell] > way.start - way.goal)


@compiled
def take_back(game: SnakeGame) -> None:
    game.length -= game.head == game.food
    game.entered[game.head] = 0
    game.head = neck(game)
    game.clock -= 1


@compiled_once
def is_shut_in(board: Board, way: WayOut) -> bool:
    """Whether no path through the free cells round the head can be long enough."""
    game = way.game
    if game.length + 1 == board.floor:
        return False  # one bite would win
    is_chequered = not board.wrap or board.width % 2 == board.height % 2 == 0
    needed = way.goal - (game.clock - way.start)
    way.floods += 1
    way.queue[0] = game.head
    done, queued, like_head, longest = 0, 1, 0, 0
    while done < queued and longest < needed:
        for move in range(len(MOVES)):
            cell = board.neighbour[way.queue[done], move]
            if was_body(way, cell):
                needed = min(needed, moves_until_free(game, cell) - 1)
            elif way.flooded[cell] != way.floods:
                way.flooded[cell], way.queue[queued] = way.floods, cell
                queued += 1
                like_head += colour(board, cell) == colour(board, game.head)
        done += 1
        longest = queued - 1
        if is_chequered:  # a path takes the two colours by turns
            longest = min(2 * (longest - like_head), 2 * like_head + 1)
    way.effort -= done
    return longest < needed


@compiled
def colour(board: Board, cell: int) -> int:
    return int(board.x[cell] + board.y[cell]) & 1
