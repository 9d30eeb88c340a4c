"""Where the snake could get to, on the board as it is. The tail's cell counts as free."""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Ints, Record, array
from snakeai.moves import MOVES
from snakeai.snake.board import MAX_CELLS, Board
from snakeai.snake.rules import SnakeGame, is_in_the_way, kills, tail

NOWHERE = -1  # as a goal, it lets a flood run until it has filled its room


class Flood(Record):
    """A breadth-first search. Each counts its steps from a higher number than the last did, so
    that no marks need wiping."""

    first_step: int
    step_at: Ints = array(np.int64, MAX_CELLS + 1)  # by cell
    queue: Ints = array(np.uint16, MAX_CELLS + 1)


@compiled_once
def spread(board: Board, game: SnakeGame, flood: Flood, start: int, goal: int) -> int:
    """Spread over free cells until the goal is touched. Gives how many were reached."""
    first_step = flood.first_step = flood.first_step + MAX_CELLS + 1
    flood.queue[0], flood.step_at[start] = start, first_step
    done, queued = 0, 1
    while done < queued and start != goal:
        cell = flood.queue[done]
        done += 1
        step = flood.step_at[cell] + 1
        for move in range(len(MOVES)):
            beyond = board.neighbour[cell, move]
            if beyond == goal:
                flood.step_at[beyond] = step
                return queued
            step_before = flood.step_at[beyond]
            # No `if`, because the processor cannot guess which cells are new.
            is_new = (step_before < first_step) & (not is_in_the_way(game, beyond))
            flood.step_at[beyond] = step if is_new else step_before
            flood.queue[queued] = beyond
            queued += is_new
    return queued


@compiled
def steps_to(flood: Flood, cell: int) -> int:
    """From the start of the last flood. Below 0 if that did not get there."""
    return int(flood.step_at[cell]) - flood.first_step


@compiled
def room(board: Board, game: SnakeGame, flood: Flood, move: int) -> int:
    """How many free cells can be reached from the one that the move enters, itself included."""
    if kills(board, game, move):
        return 0
    return spread(board, game, flood, board.neighbour[game.head, move], NOWHERE)


@compiled
def reaches_tail(board: Board, game: SnakeGame, flood: Flood, move: int) -> bool:
    return steps_by(board, game, flood, move, tail(game)) > 0


@compiled
def steps_to_food(board: Board, game: SnakeGame, flood: Flood, move: int) -> int:
    return steps_by(board, game, flood, move, game.food)


@compiled
def steps_by(board: Board, game: SnakeGame, flood: Flood, move: int, goal: int) -> int:
    """The length of the shortest way that starts with this move, or 0 if there is none."""
    if kills(board, game, move):
        return 0
    spread(board, game, flood, board.neighbour[game.head, move], goal)
    return max(0, 1 + steps_to(flood, goal))
