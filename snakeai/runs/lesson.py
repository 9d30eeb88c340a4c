"""What one move taught, in the numbers that were really used."""

from dataclasses import dataclass

from snakeai.learning.agent import Agent
from snakeai.learning.journal import Update
from snakeai.learning.methods.base import Writer
from snakeai.readable import number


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


def lesson_of(agent: Agent, updates: list[Update], writer: Writer = number) -> Lesson:
    update, note = agent.method.explain(agent.table, updates, writer)
    return Lesson(update, note, agent.table.gamma, [each[:2] for each in updates])
