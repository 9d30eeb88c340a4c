"""Which moves are safest, and, where there are two, how near each leaves this food and the next.

The nearer way to this food often leaves the next one farther off. The state says so, and says what
the trade would cost. Which trades are worth making is for the table to learn, from its rewards.
"""

import itertools
from collections.abc import Sequence

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import lookup
from snakeai.moves import CLOCKWISE, MOVES, NAMES, SET_NAMES, TURNED_SETS, moves_in
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Block
from snakeai.snake.senses.foresight.search import FIRST_MOVE
from snakeai.snake.senses.foresight.survey import (
    Survey,
    has_choice,
    measure,
    other_move,
    safest_moves,
)

# The price of a trade: moves added on the way to this food, for each move saved on the next.
LOW_PRICE, HIGH_PRICE = 0.5, 1.75
PRICES = ("low", "middling", "high")
NEXT_FOOD_WEIGHT = 1.75  # more than 1, because what delays the next food delays later ones too


def _list_outlooks() -> dict[tuple[int, int, int, int], str]:
    """Every (safest, nearer this food, nearer the next, price) that can occur, with its name."""
    outlooks = {(0, 0, 0, 0): "safest=none"}
    outlooks |= {(1 << move, 0, 0, 0): f"safest={NAMES[move]}" for move in MOVES}
    for one, other in itertools.permutations(MOVES, 2):
        safest = 1 << one | 1 << other
        name = f"safest={SET_NAMES[safest]} this={NAMES[one]}"
        outlooks[safest, one, one, 0] = f"{name} next={NAMES[one]}"
        for price, word in enumerate(PRICES):
            outlooks[safest, one, other, price] = f"{name} next={NAMES[other]} price={word}"
    return outlooks


OUTLOOKS = _list_outlooks()
OUTLOOK_NUMBER = lookup(np.zeros((len(SET_NAMES), len(MOVES), len(MOVES), len(PRICES))))
OUTLOOK_NUMBER[*zip(*OUTLOOKS, strict=True)] = range(len(OUTLOOKS))


class Outlook(Block):
    readings = tuple(OUTLOOKS.values())

    survey: Survey

    def read(self, board: Board, game: SnakeGame) -> int:
        return outlook_of(board, game, self.survey)

    @classmethod
    def turned(cls) -> Sequence[int]:
        def turned(safest: int, now: int, later: int, price: int) -> tuple[int, int, int, int]:
            if len(moves_in(safest)) > 1:
                now, later = CLOCKWISE[now], CLOCKWISE[later]
            return TURNED_SETS[safest], now, later, price

        return [OUTLOOK_NUMBER[turned(*outlook)] for outlook in OUTLOOKS]


@compiled_once
def outlook_of(board: Board, game: SnakeGame, survey: Survey) -> int:
    survey.safest = safest_moves(board, game, survey.search)
    now = later = price = 0
    if has_choice(survey):
        measure(board, game, survey)
        now, later, price = compare(survey)
    return int(OUTLOOK_NUMBER[survey.safest, now, later, price])


@compiled
def compare(survey: Survey) -> tuple[int, int, int]:
    """Which move is nearer this food, which is nearer the next, and the price if they differ.
    A tie on one count goes to the winner of the other."""
    one = FIRST_MOVE[survey.safest]
    other = other_move(survey, one)
    gap_now, gap_later = gaps(survey, one, other)
    if gap_now * gap_later >= 0:
        nearer = one if gap_now + gap_later <= 0 else other
        return nearer, nearer, 0
    moves_per_move_saved = -gap_now / gap_later
    price = (moves_per_move_saved > LOW_PRICE) + (moves_per_move_saved > HIGH_PRICE)
    return (one, other, price) if gap_now < 0 else (other, one, price)


@compiled
def is_longer_way(survey: Survey, move: int) -> bool:
    """Whether the other of two safest moves would have been the better trade."""
    if not has_choice(survey):
        return False
    gap_now, gap_later = gaps(survey, move, other_move(survey, move))
    return gap_now + NEXT_FOOD_WEIGHT * gap_later > 0


@compiled
def gaps(survey: Survey, move: int, other: int) -> tuple[int, float]:
    """How much farther than the other this move leaves this food, and the next."""
    now, later = survey.this_food, survey.next_food
    return now[move] - now[other], later[move] - later[other]
