"""A brain is a table together with the senses that give its rows their meaning."""

from dataclasses import dataclass
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import shipped
from snakeai.learning.settings import new_table
from snakeai.learning.table import Table
from snakeai.snake.senses import BY_NAME
from snakeai.snake.senses.base import Senses
from snakeai.storage.files import explaining
from snakeai.storage.original import is_original, parse_original
from snakeai.storage.table_file import SavedTable, parse_table, read_document, restore, snapshot


@dataclass(eq=False)
class Brain:
    senses: Senses
    table: Table

    def snapshot(self) -> SavedTable:
        return snapshot(self.table, self.senses.name, self.senses.states)


def empty_brain(senses: Senses) -> Brain:
    return Brain(senses, new_table(senses.settings))


def find_table(path: Path) -> Path:
    """`trained/NAME.json` means the shipped table, unless the user has a file there."""
    twin = shipped("trained") / path.name
    with explaining("read", path):
        is_shipped = path.parent == Path("trained") and not path.exists() and twin.is_file()
    return twin if is_shipped else path


def read_table(path: Path) -> SavedTable:
    document = read_document(find_table(path))
    return (parse_original if is_original(document) else parse_table)(document, path)


def load_brain(path: Path) -> Brain:
    return brain_from(read_table(path), path)


def brain_from(saved: SavedTable, path: Path) -> Brain:
    if saved.senses not in BY_NAME:
        raise SnakeError(
            f"{path} is a table for {saved.senses!r:.40}, not for the snake's senses "
            f"({', '.join(BY_NAME)}). Choose another file"
        )
    senses = BY_NAME[saved.senses]
    return Brain(senses, restore(saved, senses.state_numbers.get, senses.settings, path))


def shipped_brain(senses: Senses) -> Brain:
    if senses.shipped is None:
        raise SnakeError(f"no table ships for the {senses.name} senses")
    return load_brain(shipped("trained") / senses.shipped)
