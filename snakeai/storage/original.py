"""Tables saved by the original VB.NET Q-learning snake, which open as `classic` tables."""

import contextlib
from pathlib import Path
from typing import Any, Literal

import msgspec

from snakeai.errors import SnakeError
from snakeai.learning.settings import Fraction, Settings
from snakeai.storage.files import convert
from snakeai.storage.table_file import Row, SavedTable, read_document

HEADINGS = {"2": "up", "4": "down", "8": "left", "16": "right"}  # bit flags, which add up
FOODS = HEADINGS | {"10": "up-left", "18": "up-right", "12": "down-left", "20": "down-right"}
CANNOT_OCCUR = "0"


class Entry(msgspec.Struct, rename="pascal"):
    envir_state: str
    qvalues: Row


class Original(msgspec.Struct, rename="pascal"):
    action_range: Literal[4]
    actions: list[Entry]
    exploration_chance: Fraction
    gamma_value: Fraction
    learning_rate: Fraction


def is_original(document: Any) -> bool:
    return isinstance(document, dict) and "Actions" in document


def parse_original(document: Any, where: Path) -> SavedTable:
    original = convert(document, Original, str(where))
    rows = {}
    for entry in original.actions:
        food, _, heading = "".join(entry.envir_state.split()).partition(",")
        if food in FOODS and heading in HEADINGS:
            rows[f"food={FOODS[food]} heading={HEADINGS[heading]}"] = entry.qvalues
        elif CANNOT_OCCUR not in (food, heading):
            raise SnakeError(
                f"{where}: {entry.envir_state!r:.40} is not a food direction and a move direction. "
                "Mend or remove that entry"
            )
    settings = Settings(original.learning_rate, original.gamma_value, original.exploration_chance)
    return SavedTable(senses="classic", settings=settings, table=rows)


def protect_original(path: Path) -> None:
    """Saving here would turn the user's file into one that its own program cannot read."""
    document = None
    with contextlib.suppress(SnakeError, OSError):
        document = read_document(path) if path.is_file() else None
    if is_original(document):
        raise SnakeError(f"{path} belongs to the original VB.NET snake. Save under another name")
