"""The rules of the maze: what comes of a move, and what it pays.

Rock leaves you where you are. Treasure or a beast ends the round, and you start again.
"""

from snakeai.limits import MAX_CAVE_SIDE
from snakeai.maze.cave import BEAST, ROCK, TREASURE

MAX_ROOMS = (MAX_CAVE_SIDE + 2) ** 2
WALKED, HIT_ROCK, FOUND_TREASURE, MET_BEAST = range(4)
EVENTS = {ROCK: HIT_ROCK, TREASURE: FOUND_TREASURE, BEAST: MET_BEAST}  # of entering such a room
CLASSROOM_REWARDS = (-0.1, -0.2, 0.5, -0.5)  # by event
LONGEST_ROUND = 1_000_000  # an autopilot that cannot learn, at alpha 0 say, is sent back


def textbook_rewards(gamma: float) -> tuple[float, ...]:
    """The beast must cost more than wandering for ever, or a long cave's best path would end there.
    At ten times that, one meeting is warning enough at the usual alpha."""
    wandering = CLASSROOM_REWARDS[WALKED] / max(1 - gamma, 1 / MAX_ROOMS)
    return *CLASSROOM_REWARDS[:MET_BEAST], min(CLASSROOM_REWARDS[MET_BEAST], 10 * wandering)
