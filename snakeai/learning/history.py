"""A learning curve that takes the same memory for ten results as for ten billion.

The first results have a point each, since most is learned then. Later points stand for ever more.
"""

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Ints, Record, array

GROWTH = 12  # a point stands for a twelfth as many results as came before it
ENOUGH_TO_SHOW = 100  # results, for a point that is not yet complete
POINTS = 512  # enough for 10 ** 18 results


class History(Record):
    count: int
    points: int  # that are complete
    starts: Ints = array(np.int64, POINTS)  # the count at which each point began
    totals: Ints = array(np.int64, POINTS)


@compiled
def add_result(history: History, result: int) -> None:
    history.totals[history.points] += result
    history.count += 1
    start = history.starts[history.points]
    if history.count - start >= start // GROWTH:
        history.points += 1
        history.starts[history.points] = history.count


def curve(history: History) -> tuple[Ints, Floats]:
    """How many results there were at each point, and the mean of those since the point before."""
    starts = history.starts[: history.points + 1].copy()
    if history.count - starts[-1] >= ENOUGH_TO_SHOW:
        starts = np.append(starts, history.count)
    return starts[1:], history.totals[: len(starts) - 1] / np.diff(starts)
