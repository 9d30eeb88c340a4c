"""What commands write: checks made before the work starts, CSV, and game records."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from snakeai.cli.console import tell
from snakeai.folders import as_path
from snakeai.limits import ENDLESS
from snakeai.storage.spreadsheet import for_excel

if TYPE_CHECKING:
    from snakeai.experiments.report import Report
    from snakeai.experiments.tournament.ranking import Ranking


def check_outputs(*outputs: Path | None, force: bool, spare: list[Path | None]) -> None:
    """None may be the same file as another, as one in `spare`, or as the user's map or code."""
    from snakeai.storage.files import check_destination, is_same_file

    def check_is_new(path: Path) -> None:
        if any(is_same_file(path, other) for other in taken):
            raise click.UsageError(f"{path} is named twice. Give each file its own name.")

    taken = _maps_and_code()
    for path in filter(None, spare):  # one may be the table's file, which is written too
        check_is_new(path)
    taken += filter(None, spare)
    for path in filter(None, outputs):
        check_is_new(path)
        check_destination(path, force)
        taken.append(path)


def _maps_and_code() -> list[Path]:
    """The files behind the command's options that take a name or a file."""
    given = click.get_current_context().params
    texts: list[str] = []
    for option in ("level", "map_name", "against", "senses", "rewards", "bot"):
        value = given.get(option) or ()
        texts += [value] if isinstance(value, str) else value
    paths = [as_path(name) for text in texts for name in (text, text.rpartition(":")[0])]
    with contextlib.suppress(OSError):  # the reader will tell of a name that cannot be looked up
        return [path for path in paths if path.is_file()]
    return []


def print_result(result: "Report | Ranking", as_csv: bool, as_json: bool) -> None:
    if as_csv:
        print_csv(result.as_csv())
    else:
        click.echo(json.dumps(result.as_json()) if as_json else result)


def print_csv(text: str) -> None:
    click.echo(text if sys.stdout.isatty() else for_excel(text), nl=False)


@contextlib.contextmanager
def recording_to(
    path: Path | None, force: bool, limit: int = ENDLESS
) -> Iterator[Callable[[bytes], object] | None]:
    """Gives a function that writes games to the file, if any, until it holds `limit` bytes."""
    from snakeai.snake.recording import recording
    from snakeai.storage.files import MEGABYTE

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
