"""What a learning method is given, and what it must do."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record
from snakeai.language import _
from snakeai.learning.journal import Update
from snakeai.learning.table import QTable, best_value

Writer = Callable[[float], str]  # of a number, as the screen writes its others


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

    def learn(self, table: QTable, step: Step) -> None:
        """The bare class learns nothing."""

    def explain(
        self, table: QTable, updates: list[Update], number: Writer
    ) -> tuple[Update | None, str]:
        """For a screen: which of the last step's updates to show, and where its future is from."""
        if not updates[0].future:
            return updates[0], _("Nothing is known to follow, so the future is 0.")
        note = _("{future} is the best next value.")
        return updates[0], note.format(future=number(updates[0].future))


@compiled
def best_next(table: QTable, step: Step) -> float:
    """The most that the table expects after this step."""
    return 0.0 if step.ended else best_value(table, step.next_state, step.next_allowed)
