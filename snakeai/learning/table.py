"""The Q-table, and the one update that every method makes to it.

A state is a row number and a move is a column. `table.values[state, move]` estimates all the
reward that will follow that move, with each later reward shrunk by another factor of gamma.
"""

import math

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Callback, Floats, Ints, Record, array, call
from snakeai.learning.journal import Journal, Update, note_update
from snakeai.learning.schedule import Schedule, value_after
from snakeai.limits import MAX_STATES

STRANGER = MAX_STATES  # one more row, never learned, for a state that has none of its own
MOVE_COUNT = 4
MOVES_BETWEEN_DECAYS = 1024


class QTable(Record):
    alpha: float  # how far one update moves a value
    gamma: float  # what a reward one move later is worth now
    epsilon: float  # how often to try a random move
    softmax: bool  # whether to explore by temperature instead
    temperature: float
    lambda_: float  # for Q(lambda): how far back credit flows
    planning: int  # for Dyna-Q: replays for each real move
    own_alpha: Callback  # a user's function of a move's tries, in place of `alpha`
    schedule: Schedule
    moves: int  # learned from so far
    games: int
    has_twins: bool
    journal: Journal
    values: Floats = array(np.float64, MAX_STATES + 1, MOVE_COUNT)
    tries: Ints = array(np.int64, MAX_STATES + 1, MOVE_COUNT)  # how often each move was made
    visits: Ints = array(np.int64, MAX_STATES + 1)
    allowed: Ints = array(np.uint8, MAX_STATES + 1)  # the moves that each state has ever allowed
    twins: Ints = array(np.uint32, MAX_STATES, MOVE_COUNT, 3)  # where else a value stands


@compiled
def update(table: QTable, state: int, move: int, reward: float, future: float) -> float:
    """Nudge a value toward its target: the reward, plus what the future is worth after it.
    The methods differ only in what they take that future to be. Gives the target."""
    old, alpha = table.values[state, move], step_size(table, state, move)
    target = reward + table.gamma * future
    new = old + alpha * (target - old)
    set_value(table, state, move, new)
    note_update(table.journal, Update(state, move, reward, future, alpha, old, new))
    return target


@compiled
def best(table: QTable, state: int, allowed: int) -> tuple[float, int]:
    """The highest value among the allowed moves, and the set of moves that have it."""
    highest, moves = -math.inf, 0
    for move in range(MOVE_COUNT):
        if allowed >> move & 1:
            value = table.values[state, move]
            if value > highest:
                highest, moves = value, 1 << move
            elif value == highest:
                moves |= 1 << move
    return highest, moves


@compiled
def best_value(table: QTable, state: int, allowed: int) -> float:
    return best(table, state, allowed)[0]


@compiled
def best_moves(table: QTable, state: int, allowed: int) -> int:
    return best(table, state, allowed)[1]


@compiled
def step_size(table: QTable, state: int, move: int) -> float:
    if table.own_alpha:
        return call(table.own_alpha, (table.tries[state, move] + 1,))
    return table.alpha


@compiled
def set_value(table: QTable, state: int, move: int, value: float) -> None:
    table.values[state, move] = value
    if table.has_twins:  # the same situation, turned round
        for turn in range(3):
            twin = table.twins[state, move, turn]
            table.values[twin // MOVE_COUNT, twin % MOVE_COUNT] = value


@compiled
def count_move(table: QTable, state: int, move: int, allowed: int, was_last: bool) -> None:
    table.visits[state] += 1
    table.tries[state, move] += 1
    table.allowed[state] |= allowed
    table.moves += 1
    table.games += was_last
    if table.moves % MOVES_BETWEEN_DECAYS == 0:
        follow_schedule(table)


@compiled_once
def follow_schedule(table: QTable) -> None:
    moves, schedule = table.moves - table.moves % MOVES_BETWEEN_DECAYS, table.schedule
    table.alpha = value_after(schedule, schedule.alpha, moves)
    table.epsilon = value_after(schedule, schedule.epsilon, moves)
    table.temperature = value_after(schedule, schedule.temperature, moves)
