"""Dyna-Q (Sutton, 1990; Sutton and Barto, 2018, section 8.2).

Q-learning that also remembers what each move led to last time. After every real move it replays
some of those at random, and learns from them as if they had happened again.
"""

import numpy as np

from snakeai.jit.dice import Dice, roll_below
from snakeai.jit.record import Ints, array
from snakeai.learning.methods.base import Method, Step, best_next
from snakeai.learning.methods.memory import Memory, recall, remember
from snakeai.learning.table import MOVE_COUNT, QTable, update
from snakeai.limits import MAX_STATES


class DynaQ(Method):
    name = "dyna-q"

    dice: Dice
    model: Memory
    places: Ints = array(np.int32, MAX_STATES, MOVE_COUNT)  # in the model, counted from 1

    def learn(self, table: QTable, step: Step) -> None:
        update(table, step.state, step.move, step.reward, best_next(table, step))
        if not self.places[step.state, step.move]:
            self.places[step.state, step.move] = self.model.count + 1
        remember(self.model, self.places[step.state, step.move] - 1, step)
        for _ in range(table.planning):
            replay = recall(self.model, roll_below(self.dice, self.model.count))
            update(table, replay.state, replay.move, replay.reward, best_next(table, replay))
