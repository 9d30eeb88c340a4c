"""What commands write: checks made before the work starts, and CSV."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

import click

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


def as_columns(rows: list[list[str]], left: int) -> str:
    """Rows lined up for a terminal. The first `left` columns are flush left, the rest right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < left else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )
