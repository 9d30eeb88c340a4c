"""Reads text maps, for the snake's levels and the maze's caves alike."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.folders import as_path
from snakeai.storage.files import MEGABYTE, read_text, shipped

MAX_MAP_BYTES = MEGABYTE
BLANK = " "
SYMBOL = re.compile(r"-?\d+(?:\.\d*)?(?:E[+-]\d+)?|\S")
NEXT_ROW = re.compile(r"(?<=\]),? *(?=\[)")  # an array typed on one line
WRAPPING = re.compile(r"[\"'\[\]{}]|^SEP=.")  # what spreadsheets and programs put round cells


def shipped_maps(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / folder).glob("*.txt"))}


def find_map(name: str, folder: str) -> Path:
    """The user's file of that name, else the shipped map of that name in an assets folder."""
    maps, path = shipped_maps(folder), as_path(name)
    if name.lower() in maps and not path.is_file():
        return maps[name.lower()]
    if not path.exists():
        raise SnakeError(f"there is no file {name}. Name a file, or one of: {', '.join(maps)}")
    return path


def read_map(path: Path, symbols: Mapping[str, str]) -> list[str]:
    return parse_map(read_text(path, MAX_MAP_BYTES), symbols, str(path))


def parse_map(text: str, symbols: Mapping[str, str], where: str) -> list[str]:
    """Rows of equal length. `symbols` says which character each upper-case symbol stands for."""
    text = unicodedata.normalize("NFKC", text).upper().replace("−", "-")  # full-width to ASCII
    lines = enumerate(text.splitlines(), start=1)
    rows = [
        (number, row)
        for number, line in lines
        for part in NEXT_ROW.split(line)
        if (row := _parse_row(part, symbols, f"{where}, line {number}"))
    ]
    if not rows:
        raise SnakeError(f"{where} holds no map")
    indent = min(len(row) - len(row.lstrip(BLANK)) for _, row in rows)
    width = len(rows[0][1]) - indent
    for number, row in rows:
        if BLANK in row[indent:]:
            column = row.index(BLANK, indent) + 1
            raise SnakeError(f"{where}, line {number}, column {column} is blank. Fill it in")
        if len(row) - indent != width:
            raise SnakeError(
                f"{where}, line {number} has {len(row) - indent} cells, but the first row has "
                f"{width}. Make all rows the same length"
            )
    return [row[indent:] for _, row in rows]


def _parse_row(line: str, symbols: Mapping[str, str], place: str) -> str:
    line = WRAPPING.sub(" ", line).rstrip(" ,;\t")
    separator = next((mark for mark in ";\t," if mark in line.strip()), None)
    cells = [cell.strip() for cell in line.split(separator)]
    if len(cells) == 1:
        cells = SYMBOL.findall(line)
    row = ""
    for column, cell in enumerate(cells, start=1):
        symbol = re.sub(r"(?<=\d)([.,]0*)?(E\+00)?$", "", cell)  # 1.0 is 1
        if symbol and symbol not in symbols:
            raise SnakeError(
                f"{place}, column {column}: unknown symbol {cell[:12]!r}. "
                f"The symbols are {' '.join(map(repr, symbols))}"
            )
        row += symbols.get(symbol, BLANK)
    return row.rstrip(BLANK)
