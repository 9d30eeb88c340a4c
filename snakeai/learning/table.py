"""Q-learning itself: the table, how a move is chosen, and how a value is updated.

A state is a row number and a move is a column. `table.values[state, move]` estimates all the
reward that will follow that move, with each later reward shrunk by another factor of gamma.
"""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice, pick_move, roll
from snakeai.jit.record import Floats, Ints, Record, array

MAX_STATES = 2**18  # rows that are never touched take no memory
MOVE_COUNT = 4
MOVES_BETWEEN_DECAYS = 1024


class Table(Record):
    alpha: float  # how far one update moves a value
    gamma: float  # what a reward one move later is worth now
    epsilon: float  # how often to try a random move
    first_alpha: float  # the schedule: alpha and epsilon decay from their first values
    final_alpha: float  # toward their final ones,
    first_epsilon: float
    final_epsilon: float
    half_life: int  # closing half of the gap in this many moves
    moves: int  # learned from so far
    games: int
    values: Floats = array(np.float64, MAX_STATES, MOVE_COUNT)
    visits: Ints = array(np.int64, MAX_STATES)


@compiled
def update(table: Table, state: int, move: int, reward: float, best_next: float) -> None:
    """Nudge a value toward the reward plus the best that can follow it."""
    target = reward + table.gamma * best_next
    table.values[state, move] += table.alpha * (target - table.values[state, move])
    count_move(table, state)


@compiled
def choose(table: Table, state: int, allowed: int, epsilon: float, dice: Dice) -> tuple[int, bool]:
    """Epsilon-greedy: mostly the best move, sometimes any. Also says if it was a random try."""
    if roll(dice) < epsilon:
        return pick_move(dice, allowed), True
    return pick_move(dice, best_moves(table, state, allowed)), False


@compiled
def best(table: Table, state: int, allowed: int) -> tuple[float, int]:
    """The highest value among the allowed moves, and the set of moves that have it."""
    highest, moves = -np.inf, 0
    for move in range(MOVE_COUNT):
        if allowed >> move & 1:
            value = table.values[state, move]
            if value > highest:
                highest, moves = value, 1 << move
            elif value == highest:
                moves |= 1 << move
    return highest, moves


@compiled
def best_value(table: Table, state: int, allowed: int) -> float:
    return best(table, state, allowed)[0]


@compiled
def best_moves(table: Table, state: int, allowed: int) -> int:
    return best(table, state, allowed)[1]


@compiled
def count_move(table: Table, state: int) -> None:
    table.visits[state] += 1
    table.moves += 1
    if table.moves % MOVES_BETWEEN_DECAYS == 0:
        follow_schedule(table)


@compiled
def follow_schedule(table: Table) -> None:
    """Big steps and many random tries learn fast. Small and few let the values settle."""
    half_lives = (table.moves - table.moves % MOVES_BETWEEN_DECAYS) / table.half_life
    done = 1 - 0.5**half_lives
    table.alpha = table.first_alpha + done * (table.final_alpha - table.first_alpha)
    table.epsilon = table.first_epsilon + done * (table.final_epsilon - table.first_epsilon)


def known_states(table: Table, state_count: int) -> Ints:
    """The states whose rows hold anything."""
    return np.flatnonzero((table.visits[:state_count] > 0) | table.values[:state_count].any(axis=1))
