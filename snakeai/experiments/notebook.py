"""Tables for a notebook to show."""

from collections.abc import Sequence
from html import escape


def html_table(title: str, rows: Sequence[Sequence[str]], has_headings: bool = True) -> str:
    def line(row: Sequence[str], tag: str) -> str:
        first, *others = map(escape, row)
        cells = "".join(f"<{tag}>{cell}</{tag}>" for cell in others)
        return f'<tr><th style="text-align: left">{first}</th>{cells}</tr>'

    lines = [line(row, "th" if has_headings and not at else "td") for at, row in enumerate(rows)]
    return f"<p><b>{escape(title)}</b></p><table>{''.join(lines)}</table>"
