"""Turns the text of a map into rows of symbols, by four rules.

1. Wrapping makes no difference: margins, brackets, quotes, `maze =`, a size, and comments.
2. A row is a line, or an inner list or string. Its cells are set apart, or else run together.
3. A line with words above or below the map is a note, unless it could be a row: it is as wide as
   the map, or over half of a row is there. A capitalised title is always a note.
4. Blanks are floor if nothing else is, and the four corners are drawn.
"""

import itertools
import re
import statistics
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.language import _

ROCK, OPEN, START, TREASURE, BEAST = "#.STB"
BLANK = ""
MEANINGS = {"open": OPEN, "rock": ROCK, "start": START, "treasure": TREASURE, "beast": BEAST}
AS_EMOJI = "\ufe0f"  # unseen, after some pictures and not after others
ENTRY = re.compile(r"\s*(\S*?)\s*=\s*([^\s,;=]+)\s*(?:[,;]|$)")

Legend = dict[str, str]  # from a symbol to one of our five letters

MOST_ROWS, LONGEST_ROW = 500, 5000  # far beyond any board, however its numbers are spelled
SEPARATORS, GAPS, WRAPPING = ";\t,", ";\t, ", "[]{}()\"';,"
CODE = re.compile(
    r"""^sep=. | ^[^=:]*[=:](?=\s*(?:[\[({"']|[\w.]+\()) | (?:np\.|numpy\.)?array(?=\()
    | dtype=[\w.]+ | \"{3}\\? | '{3}\\? | `{3}\w* | (?:(?<=[\])])[,;]?|(?<=["']),)\s*(?:\#|//).*""",
    re.VERBOSE | re.IGNORECASE,
)
BRACKET = re.compile(r"[\[\]{}]|\((?![\d.]+\))|(?<!\(\d)\)")  # but (1) is -1 to a spreadsheet
NEXT_LIST = re.compile(r"(?<=[\]})]),? *(?=[\[{(])")
QUOTED = re.compile(r"""["']([^"']*)["']""")
WHOLE_NUMBER = re.compile(r"\+?(-?\d)(?:[.,]0*)?(?:[eE]\+00)?")
ONE_CELL = re.compile(r"[^\ufffd]?|-?\d+")  # U+FFFD stands for text in another encoding
LETTERS = re.compile(r"[\w.\ufffd]+")
CAPITALISED = re.compile(r"[A-Z][a-z]+[.\d]*")
SIZE = re.compile(r" *\d+[ ,x×]+\d+")
COMMENT = re.compile(r"(?<=\S)\s+(?:#|//|<-|--|%)(?=.*[^\W\d]{2}|.*[^\t-~])(?=\s*(\S+))")

KEPT_BLANK = "␣"  # for one that a list spells out, and so is no margin

Cells = list[str]


def parse_legend(text: str | None) -> Legend:
    """From "X=rock,A=start". A letter stands for both its cases, unless each is named."""
    if not isinstance(text, str | None) or ENTRY.sub("", plain_text(text or "")).strip():
        raise SnakeError(f'{text!r:.60} is not a legend. Write one like "X=rock,A=start"')
    legend: Legend = {}
    for symbol, word in ENTRY.findall(plain_text(text or "")):
        if (meaning := MEANINGS.get(word.lower())) is None:
            raise SnakeError(f"a symbol cannot mean {word!r:.40}. Use {', '.join(MEANINGS)}")
        if legend.setdefault(BLANK if symbol == "space" else symbol, meaning) != meaning:
            raise SnakeError(f"the legend gives {symbol!r} two meanings. Keep one")
    return in_both_cases(legend)


def in_both_cases(legend: Legend) -> Legend:
    return {symbol.swapcase(): meaning for symbol, meaning in legend.items()} | legend


