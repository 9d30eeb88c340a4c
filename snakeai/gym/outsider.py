"""An agent from outside takes part in the learning loop as a player does: it settles each move."""

from snakeai.jit.compiler import compiled
from snakeai.learning.exploring import Policy
from snakeai.learning.loop import World, play
from snakeai.learning.methods.base import Method
from snakeai.learning.table import Table

NO_LEARNER = Table(), Method()  # never read or written, so all environments share them


@compiled
def make_move(world: World, policy: Policy, table: Table, method: Method, move: int) -> None:
    policy.plan, policy.has_plan = move, True
    play(world, table, policy, method, 1, 1)
