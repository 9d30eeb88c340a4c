"""The tables of one run of the window: the user's own and the shipped one, for each senses."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.learning.settings import new_table, settings_of
from snakeai.runs.brain import Brain, empty_brain, shipped_brain
from snakeai.snake.senses.base import Senses
from snakeai.snake.tally import Tally
from snakeai.storage.keeper import Keeper


@dataclass(eq=False)
class Slot:
    brain: Brain
    learning: bool
    keeper: Keeper = field(default_factory=Keeper)
    is_shipped: bool = False
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        self.keeper.start_from(self.brain.table)


class Shelf:
    def __init__(self, first: Slot, announce: Callable[[Path], object] = lambda path: None) -> None:
        """`announce` is told of each file that a table is saved in."""
        self.first, self._announce = first, announce
        self.slots = {(first.brain.senses, False): first}
        self.failure: SnakeError | None = None

    def own(self, senses: Senses) -> Slot:
        if (senses, False) not in self.slots:
            self.slots[senses, False] = Slot(empty_brain(senses), learning=True)
        return self.slots[senses, False]

    def shipped(self, senses: Senses) -> Slot:
        if (senses, True) not in self.slots:
            self.slots[senses, True] = Slot(shipped_brain(senses), learning=False, is_shipped=True)
        return self.slots[senses, True]

    def start_afresh(self, senses: Senses) -> Slot:
        """An empty table with the same settings. The old one is saved, and its file left alone."""
        old = self.own(senses)
        if old.keeper.is_due(old.brain.table):
            self.save(old)
        brain = Brain(senses, new_table(settings_of(old.brain.table)))
        self.slots[senses, False] = Slot(brain, learning=True)
        return self.own(senses)

    def save(self, slot: Slot) -> Path:
        is_news = not slot.keeper.has_saved
        path = slot.keeper.save(slot.brain.snapshot())
        if is_news:
            self._announce(path)
        return path

    def save_all(self) -> None:
        """A failure is only noted in `failure`, so that all else is still saved."""
        for slot in self.slots.values():
            try:
                if slot.keeper.is_due(slot.brain.table):
                    self.save(slot)
            except SnakeError as error:
                self.failure = error
