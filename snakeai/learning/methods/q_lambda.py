"""Peng's Q(lambda) (Peng and Williams, 1996; Sutton and Barto, 2018, section 12.1 for the return).

The future of a move blends the best next value with what really followed, in shares of 1 - lambda
and lambda. So one reward reaches far back along the path. Eligibility traces would spread it at
every move; one pass backward over the path costs a single update for each.
"""

from snakeai.jit.compiler import compiled_once
from snakeai.learning.methods.base import Method, Step, best_next
from snakeai.learning.methods.memory import Memory, follows_on, recall, remember
from snakeai.learning.table import QTable, update

LONGEST_PATH = 256  # moves that may wait for their credit


class QLambda(Method):
    name = "q-lambda"
    needs_order = True

    path: Memory

    def learn(self, table: QTable, step: Step) -> None:
        if self.path.count and not follows_on(self.path, step):
            flow_back(table, self.path)
        remember(self.path, self.path.count, step)
        if step.ended or self.path.count == LONGEST_PATH:
            flow_back(table, self.path)


@compiled_once
def flow_back(table: QTable, path: Memory) -> None:
    followed = best_next(table, recall(path, path.count - 1))
    for place in range(path.count - 1, -1, -1):
        step = recall(path, place)
        future = (1 - table.lambda_) * best_next(table, step) + table.lambda_ * followed
        followed = update(table, step.state, step.move, step.reward, future)
    path.count = 0
