"""The Q-table, and the one update that every method makes to it.

A state is a row number and a move is a column. `table.values[state, move]` estimates all the
reward that will follow that move, with each later reward shrunk by another factor of gamma.
"""

import math

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Callback, Floats, Ints, Record, array, call
from snakeai.learning.journal import Journal, Update, note_update
from snakeai.limits import MAX_STATES

STRANGER = MAX_STATES  # one more row, never learned, for a state that has none of its own
MOVE_COUNT = 4
MOVES_BETWEEN_DECAYS = 1024


class Decay(Record):
    first: float
    final: float


class Schedule(Record):
    """Big steps and much exploring learn fast. Small steps and little let the values settle."""

    half_life: int  # in this many moves, each value closes half the gap to its final one
    alpha: Decay
    epsilon: Decay
    temperature: Decay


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
    waiting: Ints = array(np.int32, MAX_STATES + 1, MOVE_COUNT)  # of those tries, for `own_alpha`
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
        value = table.values[state, move]
        if allowed >> move & 1:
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
    """A user's alpha counts a move's tries up to this one. Later ones may be waiting their turn."""
    if not table.own_alpha:
        return table.alpha
    table.waiting[state, move] = later = max(0, table.waiting[state, move] - 1)
    return call(table.own_alpha, (max(1, table.tries[state, move] - later),))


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
    if table.own_alpha:
        table.waiting[state, move] += 1
    table.allowed[state] |= allowed
    table.moves += 1
    table.games += was_last


@compiled_once
def follow_schedule(table: QTable) -> None:
    moves, schedule = table.moves - table.moves % MOVES_BETWEEN_DECAYS, table.schedule
    done = 1 - 0.5 ** (moves / schedule.half_life)
    table.alpha = part_way(schedule.alpha, done)
    table.epsilon = part_way(schedule.epsilon, done)
    table.temperature = part_way(schedule.temperature, done)


@compiled
def part_way(decay: Decay, done: float) -> float:
    return decay.first + done * (decay.final - decay.first)
