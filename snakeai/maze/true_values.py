"""What the marks should come to, worked out from the rules with no exploring at all.

This is value iteration (Sutton and Barto, 2018, section 4.4). It needs what a learner never has:
the map, and the chance of every slip.
"""

import functools
from typing import Any, NamedTuple

import numpy as np

from snakeai.jit.record import Floats
from snakeai.maze.cave import Cave
from snakeai.maze.marks import Marks, by_name
from snakeai.maze.rules import MazeRewards, chances, outcomes

MOST_SWEEPS = 20_000
SETTLED = 1e-9


class Gap(NamedTuple):
    """Between the best mark of a room and its true value, over the rooms that one can reach."""

    true_values: Floats  # by room and move
    rooms: list[int]
    by_room: Floats  # in the order of `rooms`
    right_rooms: int  # in which every highest mark is on a move that is truly best


@functools.lru_cache(maxsize=4)
def true_values(cave: Cave, slip: float, rewards: MazeRewards, gamma: float) -> Floats | None:
    """By room and move. None if they do not settle, as when a walk without end pays."""
    rooms = reachable_rooms(cave)
    leads_to, events = (part[rooms] for part in outcomes(cave))
    paid, chance = np.array(rewards)[events], chances(slip).T
    worth = np.zeros(len(cave.symbols))  # of a treasure or a beast it stays 0: nothing follows
    for _sweep in range(MOST_SWEEPS):
        by_move = (paid + gamma * worth[leads_to]) @ chance
        before, worth[rooms] = worth[rooms], by_move.max(axis=1)
        if np.abs(worth[rooms] - before).max() <= SETTLED * np.abs(before).max():
            values = np.zeros((len(worth), len(chance)))
            values[rooms] = by_move
            return values
    return None


def gap_of(marks: Marks, values: Floats) -> Gap | None:
    """`values` are those marks, as they are now or were."""
    true = true_values(marks.cave, marks.slip, marks.rewards, marks.settings.gamma)
    if true is None:
        return None
    rooms = reachable_rooms(marks.cave)
    best_mark, best_value = (each[rooms].max(axis=1, keepdims=True) for each in (values, true))
    is_wrong = (values[rooms] == best_mark) & ~np.isclose(true[rooms], best_value, 1e-7, 1e-7)
    return Gap(true, rooms, np.abs(best_mark - best_value)[:, 0], int(sum(~is_wrong.any(axis=1))))


def gap_as_json(marks: Marks) -> dict[str, Any]:
    if not (gap := gap_of(marks, marks.values)):
        return dict.fromkeys(["true_values", "largest_gap", "mean_gap"])
    true, reachable = by_name(marks.cave, gap.true_values), {marks.cave.names[r] for r in gap.rooms}
    return {
        "true_values": {name: values for name, values in true.items() if name in reachable},
        "largest_gap": gap.by_room.max(),
        "mean_gap": gap.by_room.mean(),
    }


@functools.lru_cache(maxsize=4)
def reachable_rooms(cave: Cave) -> list[int]:
    return sorted(cave.distances().keys() & cave.open_rooms)
