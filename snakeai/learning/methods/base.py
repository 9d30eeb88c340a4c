"""What a learning method is given, and what it must do."""

from typing import ClassVar, NamedTuple

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record
from snakeai.learning.table import QTable, best_value


class Step(NamedTuple):
    """One move, and what came of it."""

    state: int
    move: int
    reward: float
    next_state: int
    next_allowed: int  # the moves that can be made from there
    ended: bool  # nothing can follow, so the next state means nothing


class Method(Record):
    """Its fields are whatever it remembers from one step to the next."""

    name: ClassVar[str]
    needs_order: ClassVar[bool] = False  # it links each step to the one before

    def learn(self, table: QTable, step: Step) -> None:
        """The bare class learns nothing."""


@compiled
def best_next(table: QTable, step: Step) -> float:
    """The most that the table expects after this step."""
    return 0.0 if step.ended else best_value(table, step.next_state, step.next_allowed)
