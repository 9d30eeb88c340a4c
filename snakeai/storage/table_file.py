"""The table file: JSON with one state a line. docs/files.md describes it."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from snakeai.errors import SnakeError
from snakeai.learning.settings import Settings, new_table, settings_of
from snakeai.learning.table import Table, known_states
from snakeai.storage.files import MEGABYTE, parse_json, read_text

FORMAT = 1
MAX_TABLE_BYTES = 100 * MEGABYTE
MAX_VALUE = 1e100  # far from overflow, so no update can ever make an infinity or a NaN

Count = Annotated[int, msgspec.Meta(ge=0, le=10**18)]
Value = Annotated[float, msgspec.Meta(ge=-MAX_VALUE, le=MAX_VALUE)]
Row = tuple[Value, Value, Value, Value]
Shape = TypeVar("Shape")


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    moves: Count = 0
    games: Count = 0


class SavedTable(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A table as its file holds it, with states by name."""

    format: int = FORMAT
    senses: str
    settings: Settings | None = None
    progress: Progress = Progress()
    world: dict[str, Any] | None = None  # for a table that makes sense in one place only
    table: dict[str, Row]
    visits: dict[str, Count] = msgspec.field(default_factory=dict)


def snapshot(table: Table, senses: str, names: Sequence[str]) -> SavedTable:
    """The rows that hold anything. `names[state]` is a state's name."""
    values, visits = table.values, table.visits
    known = sorted(known_states(table, len(names)).tolist(), key=lambda state: names[state])
    return SavedTable(
        senses=senses,
        settings=settings_of(table),
        progress=Progress(table.moves, table.games),
        table={names[state]: tuple(values[state].tolist()) for state in known},
        visits={names[state]: int(visits[state]) for state in known if visits[state]},
    )


def restore(
    saved: SavedTable, state_of: Callable[[str], int | None], defaults: Settings, where: Path
) -> Table:
    """The reverse of `snapshot`. `state_of` gives None for a name that it does not know."""
    table = new_table(saved.settings or defaults, saved.progress.moves)
    table.games = saved.progress.games
    for name, row in saved.table.items():
        state = state_of(name)
        if state is None:
            raise SnakeError(
                f"{where}: {name[:80]!r} is not a {saved.senses} state. Mend or remove that line"
            )
        table.values[state] = row
        table.visits[state] = saved.visits.get(name, 0)
    return table


def as_text(saved: SavedTable) -> str:
    def part(key: str, value: Any) -> str:
        if key not in ("table", "visits") or not value:
            return f'"{key}": {json.dumps(value, ensure_ascii=False)}'
        lines = json.dumps(value, ensure_ascii=False, separators=(",\0", ": "))[1:-1]
        return f'"{key}": {{\n  ' + lines.replace('\0"', '\n  "').replace("\0", " ") + "\n }"

    parts = msgspec.to_builtins(saved).items()
    return "{" + ",\n ".join(part(key, value) for key, value in parts if value is not None) + "}\n"


def read_document(path: Path) -> Any:
    return parse_json(read_text(path, MAX_TABLE_BYTES), str(path))


def parse_table(document: Any, where: Path) -> SavedTable:
    if not isinstance(document, dict) or not {"format", "table"} <= document.keys():
        raise SnakeError(f"{where} is not a Q-table. Choose a file that snakeai saved")
    if isinstance(document["format"], int) and document["format"] != FORMAT:
        raise SnakeError(
            f"{where} is in format {document['format']!r:.20}, and this snakeai reads format "
            f"{FORMAT}. Upgrade snakeai"
        )
    try:
        return convert(document, SavedTable, str(where))
    except SnakeError:
        _blame_a_row(document["table"], where)
        raise


def convert(document: Any, shape: type[Shape], where: str) -> Shape:
    """Check parsed JSON against a shape, naming the field at fault."""
    try:
        return msgspec.convert(document, shape)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        fault = str(error)[:200].replace(" - at `$.", " in `").replace("`", "'")
        raise SnakeError(f"{where}: {fault}. Mend it, or choose another file") from None


def _blame_a_row(rows: Any, where: Path) -> None:
    # msgspec does not say which key of a dictionary holds the fault.
    for name, row in rows.items() if isinstance(rows, dict) else ():
        try:
            msgspec.convert(row, Row)
        except msgspec.ValidationError:
            raise SnakeError(
                f"{where}: state {name[:80]!r} needs four finite numbers (up, down, left, right). "
                "Mend or remove that line"
            ) from None
