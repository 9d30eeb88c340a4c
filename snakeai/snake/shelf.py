"""The tables of one run of the window: the user's own and the shipped one, for each senses."""

from dataclasses import dataclass, field
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.learning.keeper import Keeper
from snakeai.learning.settings import new_table, settings_of
from snakeai.snake.brain import Brain, empty_brain, shipped_brain
from snakeai.snake.senses.base import Senses
from snakeai.snake.tally import Tally


@dataclass(eq=False)
class Slot:
    brain: Brain
    learning: bool
    keeper: Keeper = field(default_factory=Keeper)
    is_shipped: bool = False
    tally: Tally = field(default_factory=Tally)

    def __post_init__(self) -> None:
        self.moves_when_saved = self.brain.table.moves

    def has_unsaved_learning(self) -> bool:
        return self.brain.table.moves != self.moves_when_saved


class Shelf:
    def __init__(self, first: Slot) -> None:
        self.slots = {(first.brain.senses, False): first}
        self.saved: list[Path] = []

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
        if old.has_unsaved_learning():
            self.save(old)
        brain = Brain(senses, new_table(settings_of(old.brain.table)))
        self.slots[senses, False] = Slot(brain, learning=True)
        return self.own(senses)

    def save(self, slot: Slot) -> Path:
        path = slot.keeper.save(slot.brain.snapshot())
        slot.moves_when_saved = slot.brain.table.moves
        if path not in self.saved:
            self.saved.append(path)
        return path

    def save_all(self) -> None:
        """One failure does not stop the other tables from being saved."""
        failures = []
        for slot in self.slots.values():
            try:
                if slot.has_unsaved_learning() or slot.keeper.owes_a_file():
                    self.save(slot)
            except SnakeError as error:
                failures.append(error)
        if failures:
            raise failures[0]
