"""The maze's classroom rule, which is easier to do by hand than a true method and never converges.

A move that leads on to another state gets the Q-learning update. Any other just adds its reward.
"""

from snakeai.learning.journal import Update, note_update
from snakeai.learning.methods.base import Method, Step, best_next
from snakeai.learning.table import QTable, update


class Classroom(Method):
    name = "classroom"

    def learn(self, table: QTable, step: Step) -> None:
        if step.ended or step.next_state == step.state:
            old = table.values[step.state, step.move]
            table.values[step.state, step.move] = new = old + step.reward
            addition = Update(step.state, step.move, step.reward, 0.0, 1.0, old, new)
            note_update(table.journal, addition)
        else:
            update(table, step.state, step.move, step.reward, best_next(table, step))
