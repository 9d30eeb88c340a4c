"""How a table's values changed as it trained, for a spreadsheet."""

from pathlib import Path

import numpy as np

from snakeai.jit.record import Floats
from snakeai.moves import NAMES
from snakeai.snake.learner import Learner
from snakeai.storage.files import replacing
from snakeai.storage.spreadsheet import as_csv

MOST_STATES = 4096  # which keeps the file under 100 MB
COLUMNS = ("moves", "games", "state", *NAMES)


class ValueHistory:
    """It follows the states that are learned about first and, among those, the most visited."""

    def __init__(self, learner: Learner) -> None:
        self.learner, self.is_cut = learner, False
        self._states = np.zeros(0, int)
        self._points: dict[tuple[int, int], Floats] = {}  # by moves and games
        self.note()

    def note(self) -> None:
        learner, table = self.learner, self.learner.table
        new = np.setdiff1d(learner.known_states(len(learner.senses.states)), self._states)
        room = MOST_STATES - len(self._states)
        self.is_cut |= len(new) > room
        self._states = np.append(self._states, new[np.argsort(-table.visits[new])[:room]])
        self._points[table.moves, table.games] = table.values[self._states]

    def save(self, path: Path) -> None:
        self.note()
        names = [self.learner.senses.states[state] for state in self._states]
        untouched = [self.learner.settings.initial] * len(NAMES)
        with replacing(path) as file:
            file.write(as_csv([COLUMNS]).encode())
            for name, place in sorted(zip(names, range(len(names)), strict=True)):
                rows = (
                    [*when, name, *(values[place].tolist() if place < len(values) else untouched)]
                    for when, values in self._points.items()
                )
                file.write(as_csv(rows).encode())
