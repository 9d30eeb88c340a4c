"""What one move taught, in the numbers that were really used."""

from dataclasses import dataclass

from snakeai.learning.agent import Agent
from snakeai.learning.journal import Update
from snakeai.learning.methods.base import Writer
from snakeai.readable import number, plain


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
    update, note = agent.method.explain(agent.table, updates, writer)
    return Lesson(update, note, agent.table.gamma, [each[:2] for each in updates])
