"""The rules of the maze: what comes of a move, and what it pays.

Rock leaves you where you are. Treasure or a beast ends the round, and you start again. On a
slippery floor, a move may go to one side or the other instead.
"""

import functools
from numbers import Real
from typing import NamedTuple

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.record import Floats, Ints, lookup
from snakeai.limits import MAX_CAVE_SIDE
from snakeai.maze.cave import BEAST, ROCK, TREASURE, Cave
from snakeai.moves import DOWN, LEFT, MOVES, RIGHT, UP

MAX_ROOMS = (MAX_CAVE_SIDE + 2) ** 2
WALKED, HIT_ROCK, FOUND_TREASURE, MET_BEAST = range(4)
EVENTS = {ROCK: HIT_ROCK, TREASURE: FOUND_TREASURE, BEAST: MET_BEAST}  # of entering such a room
SIDEWAYS = lookup([(LEFT, RIGHT), (LEFT, RIGHT), (UP, DOWN), (UP, DOWN)])  # by move
LONGEST_ROUND = 1_000_000  # an autopilot that cannot learn, at alpha 0 say, is sent back


class MazeRewards(NamedTuple):
    """By event."""

    move: float
    rock: float
    treasure: float
    beast: float


CLASSROOM_REWARDS = MazeRewards(move=-0.1, rock=-0.2, treasure=0.5, beast=-0.5)


@functools.lru_cache(maxsize=4)  # a run asks before every round
def textbook_rewards(gamma: float) -> MazeRewards:
    """The beast must cost more than wandering for ever, or a long cave's best path would end there.
    At ten times that, one meeting is warning enough at the usual alpha."""
    wandering = CLASSROOM_REWARDS.move / max(1 - gamma, 1 / MAX_ROOMS)
    return CLASSROOM_REWARDS._replace(beast=min(CLASSROOM_REWARDS.beast, 10 * wandering))


def outcomes(cave: Cave) -> tuple[Ints, Ints]:
    """The room that one ends up in, and the event, by room and by the way that one really goes."""
    rooms = np.arange(len(cave.symbols))[:, None]
    ahead = (rooms + np.array([cave.beyond(0, way) for way in MOVES], int)) % len(rooms)
    events = np.array([EVENTS.get(symbol, WALKED) for symbol in cave.symbols])[ahead]
    return np.where(events == HIT_ROCK, rooms, ahead), events


def chances(slip: float) -> Floats:
    """Of going each way, by move and way."""
    chance = np.eye(len(MOVES)) * (1 - slip)
    for move in MOVES:
        chance[move, SIDEWAYS[move]] = slip / 2
    return chance


def checked_slip(slip: object) -> float:
    if not (isinstance(slip, Real) and 0 <= float(slip) <= 1):
        raise SnakeError(f"slip is {slip!r:.40}, but it must be a chance from 0 to 1")
    return float(slip)