def plain_text(text: str) -> str:
    """With ASCII for what a Chinese keyboard or a word processor types in its place."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace(AS_EMOJI, "")


def how_to_say(symbol: str, meaning: str = "rock") -> str:
    advice = _('Say what it means, as in --legend "{example}" (or {others})')
    others = ", ".join(word for word in MEANINGS if word != meaning)
    return advice.format(example=f"{symbol}={meaning}", others=others)


class Row(NamedTuple):
    line: int
    cells: Cells
    has_words: bool
    had_comment: bool


def parse_map(text: str, legend: Legend, where: str) -> list[Cells]:
    """Rows of equal length, each cell being one of the legend's symbols or blank floor."""
    legend = legend | {KEPT_BLANK: BLANK}
    lines = list(itertools.islice(_lines_in(plain_text(text), legend), MOST_ROWS + 1))
    if len(lines) > MOST_ROWS or any(len(line) > LONGEST_ROW for _number, line in lines):
        raise SnakeError(f"{where} is far too big for a map. Choose another file")
    unmarked = [_before_comment(line, legend) for _number, line in lines]
    bare = [_before_words(line, legend) for line in unmarked]
    drawn = (line for line in bare if not (_first_word(line, legend) or SIZE.fullmatch(line)))
    split = _run_together if _is_drawn(" ".join(drawn), legend) else _set_apart
    rows = [
        Row(number, split(cells, legend), bool(_first_word(line, legend)), cells != whole)
        for (number, whole), line, cells in zip(lines, unmarked, bare, strict=True)
    ]
    if not (rows := _without_notes(rows, legend)):
        raise SnakeError(_("{path} holds no map. Choose another file").format(path=where))
    for row in rows:
        _check_symbols(row, legend, where)
    return _rectangle(rows, legend, where)


def kept_if_blank(text: str) -> str:
    return text if text.strip() else KEPT_BLANK * len(text)


def _lines_in(text: str, legend: Legend) -> Iterator[tuple[int, str]]:
    is_wrapped = legend.keys().isdisjoint(WRAPPING)
    for number, line in enumerate(text.splitlines(), start=1):
        for row in filter(None, _unwrapped(line, legend) if is_wrapped else [line.rstrip()]):
            yield number, row


def _unwrapped(line: str, legend: Legend) -> Iterator[str]:
    for part in NEXT_LIST.split(CODE.sub("", line)):
        part = QUOTED.sub(lambda quoted: f"'{kept_if_blank(quoted[1])}'", BRACKET.sub(" ", part))
        strings = QUOTED.findall(part)
        is_list = strings and not QUOTED.sub("", part).strip(GAPS)
        if not is_list or (strings[1:] and any(_plain(s) in (BLANK, *legend) for s in strings)):
            strings = [QUOTED.sub(lambda quoted: _plain(quoted[1]), part)]
        for string in strings:
            yield re.sub(r"[\"']|[^\S\t]", " ", string).rstrip(GAPS)


def _first_word(text: str, legend: Legend) -> re.Match[str] | None:
    """Most of a word's letters differ, while a row has the same few again and again."""

    def is_word(letters: str) -> bool:
        signs = re.sub(r"\d", "", letters.lower())
        is_varied = 2 * len(set(signs) - {"."}) > max(len(signs), 4 if signs.isascii() else 2)
        return is_varied or "\ufffd" in letters or bool(CAPITALISED.fullmatch(letters))

    strange = (each for each in LETTERS.finditer(text) if not _is_symbols(each[0], legend))
    return next((each for each in strange if is_word(each[0])), None)


def _is_symbols(text: str, legend: Legend) -> bool:
    return text in legend or set(text.replace("-1", "1")) <= {*legend, *GAPS}


def _before_comment(line: str, legend: Legend) -> str:
    comments = (each for each in COMMENT.finditer(line) if not _is_symbols(each[1], legend))
    return next((line[: comment.start()].rstrip(GAPS) for comment in comments), line)


def _before_words(line: str, legend: Legend) -> str:
    """After a few symbols, words are a comment even with no mark such as #."""
    start = line[: word.start()] if (word := _first_word(line, legend)) else ""
    is_row = len(start.strip(GAPS)) > 2 and start[-1] in GAPS and _is_symbols(start, legend)
    return start.rstrip(GAPS) if is_row else line


def _is_drawn(drawing: str, legend: Legend) -> bool:
    """Whether cells touch, and no symbol is floor, so that a space is a cell."""
    if marks := set(drawing).intersection(SEPARATORS):
        return marks <= legend.keys()
    pieces = [piece for piece in drawing.split() if not ONE_CELL.fullmatch(_plain(piece))]
    if not pieces:
        return BLANK in legend
    has_floor = any(legend.get(mark) == OPEN for piece in pieces for mark in piece)
    return not legend.keys() >= set(pieces) and (BLANK in legend or not has_floor)


def _set_apart(line: str, legend: Legend) -> Cells:
    inside = line if _plain(line) in legend else line.strip()  # a lone cell's tabs are no margin
    separator = next((mark for mark in SEPARATORS if mark in inside), None)
    cells = [_plain(cell) for cell in line.split(separator)]
    return cells if cells[1:] or cells[0] in legend else _run_together(cells[0], legend)


