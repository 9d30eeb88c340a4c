"""Seeded random numbers that are cheap in machine code (the SplitMix64 generator)."""

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Bits, Record, lookup
from snakeai.moves import ALL_MOVES, MOVES, moves_in

STRIDE = 0x9E3779B97F4A7C15
ALL_BITS = 2**64 - 1  # machine code drops the overflow by itself, but Python must be told
MEMBER_COUNT = lookup([len(moves_in(moves)) for moves in range(ALL_MOVES + 1)])
MEMBERS = lookup([[*moves_in(moves), *MOVES][:4] for moves in range(ALL_MOVES + 1)])


class Dice(Record):
    bits: Bits


@compiled
def scramble(bits: int) -> int:
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & ALL_BITS
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & ALL_BITS
    return bits ^ bits >> 31


@compiled
def seed_dice(dice: Dice, seed: int, stream: int) -> None:
    """One seed gives any number of unrelated streams."""
    dice.bits = seed + STRIDE & ALL_BITS
    dice.bits = scramble(dice.bits) + stream & ALL_BITS
    dice.bits = scramble(dice.bits)


@compiled
def roll(dice: Dice) -> float:
    """A number from 0 up to, but not including, 1."""
    dice.bits = dice.bits + STRIDE & ALL_BITS
    return (scramble(dice.bits) >> 11) / 2**53


@compiled
def roll_below(dice: Dice, limit: int) -> int:
    return int(roll(dice) * limit)


@compiled
def pick_move(dice: Dice, moves: int) -> int:
    """Any one of a set of moves."""
    count = MEMBER_COUNT[moves]
    return int(MEMBERS[moves, 0 if count == 1 else roll_below(dice, count)])
