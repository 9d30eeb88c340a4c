"""What commands write: checks made before the work starts, CSV, and game records."""

import contextlib
import csv
import io
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import click

from snakeai.cli.console import tell
from snakeai.limits import ENDLESS

STARTS_A_FORMULA = tuple("=+-@\t\r")


def check_outputs(*outputs: Path | None, force: bool, spare: list[Path | None]) -> None:
    """None may be the same file as another, or as one in `spare`."""
    from snakeai.storage.files import check_destination, is_same_file

    taken = [path for path in spare if path]
    for path in filter(None, outputs):
        if any(is_same_file(path, other) for other in taken):
            raise click.UsageError(f"{path} is named twice. Give each file its own name.")
        check_destination(path, force)
        taken.append(path)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, and so stays text."""

    def inert(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and cell.startswith(STARTS_A_FORMULA) else cell

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return text.getvalue()


@contextlib.contextmanager
def recording_to(
    path: Path | None, force: bool, limit: int = ENDLESS
) -> Iterator[Callable[[bytes], object] | None]:
    """Gives a function that writes games to the file, if any, until it holds `limit` bytes."""
    from snakeai.storage.files import MEGABYTE
    from snakeai.storage.recording import recording

    offered = 0

    def write_within_limit(games: bytes) -> None:
        nonlocal offered
        offered += len(games)
        if offered <= limit:
            write(games)

    if path is None:
        yield None
        return
    with recording(path, force) as write:
        yield write_within_limit
    if offered > limit:
        tell(f"{path} reached {limit // MEGABYTE} MB, so the later games are not in it.")
