"""Reads text maps, for the snake's levels and the maze's caves alike."""

import re
from collections.abc import Mapping
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.files import MEGABYTE, read_text, shipped

MAX_MAP_BYTES = MEGABYTE
SYMBOL = re.compile(r"-?\d+(?:\.\d+)?|\S")
WRAPPING = re.compile(r"[\"'\[\]{}()]")  # quotes from a spreadsheet, brackets from a program


def shipped_maps(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("assets") / folder).glob("*.txt"))}


def find_map(name: str, folder: str) -> Path:
    """The user's file of that name, else the shipped map of that name in an assets folder."""
    maps = shipped_maps(folder)
    if name.lower() in maps and not Path(name).is_file():
        return maps[name.lower()]
    if not Path(name).exists():
        raise SnakeError(f"there is no file {name}. Name a file, or one of: {', '.join(maps)}")
    return Path(name)


def read_map(path: Path, symbols: Mapping[str, str]) -> list[str]:
    return parse_map(read_text(path, MAX_MAP_BYTES), symbols, str(path))


def parse_map(text: str, symbols: Mapping[str, str], where: str) -> list[str]:
    """Rows of equal length. `symbols` says which character each upper-case symbol stands for."""
    rows: list[str] = []
    for number, line in enumerate(text.upper().splitlines(), start=1):
        place = f"{where}, line {number}"
        row = _parse_row(line, symbols, place)
        if rows and row and len(row) != len(rows[0]):
            raise SnakeError(
                f"{place} has {len(row)} cells, but the first row has {len(rows[0])}. "
                "Make all rows the same length"
            )
        if row:
            rows.append(row)
    if not rows:
        raise SnakeError(f"{where} holds no map")
    return rows


def _parse_row(line: str, symbols: Mapping[str, str], place: str) -> str:
    row = ""
    line = WRAPPING.sub(" ", line).replace("−", "-")
    for field in re.split("[,;\t]", re.sub(r"^[\s,;]+|[\s,;]+$", "", line)):
        found = SYMBOL.findall(field)
        if row and not found:
            raise SnakeError(f"{place}, column {len(row) + 1} is blank. Fill in every cell")
        for symbol in found:
            symbol = re.sub(r"(?<=\d)\.0+$", "", symbol)
            if symbol not in symbols:
                raise SnakeError(
                    f"{place}, column {len(row) + 1}: unknown symbol {symbol[:12]!r}. "
                    f"Use {' '.join(symbols)}"
                )
            row += symbols[symbol]
    return row
