"""Reads the maze's caves: in our letters, in FrozenLake's, in numbers, or as a legend says."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.maze.cave import Cave, cave_from
from snakeai.maze.random_cave import random_cave
from snakeai.storage.map_text import (
    BEAST,
    BLANK,
    OPEN,
    ROCK,
    START,
    TREASURE,
    Cells,
    Legend,
    how_to_say,
    in_both_cases,
    kept_if_blank,
    parse_legend,
    parse_map,
)
from snakeai.storage.maps import find_map, read_map

SURE = in_both_cases({"#": ROCK, ".": OPEN, "S": START, "G": TREASURE, "B": BEAST})
# T is a trap in some courses, F the finish, and 2 the goal. Each of these has its usual meaning
# only in a map where no other symbol has it.
USUAL = in_both_cases({"T": TREASURE, "F": OPEN, "H": BEAST})
USUAL |= {"0": OPEN, "2": ROCK, "1": TREASURE, "-1": BEAST}

Rows = Iterable[Iterable[object]]


def read_cave(source: str | PathLike[str] | Rows, legend: str | None = None) -> Cave:
    """A shipped cave by name, the user's file, or a list of rows."""
    if isinstance(source, str | PathLike):
        return cave_from(cave_rows(str(source), legend), str(source))
    named, lines = parse_legend(legend), _as_lines(source)
    grid = parse_map("\n".join(lines), SURE | USUAL | named, "the map")
    if len(grid) < len(lines):
        raise SnakeError(
            f"only {len(grid)} of the map's {len(lines)} rows are cells. Mend the rest"
        )
    return cave_from(_in_our_letters(grid, named, "the map"))


def cave_rows(name: str, legend: str | None = None) -> list[str]:
    """What a file draws, which need not be a cave that works."""
    named = parse_legend(legend)
    return _in_our_letters(read_map(find_map(name, "caves"), SURE | USUAL | named), named, name)


def read_or_make_cave(
    name: str, seed: int, size: tuple[int, int] | None = None, legend: str | None = None
) -> Cave:
    return random_cave(seed, size) if name.lower() == "random" else read_cave(name, legend)


def stored_cave(rows: object, where: Path) -> Cave:
    """The cave that a file of marks holds."""
    if isinstance(rows, list) and all(isinstance(row, str) and row for row in rows):
        is_in_our_letters = set("".join(rows)) <= {ROCK, OPEN, START, TREASURE, BEAST}
        if is_in_our_letters and len(set(map(len, rows))) == 1:
            return cave_from(rows, f"the cave in {where}")
    raise SnakeError(f"{where}: its cave needs rows of one length, in # . S T B. Mend them")


def _as_lines(rows: Rows) -> list[str]:
    """FrozenLake keeps its own rows as arrays of bytes."""

    def line(row: Iterable[object]) -> str:
        if isinstance(row, str | bytes):
            return kept_if_blank(row if isinstance(row, str) else row.decode(errors="replace"))
        return "\t".join(line(cell if isinstance(cell, bytes) else str(cell)) for cell in row)

    try:
        return [text for text in map(line, rows) if text]
    except TypeError:
        raise SnakeError(f"{rows!r:.40} is not a cave's name, a file or a list of rows") from None


def _in_our_letters(grid: list[Cells], named: Legend, where: str) -> list[str]:
    meanings = _meanings([cell for cells in grid for cell in cells if cell], named, where)
    meanings[BLANK] = named.get(BLANK, OPEN)
    rows = [[meanings[cell] for cell in cells] for cells in grid]
    # The lesson's array has no number for the start: it is the first 0 of the lowest row with one.
    is_the_lessons = meanings.get("0") == OPEN and meanings.get("1") == TREASURE
    if is_the_lessons and START not in meanings.values():
        lowest = max(y for y, cells in enumerate(grid) if "0" in cells)
        rows[lowest][grid[lowest].index("0")] = START
    return ["".join(row) for row in rows]


def _meanings(cells: list[str], named: Legend, where: str) -> Legend:
    """What each symbol in a map means, if it can mean just one thing."""
    meanings = {symbol: (SURE | USUAL | named)[symbol] for symbol in sorted(set(cells))}
    if "1" in meanings.keys() - named.keys():
        if any(meanings[symbol] == TREASURE for symbol in meanings.keys() - {"1"}):
            meanings["1"] = ROCK
        elif cells.count("1") > 1:
            fault = _("{path}: '1' could be rock or treasure. {advice}")
            raise SnakeError(fault.format(path=where, advice=how_to_say("1")))
    for symbol in sorted(meanings.keys() & USUAL.keys() - named.keys()):
        for other, meaning in meanings.items():
            if meaning == meanings[symbol] and other.upper() != symbol.upper():
                fault = _("{path}: beside {other!r}, it is unclear what {symbol!r} is. {advice}")
                advice = how_to_say(symbol, "beast" if meaning == TREASURE else "treasure")
                raise SnakeError(
                    fault.format(path=where, other=other, symbol=symbol, advice=advice)
                )
    return meanings
