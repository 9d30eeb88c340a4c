"""What the foresight senses find out before each move: which moves are safest, and how far off
each of them leaves this food and the next."""

import numpy as np

from snakeai.jit.compiler import compiled, compiled_once
from snakeai.jit.record import Floats, Ints, Record, array
from snakeai.moves import MOVES, moves_in
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame, kills
from snakeai.snake.senses.foresight.search import (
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


class Survey(Record):
    safest: int  # a set of at most two moves
    this_food: Ints = array(np.int64, len(MOVES))  # moves to the food, by first move
    next_food: Floats = array(np.float64, len(MOVES))  # and on from there to the next, on average
    search: Search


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
