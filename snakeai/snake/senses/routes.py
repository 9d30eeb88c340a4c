"""The searches behind the foresight senses. They measure, and never choose a move.

All of them know that the tail moves on: a body cell is a wall only until its time comes.
"""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Ints, Record, array, lookup
from snakeai.moves import ALL_MOVES, MOVES, moves_in
from snakeai.snake.board import MAX_CELLS, STREETS_PER_CELL, WALL, Board, distance
from snakeai.snake.rules import SnakeGame, eats, moves_until_free
from snakeai.snake.streets import food_in_twin

NEVER = 2**30
FIRST_MOVE = lookup([min(moves_in(moves), default=0) for moves in range(ALL_MOVES + 1)])

# What a route costs. Free cells that are scattered or shut in make later food slow to reach.
STEP_COST = 8
FORK_COST = 1  # for passing a free street by, so that routes hug the body and the walls
POCKET_COST = 1  # for each move that a pocket of free cells will stay shut


class Heap(Record):
    """It does the job of `heapq` without asking for memory. No item is smaller than its parent.
    Item n has children 2n and 2n + 1, and the root is 1."""

    size: int
    items: Ints = array(np.int64, len(MOVES) * MAX_CELLS)


class Search(Record):
    on_streets: bool  # or else in all four directions
    tidy: bool  # whether a route pays for forks and pockets
    opens: Ints = array(np.int32, MAX_CELLS + 1)  # how many moves from now a cell may be entered
    cost: Ints = array(np.int32, MAX_CELLS + 1)
    arrival: Ints = array(np.int32, MAX_CELLS + 1)
    came_from: Ints = array(np.uint16, len(MOVES), MAX_CELLS + 1)  # by first move and cell
    queue: Ints = array(np.uint16, MAX_CELLS + 1)
    frontier: Heap


@compiled_once
def moves_to_food(board: Board, game: SnakeGame, search: Search, first_move: int) -> int:
    """The length of the cheapest route that starts with this move, by A*, or else NEVER."""
    # Food in a twin cell is safe only with a gap between head and tail: see `is_bait`.
    set_opening_times(board, game, search, int(food_in_twin(board, game)))
    for cell in range(board.width * board.height):
        search.cost[cell] = NEVER
    start = board.neighbour[game.head, first_move]
    if search.opens[start] > 1:
        return NEVER
    search.cost[start], search.arrival[start] = 0, 1
    search.came_from[first_move, start] = game.head
    search.frontier.size = 0
    push(search.frontier, start)
    while search.frontier.size:
        cell = pop_smallest(search.frontier) % MAX_CELLS
        if cell == game.food:
            return int(search.arrival[cell])
        extend_route(board, game, search, first_move, cell)
    return NEVER


@compiled
def extend_route(board: Board, game: SnakeGame, search: Search, first_move: int, cell: int) -> None:
    time = search.arrival[cell] + 1
    untried = exits = open_exits(board, search, cell, time)
    while untried:
        move = FIRST_MOVE[untried]
        untried &= untried - 1
        beyond = board.neighbour[cell, move]
        cost = search.cost[cell] + STEP_COST
        if search.tidy and exits != 1 << move:
            shut_until = pocket_opens(board, search, beyond, move, FIRST_MOVE[exits ^ 1 << move])
            cost += FORK_COST + POCKET_COST * max(0, min(shut_until, game.length) - time)
        if cost < search.cost[beyond]:
            search.cost[beyond], search.arrival[beyond] = cost, time
            search.came_from[first_move, beyond] = cell
            estimate = cost + STEP_COST * distance(board, beyond, game.food)
            push(search.frontier, estimate * MAX_CELLS + beyond)


@compiled
def pocket_opens(board: Board, search: Search, cell: int, move: int, side: int) -> int:
    """Driving up to the body or a wall shuts off the free street at the side. Until when?"""
    ahead = board.neighbour[cell, move]
    return int(max(search.opens[ahead], search.opens[board.neighbour[ahead, side]]))


@compiled_once
def moves_to_next_food(board: Board, game: SnakeGame, search: Search, first_move: int) -> float:
    """Follow the route just found, and eat. How far off is a free cell then, on average?"""
    route_length = search.arrival[game.food]
    length = game.length + 1
    set_opening_times(board, game, search, 1 - route_length)
    cell = game.food
    for behind in range(route_length):
        search.opens[cell] = length - behind
        cell = search.came_from[first_move, cell]
    free = board.floor - length
    found, total, _ = flood(board, search, game.food, 0, free)
    return (total + (free - found) * board.floor) / max(free, 1)


@compiled_once
def room_after(board: Board, game: SnakeGame, search: Search, move: int) -> int:
    """How many free cells this move leads to. All the floor, if it can get behind the tail."""
    set_opening_times(board, game, search, int(eats(board, game, move)))
    start = board.neighbour[game.head, move]
    if moves_until_free(game, start) == 1:
        return board.floor
    found, _, follows_tail = flood(board, search, start, 1, board.floor)
    return board.floor if follows_tail else 1 + found


@compiled_once
def flood(
    board: Board, search: Search, start: int, time: int, enough: int
) -> tuple[int, int, bool]:
    """Spread out a move at a time, until `enough` free cells are found. Returns their number, the
    sum of their arrival times, and whether the flood got into a cell that the body had left."""
    search.queue[0], search.opens[start] = start, NEVER
    done, queued, found, total, on_streets = 0, 1, 0, 0, search.on_streets
    while done < queued and found < enough:
        time += 1
        wave_end = queued
        while done < wave_end:
            cell = search.queue[done]
            done += 1
            for way in range(STREETS_PER_CELL if on_streets else len(MOVES)):
                beyond = board.street_ends[cell, way] if on_streets else board.neighbour[cell, way]
                opens = search.opens[beyond]
                search.opens[beyond] = NEVER if opens <= time else opens
                search.queue[queued] = beyond
                queued += opens <= time
                found += opens <= 0
                total += time * (opens <= 0)
    return found, total, queued > 1 + found


@compiled_once
def set_opening_times(board: Board, game: SnakeGame, search: Search, delay: int) -> None:
    for cell in range(board.width * board.height):
        wait = moves_until_free(game, cell)
        search.opens[cell] = wait + delay if wait > 0 else 0
    search.opens[WALL] = NEVER


@compiled
def open_exits(board: Board, search: Search, cell: int, time: int) -> int:
    exits = 0
    for move in range(len(MOVES)):
        exits |= (search.opens[board.neighbour[cell, move]] <= time) << move
    return exits & int(board.streets[cell]) if search.on_streets else exits


@compiled
def push(heap: Heap, item: int) -> None:
    heap.size += 1
    place = heap.size
    while place > 1 and heap.items[place >> 1] > item:
        heap.items[place] = heap.items[place >> 1]
        place >>= 1
    heap.items[place] = item


@compiled
def pop_smallest(heap: Heap) -> int:
    smallest, last = heap.items[1], heap.items[heap.size]
    heap.size -= 1
    place = 1
    while 2 * place <= heap.size:
        child = 2 * place + (heap.items[2 * place + 1] < heap.items[2 * place])
        if heap.items[child] >= last:
            break
        heap.items[place] = heap.items[child]
        place = child
    heap.items[place] = last
    return int(smallest)
