"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

STARTS_A_FORMULA = tuple("=+-@\t\n")
LOOKS_LIKE_A_VALUE = re.compile(r"(?i)[\s.,:/($]*\d[\d\s.,:/%e()+-]*|true|false")


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, and so stays text."""

    def inert(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        cell = cell.replace("\r", "\n")  # which alone gets quotes, and so cannot start a new row
        return f"'{cell}" if cell.startswith(STARTS_A_FORMULA) else cell

    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(inert, row) for row in rows)
    return text.getvalue()


def with_headings(rows: Sequence[Mapping[str, object]]) -> str:
    """As CSV, under their keys."""
    return as_csv([rows[0], *(row.values() for row in rows)])


def for_excel(text: str) -> bytes:
    """Excel reads CSV as UTF-8 only after a BOM, which plain ASCII can do without."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def kept_as_name(name: str) -> str:
    """A spreadsheet would round a student's number, and take 3-1 for a date."""
    return f"'{name}" if LOOKS_LIKE_A_VALUE.fullmatch(name) else name
