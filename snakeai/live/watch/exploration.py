"""How much a table was exploring at each point of its learning curve."""

import numpy as np

from snakeai.learning.history import POINTS, History
from snakeai.learning.table import QTable


class Exploration:
    def __init__(self) -> None:
        self.amounts = np.zeros((POINTS, 2))  # by point: epsilon and temperature, 0 if not in use
        self._points = 0
        self._latest = (0.0, 0.0)

    def note(self, scores: History, table: QTable, is_learning: bool) -> None:
        """Call it often. The points that the curve has gained since run from the last amount
        to the present one."""
        amount = (0.0, table.temperature) if table.softmax else (table.epsilon, 0.0)
        amount = amount if is_learning else (0.0, 0.0)
        if scores.points > self._points:
            counts = scores.starts[self._points : scores.points + 1]
            for way, ends in enumerate(zip(self._latest, amount, strict=True)):
                between = np.interp(counts[1:], counts[[0, -1]], ends)
                self.amounts[self._points : scores.points, way] = between
        self.amounts[scores.points] = amount  # of the point that is being filled
        self._points, self._latest = scores.points, amount
