"""The block that `foresight` adds: which moves are safest and, where there are two, how near each
leaves this food and the next. It finds out with the searches of routes.py.

The nearer way to this food often leaves the next one farther off. The state says so, and says what
the trade would cost. Which trades are worth making is for the table to learn, from its rewards.
"""

import itertools
from collections.abc import Sequence

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Floats, Ints, Record, array, lookup
from snakeai.moves import CLOCKWISE, MOVES, NAMES, SET_NAMES, TURNED_SETS, moves_in
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame, kills
from snakeai.snake.senses.base import Block
from snakeai.snake.senses.routes import (
    FIRST_MOVE,
    NEVER,
    Search,
    moves_to_food,
    moves_to_next_food,
    room_after,
)
from snakeai.snake.streets import lies_along_streets, street_moves

# Moves without food, for each cell of floor. Looking ahead can put off a meal for ever.
HUNGRY = 1  # it stops looking past this food
DESPERATE = 2  # off the streets, it stops minding dead ends

# The price of a trade: moves added on the way to this food, for each move saved on the next.
LOW_PRICE, HIGH_PRICE = 0.5, 1.75
PRICES = ("low", "middling", "high")
NEXT_FOOD_WEIGHT = 1.75  # more than 1, because what delays the next food delays later ones too


class Survey(Record):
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


@compiled_once
def safest_moves(board: Board, game: SnakeGame, search: Search) -> int:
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


@compiled_once
def measure(board: Board, game: SnakeGame, survey: Survey) -> None:
    """Measure each of the safest moves. Of three, keep the two that are nearer this food."""
    search, looks_ahead = survey.search, hunger(board, game) < HUNGRY
    search.tidy = looks_ahead and search.on_streets
    measured, farthest = 0, FIRST_MOVE[survey.safest]
    for move in range(len(MOVES)):
        if survey.safest >> move & 1:
            survey.this_food[move] = moves_to_food(board, game, search, move)
            survey.next_food[move] = 0
            if looks_ahead and survey.this_food[move] != NEVER:
                survey.next_food[move] = moves_to_next_food(board, game, search, move)
            if survey.this_food[move] > survey.this_food[farthest]:
                farthest = move
            measured += 1
    if measured > 2:
        survey.safest ^= 1 << farthest


@compiled
def has_choice(survey: Survey) -> bool:
    return survey.safest & (survey.safest - 1) != 0


@compiled
def other_move(survey: Survey, move: int) -> int:
    return int(FIRST_MOVE[survey.safest ^ 1 << move])


@compiled
def hunger(board: Board, game: SnakeGame) -> int:
    return (game.clock - game.last_meal) // board.floor


def routes(board: Board, game: SnakeGame, survey: Survey) -> dict[int, list[int]]:
    """The routes that were measured, from beside the head to the food."""

    def route(move: int) -> list[int]:
        cells, came_from = [game.food], survey.search.came_from[move].data
        for _ in range(survey.this_food[move] - 1):
            cells.append(came_from[cells[-1]])
        return cells[::-1]

    measured = moves_in(survey.safest) if has_choice(survey) else []
    return {move: route(move) for move in measured if survey.this_food[move] != NEVER}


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
