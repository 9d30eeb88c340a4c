"""How much a table was exploring at each point of its learning curve."""

import numpy as np

from snakeai.learning.history import POINTS, History
from snakeai.learning.table import QTable


class Exploration:
    def __init__(self) -> None:
        self.levels = np.zeros((POINTS, 2))  # by point: epsilon and temperature, 0 if not in use
        self._points = self._doublings = 0
        self._latest = (0.0, 0.0)

    def note(self, scores: History, table: QTable, is_learning: bool) -> None:
        """Call it often. The points that the curve has gained since run from the last level
        to the present one."""
        while self._doublings < scores.doublings:
            self.levels[: POINTS // 2] = self.levels[1::2].copy()
            self._points, self._doublings = self._points // 2, self._doublings + 1
        points = scores.count >> scores.doublings
        level = (0.0, table.temperature) if table.softmax else (table.epsilon, 0.0)
        level = level if is_learning else (0.0, 0.0)
        if points > self._points:
            steps = np.linspace(self._latest, level, points - self._points + 1)
            self.levels[self._points : points] = steps[1:]
        self._points, self._latest = points, level
