"""Policies: who picks the move. A table does, and explores while it is learning."""

import math

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.dice import Dice, pick_move, roll
from snakeai.jit.record import Callback, Floats, Index, Record, array, call
from snakeai.learning.table import MOVE_COUNT, QTable, best, best_moves


class Policy(Record):
    learning: bool  # when off, it always takes the best move and the table never changes
    explored: bool  # whether chance, not the highest value, picked the last move
    has_plan: bool  # the next move is settled: by a player, or early so that a screen can show it
    plan: Index
    totals: Floats = array(np.float64, MOVE_COUNT)  # scratch paper for softmax

    def choose(self, table: QTable, state: int, allowed: int, dice: Dice) -> int:
        if self.has_plan:
            self.has_plan = False
            return self.plan
        return self.pick(table, state, allowed, dice)

    def pick(self, table: QTable, state: int, allowed: int, dice: Dice) -> int:
        self.explored = False
        if not self.learning:
            return greedy(table, state, allowed, dice)
        if table.softmax:
            return softmax(self, table, state, allowed, dice)
        return epsilon_greedy(self, table, state, allowed, dice)


class Bot(Policy):
    """A user's function picks the move, and no table has a say."""

    function: Callback

    def pick(self, table: QTable, state: int, allowed: int, dice: Dice) -> int:
        return int(call(self.function, ()))


@compiled
def greedy(table: QTable, state: int, allowed: int, dice: Dice) -> int:
    """The move with the highest value. Chance breaks a tie."""
    return pick_move(dice, best_moves(table, state, allowed))


@compiled
def epsilon_greedy(policy: Policy, table: QTable, state: int, allowed: int, dice: Dice) -> int:
    """Mostly the best move, sometimes any."""
    if roll(dice) < table.epsilon:
        policy.explored = True
        return pick_move(dice, allowed)
    return greedy(table, state, allowed, dice)


@compiled
def softmax(policy: Policy, table: QTable, state: int, allowed: int, dice: Dice) -> int:
    """Better moves are likelier: each one's chance goes with exp(value / temperature)."""
    if table.temperature == 0:
        return greedy(table, state, allowed, dice)
    highest, favourites = best(table, state, allowed)
    total = 0.0
    for move in range(MOVE_COUNT):
        if favourites >> move & 1:
            total += 1
        elif allowed >> move & 1:
            total += math.exp((table.values[state, move] - highest) / table.temperature)
        policy.totals[move] = total
    draw = roll(dice) * total  # the move is the number of running totals that this reaches
    move = (draw >= policy.totals[0]) + (draw >= policy.totals[1]) + (draw >= policy.totals[2])
    policy.explored = not favourites >> move & 1
    return int(move)
