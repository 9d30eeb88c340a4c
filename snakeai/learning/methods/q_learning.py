"""Q-learning (Watkins, 1989; Sutton and Barto, 2018, section 6.5).

The future of a move is the best value of the state that it led to, whichever move is made there.
So it learns the best way to play even while it explores.
"""

from snakeai.learning.methods.base import Method, Step, best_next
from snakeai.learning.table import QTable, update


class QLearning(Method):
    name = "q-learning"

    def learn(self, table: QTable, step: Step) -> None:
        update(table, step.state, step.move, step.reward, best_next(table, step))
