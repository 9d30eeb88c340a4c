"""Numbers, moves and tables as people read them."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import starmap

from snakeai.language import N_, _, current_language

MOVE_WORDS = (N_("up"), N_("down"), N_("left"), N_("right"))
LARGE_UNITS = {  # Chinese counts in ten thousands
    "en": (("G", 1e9), ("M", 1e6)),
    "zh": (("亿", 1e8), ("万", 1e4)),
}


def move_name(move: int) -> str:
    return _(MOVE_WORDS[move])


def moves_in_words(moves: list[int]) -> str:
    """As in "up, left and right"."""
    patterns = ("", "{0}", _("{0} and {1}"), _("{0}, {1} and {2}"), _("every way"))
    return patterns[len(moves)].format(*map(move_name, moves))


def as_prose(sentences: Iterable[str]) -> str:
    """One after another. A Chinese full stop brings its own space."""
    return " ".join(sentences).replace("。 ", "。")


def number(value: float, decimals: int = 2) -> str:
    """Large numbers give up decimals, so that none takes much more room than another."""
    size = abs(value)
    if size >= 1e6:
        text = f"{value:.1e}".replace("e+0", "e").replace("e+", "e")
    else:
        text = f"{value:z.{min(decimals, 1) if size >= 100 else decimals}f}"
    return text.replace("-", "−")


def mark_text(mark: float) -> str:
    """A chalk mark of the maze. Most are small, so they get a third decimal."""
    if mark == 0:
        return "0"
    return number(mark, 3).removesuffix("0") if abs(mark) < 1 else number(mark)


def plain(value: float) -> str:
    """A setting or a reward, with no idle zeros."""
    if abs(value) >= 100:  # three digits would spoil the sums that it stands in
        return number(value).removesuffix(".0")
    return (f"{value:.3g}" if abs(value) >= 1e-4 else "0").replace("-", "−")


def count(value: float) -> str:
    if value < 10_000:
        return f"{value:,.0f}"
    for unit, size in LARGE_UNITS[current_language()]:
        if value >= 0.9995 * size:  # which would round up to 1000 of the unit below
            decimals = int(value < 1000 * size)
            return f"{value / size:.{decimals}f}".removesuffix(".0") + unit
    return f"{value / 1000:.0f}k"


def counted(how_many: int, noun: str) -> str:
    """For text that is always English: "1 game", "2,000 games"."""
    return f"{how_many:,} {noun}{'s' * (how_many != 1)}"


def as_columns(rows: list[list[str]], left: int) -> str:
    """Rows lined up for a terminal. The first `left` columns are flush left, the rest right."""
    widths = [max(map(_terminal_width, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - _terminal_width(cell))
        return cell + padding if index < left else padding + cell

    return "\n".join("  ".join(starmap(padded, enumerate(row))).rstrip() for row in rows)


def _terminal_width(text: str) -> int:
    """A Chinese character takes two columns, and an accent on its own takes none."""
    spacing = (sign for sign in text if not unicodedata.combining(sign))
    return sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in spacing)


def html_table(title: str, rows: Sequence[Sequence[str]], has_headings: bool = True) -> str:
    """For a notebook to show."""
    from html import escape  # which `snakeai --help` would wait for

    def line(row: Sequence[str], tag: str) -> str:
        first, *others = map(escape, row)
        cells = "".join(f"<{tag}>{cell}</{tag}>" for cell in others)
        return f'<tr><th style="text-align: left">{first}</th>{cells}</tr>'

    lines = [line(row, "th" if has_headings and not at else "td") for at, row in enumerate(rows)]
    return f"<p><b>{escape(title)}</b></p><table>{''.join(lines)}</table>"
