"""A mean, and how far it can be trusted."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

# Student's t for a 95% interval, by degrees of freedom. Between two, the wider one serves.
T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306, 9: 2.262}
T_95 |= {11: 2.201, 14: 2.145, 19: 2.093, 29: 2.045, 49: 2.010, 99: 1.984, 999: 1.962}


class Estimate(NamedTuple):
    """A mean and its 95% confidence interval."""

    mean: float
    low: float
    high: float


def estimate(samples: Sequence[float], least: float = 0, most: float = math.inf) -> Estimate:
    spread = statistics.stdev(samples) if len(samples) > 1 else 0.0
    return interval(statistics.fmean(samples), spread, len(samples), least, most)


def interval(mean: float, spread: float, count: int, least: float, most: float) -> Estimate:
    """It never leaves the possible range. One sample says nothing about the next."""
    if count < 2:
        return Estimate(mean, float(least), float(most))
    margin = T_95[max(freedom for freedom in T_95 if freedom < count)] * spread / math.sqrt(count)
    return Estimate(mean, float(max(least, mean - margin)), float(min(most, mean + margin)))
