"""Seeded random numbers that are cheap in compiled code (the SplitMix64 generator)."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record
from snakeai.moves import ALL_MOVES, MOVES, moves_in

STRIDE = np.uint64(0x9E3779B97F4A7C15)
MEMBER_COUNT = np.array([len(moves_in(moves)) for moves in range(ALL_MOVES + 1)], np.uint8)
MEMBERS = np.array([[*moves_in(moves), *MOVES][:4] for moves in range(ALL_MOVES + 1)], np.uint8)


class Dice(Record):
    state: int


@compiled
def scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@compiled
def seed_dice(dice: Dice, seed: int, stream: int) -> None:
    """One seed gives any number of unrelated streams."""
    dice.state = int(scramble(scramble(np.uint64(seed) + STRIDE) + np.uint64(stream)))


@compiled
def roll(dice: Dice) -> float:
    """A number from 0 up to, but not including, 1."""
    bits = np.uint64(dice.state) + STRIDE
    dice.state = int(bits)
    return float(np.int64(scramble(bits) >> np.uint64(11))) / 2**53


@compiled
def roll_below(dice: Dice, limit: int) -> int:
    return int(roll(dice) * limit)


@compiled
def pick_move(dice: Dice, moves: int) -> int:
    """Any one of a set of moves."""
    count = MEMBER_COUNT[moves]
    return int(MEMBERS[moves, 0 if count == 1 else roll_below(dice, count)])
