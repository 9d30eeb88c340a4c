"""Small JSON files that the game must run without, such as best scores. Each value is read by
itself and written back as it was, so that a bad one costs nothing else."""

import itertools
import json
from pathlib import Path
from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.storage.files import MEGABYTE, explaining, read_text, write_bytes


def read_fields(path: Path) -> dict[str, Any] | None:
    """None if the file is missing, or is not a JSON object."""
    try:
        fields = json.loads(read_text(path, MEGABYTE, errors="replace"))
    except (SnakeError, ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def sound_value(value: object, shape: Any) -> Any:
    """None if it has not that shape. 40.0 and "40" are 40."""
    try:
        return msgspec.convert(value, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return None


def write_fields(path: Path, changes: dict[str, Any]) -> Path | None:
    """A file that cannot be read is first set aside, under a new name, which is returned."""
    fields, aside = read_fields(path), None
    with explaining("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if fields is None and path.exists():
            names = (f"{path.stem}-{n}" if n > 1 else path.stem for n in itertools.count(1))
            copies = (path.with_name(f"{name}.damaged") for name in names)
            aside = path.rename(next(copy for copy in copies if not copy.exists()))
    write_bytes(path, f"{json.dumps((fields or {}) | changes, indent=2)}\n".encode())
    return aside
