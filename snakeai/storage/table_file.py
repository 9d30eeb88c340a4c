"""The table file: JSON with one state a line. docs/files.md describes it."""

import heapq
import io
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.record import Ints
from snakeai.language import _
from snakeai.learning.agent import Agent
from snakeai.learning.settings import Settings
from snakeai.learning.table import follow_schedule
from snakeai.limits import MAX_STATES
from snakeai.moves import MOVES
from snakeai.storage.files import MEGABYTE, convert, parse_json, read_text

FORMAT = 2  # it only adds optional fields to format 1
MAX_TABLE_BYTES = 500 * MEGABYTE
MAX_VALUE = 1e100  # far from overflow, so no update can ever make an infinity or a NaN
ONE_STATE_A_LINE = ("table", "visits", "tries", "keys")

Name = Annotated[str, msgspec.Meta(max_length=60)]
Count = Annotated[int, msgspec.Meta(ge=0, le=10**18)]
Value = Annotated[float, msgspec.Meta(ge=-MAX_VALUE, le=MAX_VALUE)]
Row = tuple[Value, Value, Value, Value]
Tries = Annotated[tuple[Count | None, ...], msgspec.Meta(min_length=4, max_length=4)]


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    moves: Count = 0
    games: Count = 0


class Identity(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What its maker calls a snake, and how it looks."""

    name: Name = ""
    author: Name = ""
    colour: Annotated[str, msgspec.Meta(pattern="^(#[0-9a-fA-F]{6})?$")] = ""


class AttemptNotes(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a table was made in the workshop, and how it did on the test games."""

    number: Count
    seed: Count
    board: tuple[Count, Count]
    scores: Annotated[list[Count], msgspec.Meta(min_length=1)]
    tuning: dict[str, str | int | float] = {}  # the settings that its maker chose
    was_stopped: bool = False  # before the end of its training


class SavedTable(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """A table as its file holds it, with states by name."""

    format: int = FORMAT
    identity: Identity | None = None
    senses: str
    rewards: str | None = None  # unless they are the senses' usual ones
    settings: Settings | None = None
    attempt: AttemptNotes | None = None
    own_alpha: bool = False
    progress: Progress = Progress()
    world: dict[str, Any] | None = None  # for a table that makes sense in one place only
    fingerprint: str | None = None  # of own senses: what they gave on fixed positions there
    table: Annotated[dict[str, Row], msgspec.Meta(max_length=MAX_STATES)]
    visits: dict[str, Count] = {}
    tries: dict[str, Tries] = {}  # None for a move that the state has never allowed
    keys: dict[str, str] = {}  # what tells own states apart


def snapshot(agent: Agent, senses: str, names: Sequence[str]) -> SavedTable:
    """The rows that hold anything. `names[state]` is a state's name."""
    table = agent.table
    progress = Progress(table.moves, table.games)
    states = _by_name(agent.known_states(len(names)), names)
    if not (abs(table.values[states]) <= MAX_VALUE).all():  # its file could never be opened
        raise SnakeError(
            f"{agent.settings.method} made values that are infinite or not numbers, so they are "
            "not saved. Look for a division by zero in it"
        )
    saved = SavedTable(senses=senses, settings=agent.settings, progress=progress, table={})
    columns = (part[states] for part in (table.values, table.visits, table.tries, table.allowed))
    for state, values, visits, tries, allowed in zip(states, *columns, strict=True):
        saved.table[names[state]] = tuple(values.tolist())
        if visits:
            saved.visits[names[state]] = int(visits)
        if allowed:
            counts = zip(MOVES, tries.tolist(), strict=True)
            saved.tries[names[state]] = tuple(
                n if n or allowed >> move & 1 else None for move, n in counts
            )
    return saved


def _by_name(states: Ints, names: Sequence[str]) -> Ints:
    """In parts, since no other thread runs during a sort, and a window would miss frames."""
    parts, name_of = np.array_split(states, 1 + len(states) // 10_000), names.__getitem__
    in_order = (sorted(part.tolist(), key=name_of) for part in parts)
    return np.fromiter(heapq.merge(*in_order, key=name_of), int)


def restore(saved: SavedTable, agent: Agent, states: Mapping[str, int], where: Path) -> None:
    """The reverse of `snapshot`, into an empty table."""
    table = agent.table
    table.moves, table.games = saved.progress.moves, saved.progress.games
    follow_schedule(table)
    for name, row in saved.table.items():
        if name not in states:
            fault = _("{path}: {state!r} is not a {senses} state. Mend or remove that line")
            raise SnakeError(fault.format(path=where, state=name[:80], senses=saved.senses))
        state = states[name]
        table.values[state], table.visits[state] = row, saved.visits.get(name, 0)
        if tries := saved.tries.get(name):
            table.tries[state] = [count or 0 for count in tries]
            table.allowed[state] = sum(1 << move for move in MOVES if tries[move] is not None)


def as_bytes(saved: SavedTable) -> bytes:
    file = io.BytesIO()
    file.writelines(piece.encode() for piece in _pieces(saved))
    return file.getvalue()


def _pieces(saved: SavedTable) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    for place, field in enumerate(msgspec.structs.fields(saved)):
        value = getattr(saved, field.name)
        label = (",\n " if place else "{") + f'"{field.name}": '
        if field.name in ONE_STATE_A_LINE and value:
            for line, (name, row) in enumerate(value.items()):
                yield ("," if line else label + "{") + f"\n  {encode(name)}: {encode(row)}"
            yield "\n }"
        elif value or field.required:
            yield label + encode(msgspec.to_builtins(value))
    yield "}\n"


def read_document(path: Path) -> Any:
    return parse_json(read_text(path, MAX_TABLE_BYTES), str(path))


def parse_table(document: Any, where: Path) -> SavedTable:
    if not isinstance(document, dict) or not {"format", "table"} <= document.keys():
        fault = _("{path} is not a Q-table. Choose a file that snakeai saved")
        raise SnakeError(fault.format(path=where))
    if isinstance(document["format"], int) and document["format"] not in (1, FORMAT):
        fault = _("{path} is in format {own}, and this snakeai reads up to {ours}. Upgrade snakeai")
        raise SnakeError(fault.format(path=where, own=f"{document['format']!r:.20}", ours=FORMAT))
    try:
        return convert(document, SavedTable, str(where))
    except SnakeError:
        _blame_a_row(document["table"], where)
        raise


def _blame_a_row(rows: Any, where: Path) -> None:
    # msgspec does not say which key of a dictionary holds the fault.
    for name, row in rows.items() if isinstance(rows, dict) else ():
        try:
            msgspec.convert(row, Row)
        except msgspec.ValidationError:
            fault = _(
                "{path}: state {state!r} needs four finite numbers (up, down, left, right). "
                "Mend or remove that line"
            )
            raise SnakeError(fault.format(path=where, state=name[:80])) from None
