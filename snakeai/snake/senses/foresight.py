"""Which moves are safest, and, where there are two, how near each leaves this food and the next.

The nearer way to this food often leaves the next one farther off. The state says so, and says what
the trade would cost. Which trades are worth making is for the table to learn, from `judge`.
"""

import itertools
from collections.abc import Mapping

import numpy as np

from snakeai.compiler import compiled
from snakeai.learning.settings import Settings
from snakeai.moves import MOVES, NAMES, SET_NAMES, moves_in
from snakeai.record import Floats, Ints, Record, array
from snakeai.snake.board import Board
from snakeai.snake.rules import Game, eats, kills
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Reward, Senses, listed
from snakeai.snake.senses.search import (
    FIRST_MOVE,
    NEVER,
    Search,
    moves_to_food,
    moves_to_next_food,
    room_after,
)
from snakeai.snake.streets import lies_along_streets, street_moves

# The price of a trade: moves added on the way to this food, for each move saved on the next.
PRICES = {"low": "under 0.5", "middling": "0.5 to 1.75", "high": "over 1.75"}
PRICE_STEPS = (0.5, 1.75)
NEXT_FOOD_WEIGHT = 1.75  # more than 1, because what delays the next food delays later ones too

# Moves without food, for each cell of floor. Looking ahead can put off a meal for ever.
HUNGRY = 1  # it stops looking past this food
DESPERATE = 2  # off the streets, it stops minding dead ends

GOOD_WAY, ATE, LONG_WAY, RISKED, DIED = range(5)
REWARDS = (
    Reward(1, "Took a safe, short way"),
    Reward(2, "Ate the food"),
    Reward(-3, "Took the longer way"),
    Reward(-5, "Passed up a safer move"),
    Reward(-10, "Died"),
)


class Notes(Record):
    safest: int  # a set of at most two moves
    this_food: Ints = array(np.int64, len(MOVES))  # moves to the food, by first move
    next_food: Floats = array(np.float64, len(MOVES))  # and on from there to the next, on average
    search: Search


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


@compiled
def read(board: Board, game: Game, notes: Notes) -> int:
    notes.safest = safest_moves(board, game, notes.search)
    now = later = price = 0
    if has_choice(notes):
        measure(board, game, notes)
        now, later, price = compare(notes)
    outlook = OUTLOOK_NUMBER[notes.safest, now, later, price]
    return int(classic.read(board, game, notes) * OUTLOOK_COUNT + outlook)


@compiled
def safest_moves(board: Board, game: Game, search: Search) -> int:
    """Along the streets, any free street is safe. Off them, the safest moves leave the most room,
    and among those, a street is the way back to safety."""
    streets = street_moves(board, game)
    if streets and lies_along_streets(game):
        search.on_streets = True
        return streets
    search.on_streets = False
    desperate = hunger(board, game) >= DESPERATE
    roomiest, most_room = 0, 1
    for move in range(len(MOVES)):
        if not kills(board, game, move):
            room = 1 if desperate else room_after(board, game, search, move)
            if room > most_room:
                roomiest, most_room = 0, room
            roomiest |= (room == most_room) << move
    search.on_streets = roomiest & streets != 0 and not desperate
    return roomiest & streets if search.on_streets else roomiest


@compiled
def measure(board: Board, game: Game, notes: Notes) -> None:
    """Measure each of the safest moves. Of three, keep the two that are nearer this food."""
    search, looks_ahead = notes.search, hunger(board, game) < HUNGRY
    search.tidy = looks_ahead and search.on_streets
    measured, farthest = 0, FIRST_MOVE[notes.safest]
    for move in range(len(MOVES)):
        if notes.safest >> move & 1:
            notes.this_food[move] = moves_to_food(board, game, search, move)
            notes.next_food[move] = 0
            if looks_ahead and notes.this_food[move] != NEVER:
                notes.next_food[move] = moves_to_next_food(board, game, search, move)
            if notes.this_food[move] > notes.this_food[farthest]:
                farthest = move
            measured += 1
    if measured > 2:
        notes.safest ^= 1 << farthest


@compiled
def compare(notes: Notes) -> tuple[int, int, int]:
    """Which move is nearer this food, which is nearer the next, and the price if they differ.
    A tie on one count goes to the winner of the other."""
    one = FIRST_MOVE[notes.safest]
    other = other_move(notes, one)
    gap_now = notes.this_food[one] - notes.this_food[other]
    gap_later = notes.next_food[one] - notes.next_food[other]
    if gap_now * gap_later >= 0:
        nearer = one if gap_now + gap_later <= 0 else other
        return nearer, nearer, 0
    price = 0
    for step in PRICE_STEPS:
        price += abs(gap_now) > step * abs(gap_later)
    return (one, other, price) if gap_now < 0 else (other, one, price)


@compiled
def judge(board: Board, game: Game, notes: Notes, move: int) -> int:
    if kills(board, game, move):
        return DIED
    if not notes.safest >> move & 1:
        return RISKED
    if has_choice(notes) and way_length(notes, move) > way_length(notes, other_move(notes, move)):
        return LONG_WAY
    return ATE if eats(board, game, move) else GOOD_WAY


@compiled
def way_length(notes: Notes, move: int) -> float:
    return float(notes.this_food[move] + NEXT_FOOD_WEIGHT * notes.next_food[move])


@compiled
def has_choice(notes: Notes) -> bool:
    return notes.safest & (notes.safest - 1) != 0


@compiled
def other_move(notes: Notes, move: int) -> int:
    return int(FIRST_MOVE[notes.safest ^ 1 << move])


@compiled
def hunger(board: Board, game: Game) -> int:
    return (game.clock - game.last_meal) // board.floor


def routes(board: Board, game: Game, notes: Notes) -> dict[int, list[int]]:
    """The routes that `read` measured, from beside the head to the food."""

    def route(move: int) -> list[int]:
        cells = [game.food]
        for _ in range(notes.this_food[move] - 1):
            cells.append(int(notes.search.came_from[move, cells[-1]]))
        return cells[::-1]

    measured = moves_in(notes.safest) if has_choice(notes) else []
    return {move: route(move) for move in measured if notes.this_food[move] != NEVER}


def describe(facts: Mapping[str, str]) -> str:
    safest = facts["safest"]
    sentences = [
        classic.describe(facts),
        "Every move kills." if safest == "none" else f"Safest: {listed(safest)}.",
    ]
    if "price" in facts:
        sentences.append(
            f"{facts['this'].capitalize()} is nearer this food, {facts['next']} the next: "
            f"{PRICES[facts['price']]} moves more now for each saved later."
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
    notes=Notes,
    sees_danger=True,
    sees_streets=True,
    paths=routes,
)
