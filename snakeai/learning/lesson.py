"""What one move taught, in the numbers that were really used."""

from collections.abc import Callable
from dataclasses import dataclass

from snakeai.language import _
from snakeai.learning.agent import Agent
from snakeai.learning.journal import Update
from snakeai.learning.methods.dyna_q import DynaQ
from snakeai.learning.methods.q_lambda import QLambda
from snakeai.learning.methods.q_learning import QLearning
from snakeai.learning.methods.sarsa import Sarsa
from snakeai.learning.table import QTable
from snakeai.readable import number, plain

Writer = Callable[[float], str]  # of a number, as the screen writes its others


@dataclass(frozen=True)
class Lesson:
    update: Update | None  # the one to show, if the method has made any yet
    note: str  # the method's own word on it
    gamma: float
    changed: list[tuple[int, int]]  # the state and move of every update, in order

    @property
    def target(self) -> float:
        assert self.update
        return self.update.reward + self.gamma * self.update.future

    def target_sum(self, writer: Writer = number) -> str:
        """As in "1 + 0.9 × 0.50"."""
        assert self.update
        return f"{plain(self.update.reward)} + {plain(self.gamma)} × {writer(self.update.future)}"

    def nudge_sum(self, target: str, writer: Writer = number) -> str:
        """As in "0.20 + 0.1 × (target − 0.20)"."""
        assert self.update
        old, alpha = self.update.old, self.update.alpha
        less_old = f"{'+' if old < 0 else '−'} {writer(abs(old))}"
        return f"{writer(old)} + {plain(alpha)} × ({target} {less_old})"


def lesson_of(agent: Agent, updates: list[Update], writer: Writer = number) -> Lesson:
    update, note = _explained(agent, updates, writer)
    return Lesson(update, note, agent.table.gamma, [each[:2] for each in updates])


def _explained(agent: Agent, updates: list[Update], write: Writer) -> tuple[Update | None, str]:
    """Which update to show, and where its future is from. A new method needs no case here."""
    method = agent.method
    if isinstance(method, QLambda):
        return _blend(method, agent.table, updates, write)
    if not updates:
        return None, _("The update waits for the next move.")
    first = updates[0]
    if isinstance(method, Sarsa):
        if not method.waiting.count:
            return updates[-1], _("Nothing follows, so the future is 0.")
        note = _("The move before learns from {future}, the value of the move really made.")
    elif not isinstance(method, QLearning | DynaQ):
        note = _("This method takes the future to be {future}.")
    elif first.future:
        note = _("{future} is the best next value.")
    else:
        note = _("Nothing is known to follow, so the future is 0.")
    if isinstance(method, DynaQ):
        note += " " + _("Replays: {count}.")
    return first, note.format(future=write(first.future), count=len(updates) - 1)


def _blend(
    method: QLambda, table: QTable, updates: list[Update], write: Writer
) -> tuple[Update | None, str]:
    if not updates:
        return None, _("Moves that wait for credit: {count}.").format(count=method.path.count)
    if len(updates) == 1:
        return updates[0], _("A path of one move: nothing to blend.")
    last, before = updates[:2]
    share, followed = table.lambda_, last.reward + table.gamma * last.future
    blend = f"{plain(share)} × {write(followed)}"
    if share < 1:
        best = (before.future - share * followed) / (1 - share)
        blend = f"{plain(1 - share)} × {write(best)} + {blend}"
    note = _("{count} moves get credit. One back, the future is {blend} = {future}.")
    return before, note.format(count=len(updates), blend=blend, future=write(before.future))
