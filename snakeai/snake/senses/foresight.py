"""Which moves are safest, and, where there are two, how near each leaves this food and the next.

The nearer way to this food often leaves the next one farther off. The state says so, and says what
the trade would cost. Which trades are worth making is for the table to learn, from `judge`.
"""

import itertools
from collections.abc import Mapping

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.learning.settings import Settings
from snakeai.moves import MOVES, NAMES, SET_NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import Game, eats, kills
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Reward, Senses, listed
from snakeai.snake.senses.search import FIRST_MOVE
from snakeai.snake.senses.survey import (
    Survey,
    has_choice,
    measure,
    other_move,
    routes,
    safest_moves,
)

# The price of a trade: moves added on the way to this food, for each move saved on the next.
LOW_PRICE, HIGH_PRICE = 0.5, 1.75
PRICES = ("low", "middling", "high")
NEXT_FOOD_WEIGHT = 1.75  # more than 1, because what delays the next food delays later ones too

# Good moves pay and bad ones cost, so a move never tried, still at zero, ranks between the two.
GOOD_WAY, ATE, LONG_WAY, RISKED, DIED = range(5)
REWARDS = (
    Reward(1, "Took a safe, short way"),
    Reward(2, "Ate the food"),
    Reward(-3, "Took the longer way"),
    Reward(-5, "Passed up the safest moves"),
    Reward(-10, "Died"),
)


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
OUTLOOK_COUNT = len(OUTLOOKS)
OUTLOOK_NUMBER = np.zeros((len(SET_NAMES), len(MOVES), len(MOVES), len(PRICES)), np.uint8)
OUTLOOK_NUMBER[*zip(*OUTLOOKS, strict=True)] = range(OUTLOOK_COUNT)
STATES = [f"{state} {outlook}" for state in classic.STATES for outlook in OUTLOOKS.values()]


@compiled_once
def read(board: Board, game: Game, survey: Survey) -> int:
    survey.safest = safest_moves(board, game, survey.search)
    now = later = price = 0
    if has_choice(survey):
        measure(board, game, survey)
        now, later, price = compare(survey)
    outlook = OUTLOOK_NUMBER[survey.safest, now, later, price]
    return int(classic.read(board, game, survey) * OUTLOOK_COUNT + outlook)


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
def judge(board: Board, game: Game, survey: Survey, move: int) -> int:
    if kills(board, game, move):
        return DIED
    if not survey.safest >> move & 1:
        return RISKED
    if has_choice(survey) and is_longer(survey, move, other_move(survey, move)):
        return LONG_WAY
    return ATE if eats(board, game, move) else GOOD_WAY


@compiled
def is_longer(survey: Survey, move: int, other: int) -> bool:
    gap_now, gap_later = gaps(survey, move, other)
    return gap_now + NEXT_FOOD_WEIGHT * gap_later > 0


@compiled
def gaps(survey: Survey, move: int, other: int) -> tuple[int, float]:
    """How much farther than the other this move leaves this food, and the next."""
    now, later = survey.this_food, survey.next_food
    return now[move] - now[other], later[move] - later[other]


def describe(facts: Mapping[str, str]) -> str:
    safest = facts["safest"]
    sentences = [
        classic.describe(facts),
        "Every move kills." if safest == "none" else f"Safest: {listed(safest)}.",
    ]
    if "price" in facts:
        sentences.append(
            f"{facts['this'].capitalize()} is nearer this food, {facts['next']} the next, "
            f"at a {facts['price']} price in extra moves."
        )
    elif "this" in facts:
        sentences.append(f"{facts['this'].capitalize()} is nearest both this food and the next.")
    return " ".join(sentences)


SENSES = Senses(
    name="foresight",
    summary="the safest moves, and how near each leaves this food and the next",
    states=STATES,
    read=read,
    judge=judge,
    rewards=REWARDS,
    describe=describe,
    settings=Settings(
        alpha=0.2,
        gamma=0.5,
        epsilon=0.2,
        final_alpha=0.05,
        final_epsilon=0,
        half_life=50_000,
    ),
    training_moves=6_000_000,
    shipped="q.json",
    notes=Survey,
    sees_danger=True,
    sees_streets=True,
    paths=routes,
)
