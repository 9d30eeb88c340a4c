"""Turns the text of a map into rows of symbols, by five rules. docs/files.md gives them to users.

1. Wrapping makes no difference: letter case, blank lines and margins, brackets, quotes, `maze =`.
2. A row is a line. In a pasted list, it is each inner list, or each string of several cells.
3. Lines of words above or below the rows are titles and notes, and are skipped.
4. Cells are set apart by semicolons, tabs, commas or spaces, or else are run together. 1.0 is 1.
5. Blanks are floor in a map that has no symbol for floor and shows where it ends. Any other blank
   inside a map is an error, like an unknown symbol or a row of another length.
"""

import itertools
import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.language import _

MOST_ROWS, LONGEST_ROW = 500, 5000  # far beyond any board, however its numbers are spelled
BLANK = ""
SEPARATORS = ";\t,"
CODE = re.compile(
    r"""^SEP=. | ^[^=:]*[=:](?=\s*(?:[\[({"']|[\w.]+\()) | (?:NP\.|NUMPY\.)?ARRAY(?=\()
    | DTYPE=[\w.]+ | \"{3}\\? | '{3}\\? | `{3}""",
    re.VERBOSE,
)
BRACKET = re.compile(r"[\[\]{}]|\((?![\d.]+\))|(?<!\(\d)\)")  # but (1) is -1 to a spreadsheet
NEXT_LIST = re.compile(r"(?<=[\]})]),? *(?=[\[{(])")
QUOTED = re.compile(r"""["']([^"']*)["']""")
WHOLE_NUMBER = re.compile(r"\+?(-?\d)(?:[.,]0*)?(?:E\+00)?")
RUN_TOGETHER = re.compile(r"-\d|.")
PHRASE = re.compile(r"[^\s,;]+")


class Legend(NamedTuple):
    symbols: Collection[str]  # in upper case
    floors: str  # those that are floor. The first is what a blank stands for.


class Row(NamedTuple):
    line: int
    text: str


