"""A learning curve that takes the same memory for ten results as for ten billion."""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Ints, Record, array

POINTS = 256


class History(Record):
    count: int
    doublings: int  # each point totals 2 ** doublings results
    totals: Ints = array(np.int64, POINTS)


@compiled
def add_result(history: History, result: int) -> None:
    if history.count >> history.doublings == POINTS:
        merge_pairs(history)
    history.totals[history.count >> history.doublings] += result
    history.count += 1


@compiled
def merge_pairs(history: History) -> None:
    for point in range(POINTS):
        total = history.totals[point]
        history.totals[point] = 0
        history.totals[point // 2] += total
    history.doublings += 1


def curve(history: History) -> tuple[Ints, Floats]:
    """How many results there were at each point, and the mean of those since the point before."""
    stretch = 1 << history.doublings
    points = history.count // stretch
    return np.arange(1, points + 1) * stretch, history.totals[:points] / stretch
