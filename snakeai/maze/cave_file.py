"""Reads the maze's caves, in our letters, in FrozenLake's or in numbers.

Numbers need two rules. A map with no S starts at the leftmost 0 of the lowest row that has one.
And 1 is a wall in most mazes but a treasure in the array of 0, 2, 1 and -1, so the other symbols
decide. It is a wall beside T or G, in a map that has no other rock. It is a treasure in a map that
has no other treasure, unless the 1s look like walls. Anything else is refused.
"""

from collections import Counter
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from snakeai.errors import SnakeError
from snakeai.maze.cave import BEAST, OPEN, ROCK, START, TREASURE, Cave, cave_from
from snakeai.maze.random_cave import random_cave
from snakeai.storage.legend import parse_legend
from snakeai.storage.map_text import Legend, parse_map
from snakeai.storage.maps import find_map, read_map

ZERO, ONE = "01"  # what these stand for depends on the rest of the map
MEANINGS = (
    {mark: mark for mark in (ROCK, OPEN, START, TREASURE, BEAST)}
    | {"F": OPEN, "H": BEAST, "G": TREASURE}  # FrozenLake's letters
    | {ZERO: ZERO, "2": ROCK, ONE: ONE, "-1": BEAST}
)
LEGEND = Legend(MEANINGS, floors=OPEN + "F" + ZERO)


Rows = Iterable[Iterable[object]]


def read_cave(source: str | PathLike[str] | Rows, legend: str | None = None) -> Cave:
    """A shipped cave by name, the user's file, or a list of rows."""
    meanings = MEANINGS | parse_legend(legend)
    symbols = Legend(meanings, LEGEND.floors)
    if isinstance(source, str | PathLike):
        name = str(source)
        grid = read_map(find_map(name, "caves"), symbols)
    else:
        name = "the map"
        grid = parse_map("\n".join("".join(map(str, row)) for row in source), symbols, name)
    rows = ["".join(meanings[symbol] for symbol in row) for row in grid]
    one = _meaning_of_one(rows, name)
    return cave_from([row.replace(ZERO, OPEN).replace(ONE, one) for row in _started(rows)], name)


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


def _meaning_of_one(rows: list[str], where: str) -> str:
    count = Counter("".join(rows))
    if not count[ONE] or (count[TREASURE] and not count[ROCK]):
        return ROCK
    if count[TREASURE]:
        raise SnakeError(
            f"{where}: it is unclear whether 1 is a wall or a treasure, since the map has other "
            "symbols for both. In place of 1, write # for a wall and T for a treasure"
        )
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    stand_in_line = count[ONE] > count[ROCK] and any(ONE * 3 in line for line in lines)
    if stand_in_line or (count[ONE] > 1 and not count[ROCK] + count[BEAST]):
        raise SnakeError(
            f"{where}: it is unclear whether 1 is a wall or a treasure. If it is a wall, mark the "
            "start with S and the goal with G. If it is a treasure, write T in its place"
        )
    return TREASURE


def _started(rows: list[str]) -> list[str]:
    with_zero = [y for y, row in enumerate(rows) if ZERO in row]
    if not with_zero or any(START in row for row in rows):
        return rows
    lowest = with_zero[-1]
    return [*rows[:lowest], rows[lowest].replace(ZERO, START, 1), *rows[lowest + 1 :]]
