"""SARSA (Rummery and Niranjan, 1994; Sutton and Barto, 2018, section 6.4).

The future of a move is the value of the move really made next, be it a random try or a player's.
So each update waits one move, and it learns to keep clear of places where a slip is costly.
"""

from snakeai.learning.methods.base import Method, Step, best_next
from snakeai.learning.methods.memory import Memory, follows_on, recall, remember
from snakeai.learning.table import QTable, update


class Sarsa(Method):
    name = "sarsa"
    needs_order = True

    waiting: Memory

    def learn(self, table: QTable, step: Step) -> None:
        if self.waiting.count:
            last = recall(self.waiting, 0)
            if follows_on(self.waiting, step):
                future = table.values[step.state, step.move]
            else:
                future = best_next(table, last)  # no next move was ever made
            update(table, last.state, last.move, last.reward, future)
            self.waiting.count = 0
        if step.ended:
            update(table, step.state, step.move, step.reward, 0.0)
        else:
            remember(self.waiting, 0, step)