def _run_together(line: str, legend: Legend) -> Cells:
    return [cell.strip() for cell in re.findall("." if "-" in legend else r"-\d|\ufffd+|.", line)]


def _plain(cell: str) -> str:
    cell = cell.strip()
    number = len(cell) > 1 and WHOLE_NUMBER.fullmatch(cell)
    return number[1] if number else cell


def _without_notes(rows: list[Row], legend: Legend) -> list[Row]:
    def filled(row: Row) -> Cells:
        return list(itertools.dropwhile(BLANK.__eq__, row.cells))

    def fits(row: Row) -> bool:
        return len(filled(row)) == width and all(map(ONE_CELL.fullmatch, row.cells))

    def could_be_row(row: Row) -> bool:
        symbols = sum(cell in legend for cell in row.cells[row.cells[0] == "#" :])
        slips = set(row.cells) - {*legend, BLANK}
        start = "".join(itertools.takewhile(lambda cell: _is_symbols(cell, legend), filled(row)))
        if not row.has_words or len(start) >= (width // 2 + 1 if row.had_comment else width):
            return True
        if CAPITALISED.match("".join(row.cells)) and len(slips) > 1 and len({*row.cells}) > 2:
            return False  # a title
        if len(filled(row)) == width:
            return fits(row) or 2 * symbols >= width
        return 2 * symbols > width and len(slips) == 1

    def is_size(top: list[Row]) -> bool:
        digits = "".join(cell for row in top for cell in row.cells if cell not in ",x×")
        sides = str(len(rows) - len(top)), str(width)
        is_row = any(fits(row) and legend.keys() >= set(row.cells) for row in top)
        return not is_row and digits in ("".join(sides), "".join(sides[::-1]), *sides)

    widths = [len(filled(row)) for row in rows if row.had_comment or not row.has_words]
    width = statistics.mode(widths[::-1] or [0])
    if places := [at for at, row in enumerate(rows) if could_be_row(row)]:
        rows = rows[places[0] : places[-1] + 1]
    return rows[next((count for count in (2, 1) if is_size(rows[:count])), 0) :]


def _check_symbols(row: Row, legend: Legend, where: str) -> None:
    for column, cell in enumerate(row.cells, start=1):
        if cell and cell not in legend:
            place, symbol = f"{where}, line {row.line}, column {column}", cell[:12]
            if "\ufffd" in cell:
                raise SnakeError(
                    _("{path} is not Unicode text. Save it as UTF-8").format(path=place)
                )
            if _is_symbols(cell, legend):
                raise SnakeError(f"{place}: {symbol!r} is run together, but others are set apart")
            fault = _("{place}: unknown symbol {symbol!r}. {advice}")
            raise SnakeError(fault.format(place=place, symbol=symbol, advice=how_to_say(symbol)))


def _rectangle(rows: list[Row], legend: Legend, where: str) -> list[Cells]:
    margin = min(next(x for x, cell in enumerate(row.cells) if cell) for row in rows)
    grid = [[cell.strip(KEPT_BLANK) for cell in row.cells[margin:]] for row in rows]
    width = max(map(len, grid))
    # Blank floor cannot be seen beyond the last symbol, nor told from a blank line.
    spans = [bool(cells[0]) and len(cells) == width for cells in grid]
    gaps = [row.line + 1 for row, below in itertools.pairwise(rows) if below.line > row.line + 1]
    shows_its_ends = all(spans + grid[0]) if gaps else spans[0] and spans[-1]
    if gaps and BLANK in legend and not shows_its_ends:
        raise SnakeError(f"{where}, line {gaps[0]} could be a row. Put a . in it, or remove it")
    has_floor = any(legend.get(cell) == OPEN for cells in grid for cell in cells)
    blank_is_floor = BLANK in legend or (shows_its_ends and not has_floor)
    for row, cells in zip(rows, grid, strict=True):
        if blank_is_floor and not row.had_comment:  # which may have been the rest of the row
            cells += [BLANK] * (width - len(cells))
        if BLANK in cells and not blank_is_floor:
            place = f"{where}, line {row.line}, column {margin + cells.index(BLANK) + 1}"
            raise SnakeError(f'{place} is blank. Fill it in, or add --legend "space=open"')
        if len(cells) != len(grid[0]):
            raise SnakeError(
                f"{where}, line {row.line} has {len(cells)} cells, but the first row has "
                f"{len(grid[0])}. Make all rows the same length"
            )
    return grid
