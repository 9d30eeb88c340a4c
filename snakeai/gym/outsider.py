"""An agent from outside takes part in the learning loop as a player does: it settles each move."""

from functools import cached_property
from operator import index
from typing import Any

from snakeai.jit.compiler import compiled
from snakeai.learning.exploring import Policy
from snakeai.learning.loop import World, play
from snakeai.learning.methods.base import Method
from snakeai.learning.table import QTable
from snakeai.moves import MOVES

NO_LEARNER = QTable(), Method()  # never read or written, so all environments share them


@compiled
def make_move(world: World, policy: Policy, table: QTable, method: Method, move: int) -> None:
    policy.plan, policy.has_plan = move, True
    play(world, table, policy, method, 1, 1)


def checked_action(action: Any) -> int:
    try:
        return MOVES.index(index(action))
    except (TypeError, ValueError):
        raise ValueError(f"need an action from 0 to 3, not {action!r}") from None


def without_caches(part: object) -> dict[str, object]:
    """What to pickle or copy. Machine code is bound to addresses, so a copy must bind its own."""
    return {
        name: value
        for name, value in vars(part).items()
        if not isinstance(getattr(type(part), name, None), cached_property)
    }
