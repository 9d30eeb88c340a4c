"""Finds and reads a snake's table: ours, a shipped one, or one of the original game."""

from pathlib import Path

from snakeai.folders import shipped
from snakeai.storage.files import explaining
from snakeai.storage.original import is_original, parse_original
from snakeai.storage.table_file import SavedTable, parse_table, read_document


def find_table(path: Path) -> Path:
    """`trained/NAME.json` means the shipped table, unless the user has a file there."""
    twin = shipped("trained") / path.name
    with explaining("read", path):
        is_shipped = path.parent == Path("trained") and not path.exists() and twin.is_file()
    return twin if is_shipped else path


def read_table(path: Path) -> SavedTable:
    document = read_document(find_table(path))
    return (parse_original if is_original(document) else parse_table)(document, path)