def parse_map(text: str, legend: Legend, where: str) -> list[list[str]]:
    """Rows of equal length, each cell being one of the legend's symbols."""
    text = unicodedata.normalize("NFKC", text).upper().replace("−", "-")  # full-width to ASCII
    rows = list(itertools.islice(_rows_in(text, legend), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS or any(len(row.text) > LONGEST_ROW for row in rows):
        raise SnakeError(f"{where} is far too big for a map. Choose another file")
    rows = _without_titles(rows, legend)
    if not rows:
        fault = _("{path} holds no map. The symbols are {symbols}")
        raise SnakeError(fault.format(path=where, symbols=_listed(legend)))
    grid = [_cells(row.text) for row in rows]
    has_floor = any(floor in "".join(cells) for cells in grid for floor in legend.floors)
    if not has_floor and _is_drawn(rows, legend):
        grid = [_drawn_cells(row.text) for row in rows]
    _check_symbols(grid, rows, legend, where)
    margin = min(next(x for x, cell in enumerate(cells) if cell) for cells in grid)
    if not has_floor and _shows_its_ends(grid, rows, margin):
        width = len(grid[0])
        grid = [[cell or legend.floors[0] for cell in _padded(cells, width)] for cells in grid]
    _check_rectangle(grid, rows, margin, legend, where)
    return [cells[margin:] for cells in grid]


def _rows_in(text: str, legend: Legend) -> Iterator[Row]:
    for number, line in enumerate(text.splitlines(), start=1):
        for part in NEXT_LIST.split(CODE.sub("", line)):
            part = BRACKET.sub(" ", part)
            strings = QUOTED.findall(part)
            is_list = strings and not QUOTED.sub("", part).strip(SEPARATORS + " ")
            if not is_list or (strings[1:] and any(_is_one_cell(s, legend) for s in strings)):
                strings = [QUOTED.sub(lambda quoted: _plain(quoted[1]), part)]
            for string in strings:
                row = re.sub(r"[\"']|[^\S\t]", " ", string).rstrip(SEPARATORS + " ")
                if row:
                    yield Row(number, row)


def _without_titles(rows: list[Row], legend: Legend) -> list[Row]:
    def has_word(row: Row) -> bool:
        return any(_is_word(phrase, legend) for phrase in PHRASE.findall(row.text))

    def is_lone_word(row: Row) -> bool:
        """Such as TEST, whose E might be a slip in a row, if it were about as long as one."""
        return row.text.strip().isalpha() and not set(row.text.strip()) <= set(legend.symbols)

    def is_title(row: Row) -> bool:
        if is_lone_word(row) and all(abs(len(row.text.strip()) - n) > 1 for n in lengths):
            return True
        # Most of a row, with a remark or one bad cell, is no title: skipping it changes the map.
        runs = map(_cells, PHRASE.findall(row.text.removeprefix("# ")))
        symbols = sum(len(run) for run in runs if set(run) <= set(legend.symbols))
        return 2 * symbols <= width and has_word(row)

    first = next((row for row in rows if not (has_word(row) or is_lone_word(row))), None)
    if first is None:
        return []
    width = sum(map(bool, _cells(first.text)))
    lengths = width, len(first.text.strip())  # of a row, if spaces are not cells and if they are
    bottom_up = list(itertools.dropwhile(is_title, rows))[::-1]
    return list(itertools.dropwhile(is_title, bottom_up))[::-1]


def _is_word(phrase: str, legend: Legend) -> bool:
    """Mostly letters, of which two different ones are no symbols. So one slip makes no word."""
    letters = [mark for mark in phrase if mark.isalpha()]
    return 2 * len(letters) > len(phrase) and len(set(letters).difference(legend.symbols)) > 1


def _cells(text: str) -> list[str]:
    separator = next((mark for mark in SEPARATORS if mark in text.strip()), None)
    cells = [_plain(cell) for cell in text.split(separator)]
    return cells if len(cells) != 1 else RUN_TOGETHER.findall(cells[0])


def _plain(cell: str) -> str:
    cell = cell.strip()
    number = len(cell) > 1 and WHOLE_NUMBER.fullmatch(cell)
    return number[1] if number else cell


def _is_one_cell(text: str, legend: Legend) -> bool:
    return _plain(text) == BLANK or _plain(text) in legend.symbols


def _is_drawn(rows: list[Row], legend: Legend) -> bool:
    """Whether cells touch somewhere, so that a space is a cell and does not set cells apart."""
    texts = [row.text.strip() for row in rows]
    if any(mark in text for text in texts for mark in SEPARATORS):
        return False
    return not all(_is_one_cell(piece, legend) for text in texts for piece in text.split())


def _drawn_cells(text: str) -> list[str]:
    return [cell.strip() for cell in RUN_TOGETHER.findall(text)]


def _shows_its_ends(grid: list[list[str]], rows: list[Row], margin: int) -> bool:
    """Blank floor cannot be seen beyond the last symbol, nor told from a blank line."""
    width = max(map(len, grid))
    spans = [bool(cells[margin]) and len(cells) == width for cells in grid]
    if rows[-1].line - rows[0].line < len(rows):
        return spans[0] and spans[-1]
    return all(spans) and all(grid[0][margin:])  # no row of a walled map could be a blank line


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [BLANK] * (width - len(cells))


def _check_symbols(grid: list[list[str]], rows: list[Row], legend: Legend, where: str) -> None:
    for row, cells in zip(rows, grid, strict=True):
        for column, cell in enumerate(cells, start=1):
            if cell and cell not in legend.symbols:
                place = f"{where}, line {row.line}, column {column}"
                if set(cell) <= set(legend.symbols) and " " in row.text.strip():
                    raise SnakeError(
                        f"{place}: {cell[:12]!r} is run together, but other cells are set apart. "
                        f"Set all apart or none, and write all floor as {legend.floors[0]!r}"
                    )
                fault = _("{place}: unknown symbol {symbol!r}. The symbols are {symbols}")
                raise SnakeError(
                    fault.format(place=place, symbol=cell[:12], symbols=_listed(legend))
                )


def _check_rectangle(
    grid: list[list[str]], rows: list[Row], margin: int, legend: Legend, where: str
) -> None:
    for row, cells in zip(rows, grid, strict=True):
        if BLANK in cells[margin:]:
            raise SnakeError(
                f"{where}, line {row.line}, column {cells.index(BLANK, margin) + 1} is blank. "
                f"Fill in every cell, with {legend.floors[0]!r} for floor"
            )
        if len(cells) != len(grid[0]):
            raise SnakeError(
                f"{where}, line {row.line} has {len(cells) - margin} cells, but the first row has "
                f"{len(grid[0]) - margin}. Make all rows the same length"
            )


def _listed(legend: Legend) -> str:
    return " ".join(map(repr, legend.symbols))
