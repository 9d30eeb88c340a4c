"""A cave or a level that is being drawn: its strokes, what would not work, and where it is kept."""

import contextlib
import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.record import Ints
from snakeai.language import _, ngettext
from snakeai.limits import DEFAULT_SIDE, MAX_CAVE_SIDE, MAX_SIDE, MIN_SIDE
from snakeai.maze.cave import Cave, with_border
from snakeai.maze.cave_file import cave_rows
from snakeai.moves import MOVES
from snakeai.snake.board import START_LENGTH, Board, Point, cell_at, points
from snakeai.snake.levels import bare_level, drawn_rocks, level_rows
from snakeai.snake.streets import blocks_of
from snakeai.storage.map_text import BEAST, OPEN, ROCK, START, TREASURE
from snakeai.storage.maps import DrawingFile, find_map, own_maps, shipped_maps

BLOCK = "block"  # a tool that paints rock on the grid of the streets
Rows = tuple[str, ...]  # a cave's are without its border
Points = Sequence[Point] | Ints


class Verdict(NamedTuple):
    text: str
    works: bool = False
    faults: Points = ()
    trail: Points = ()  # the shortest way through a cave, or where the snake starts


def judge_cave(rows: Rows) -> Verdict:
    cave = with_border([*rows])
    starts, treasures = (_points_with(symbol, rows) for symbol in (START, TREASURE))
    if not starts:
        return Verdict(_("There is no start. Paint one."))
    if starts[1:]:
        return Verdict(_("There is more than one start. Keep one."), faults=starts)
    if not treasures:
        return Verdict(_("There is no treasure. Paint one."))
    distances = cave.distances()
    if lost := set(treasures) - {point_of(cave, room) for room in distances}:
        return Verdict(
            _("The marked treasure cannot be reached. Open a way to it."), faults=[*lost]
        )
    way = [next(room for room in distances if cave.symbols[room] == TREASURE)]  # the nearest
    while distances[way[-1]] > 1:
        around = (cave.beyond(way[-1], move) for move in MOVES)
        rooms = (room for room in around if cave.symbols[room] == OPEN and room in distances)
        way.append(min(rooms, key=distances.__getitem__))
    text = ngettext(
        "It works. The treasure is {count} move away.",
        "It works. The treasure is {count} moves away.",
        len(way),
    )
    return Verdict(text.format(count=len(way)), True, trail=[point_of(cave, r) for r in way[1:]])


def judge_level(rows: Rows) -> Verdict:
    if (board := _board_of(rows)) is None:
        return Verdict(_("The snake has nowhere to start. Leave four floor cells in a row."))
    snake = points(board, [board.start - cell for cell in range(START_LENGTH)])
    rocks, drawn = np.flatnonzero(board.rock), drawn_rocks(rows)
    floor = np.flatnonzero(board.rock[: board.width * board.height] == 0)
    blocks = _blocks_on(board)
    cutting = rocks[np.isin(blocks[rocks], blocks[floor]) & (blocks[rocks] >= 0)]
    if len(cutting) or blocks.max() < 0:
        faults = np.intersect1d(cutting, drawn, assume_unique=True) if len(cutting) else floor
        text = _(
            "It can be played, but the marked cells leave the champion with no streets. "
            "Its streets need whole 2×2 blocks of floor."
        )
    elif len(faults := np.setdiff1d(rocks, drawn, assume_unique=True)):
        text = _("It works. The snake cannot get to the marked floor, which will be rock.")
    else:
        text = _("It works, and the champion has its streets.")
    return Verdict(text, True, np.column_stack([board.x[faults], board.y[faults]]), snake)


@functools.lru_cache(maxsize=2)  # before a stroke, and now
def _board_of(rows: Rows) -> Board | None:
    try:
        return bare_level(rows)
    except SnakeError:
        return None


@functools.lru_cache(maxsize=2)
def _blocks_on(board: Board) -> Ints:
    """For each cell, the first cell of its block of streets. One that is in none has -1."""
    columns, rows = np.full(board.width, -1), np.full(board.height, -1)
    for firsts, bands in zip((columns, rows), zip(*blocks_of(board), strict=True), strict=False):
        for band in set(bands):
            firsts[band.start : band.stop] = band.start
    x, y = np.meshgrid(columns, rows)
    return np.where((x < 0) | (y < 0), -1, y * board.width + x).ravel()


def _points_with(symbol: str, rows: Rows) -> list[Point]:
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == symbol]


def point_of(cave: Cave, room: int) -> Point:
    return room % cave.width - 1, room // cave.width - 1


def inside(rows: Sequence[str]) -> Rows:
    """A cave without its border, if it has one."""
    rooms = tuple(row[1:-1] for row in rows[1:-1])
    return rooms if any(rooms) and with_border([*rooms]).rows == tuple(rows) else tuple(rows)


class MapKind(NamedTuple):
    folder: str
    tools: tuple[str, ...]
    sides: range
    blank: Rows
    read: Callable[[str, str | None], Rows]  # from a name or a file, and a legend
    lines: Callable[[Rows], Sequence[str]]  # of its file
    judge: Callable[[Rows], Verdict]

    def maps(self, also: str | None = None) -> dict[str, Rows]:
        """By name or file: the user's own, the newest first, and then the shipped ones."""
        found = {}
        names = [*map(str, own_maps(self.folder)), *shipped_maps(self.folder), also]
        for name in filter(None, names):
            with contextlib.suppress(SnakeError):
                found[name] = self.read(name, None)
        return found


CAVE = MapKind(
    "caves",
    tools=(ROCK, OPEN, START, TREASURE, BEAST),
    sides=range(1, MAX_CAVE_SIDE + 1),
    blank=("......T", *["......."] * 3, "S......"),
    read=lambda name, legend: inside(cave_rows(name, legend)),
    lines=lambda rows: with_border([*rows]).rows,
    judge=judge_cave,
)
LEVEL = MapKind(
    "levels",
    tools=(BLOCK, ROCK, OPEN),
    sides=range(MIN_SIDE, MAX_SIDE + 1),
    blank=(OPEN * DEFAULT_SIDE,) * DEFAULT_SIDE,
    read=lambda name, legend: tuple(level_rows(name, legend)),
    lines=lambda rows: rows,
    judge=judge_level,
)


def kind_of(name: str, legend: str | None = None) -> MapKind:
    """A map of nothing but rock and floor is a level."""
    try:
        level_rows(name, legend)
    except SnakeError:
        return CAVE
    return LEVEL


class Drawing:
    def __init__(self, kind: MapKind, rows: Rows, path: Path | None = None) -> None:
        self.kind, self.rows = kind, rows
        self.file = DrawingFile(kind.folder, kind.lines(rows), path)
        self.can_resize = True
        self.old_path: list[Point] = []  # where the marks of a maze lead, while its cave is changed
        self._earlier: list[Rows] = []
        self._later: list[Rows] = []
        self._stroke: tuple[Rows, Point, str] | None = None  # what it began on, its tip, its paint
        self._judge = functools.lru_cache(maxsize=1)(kind.judge)

    @classmethod
    def of(cls, kind: MapKind, name: str, legend: str | None = None) -> "Drawing":
        """A shipped map by name, or a file."""
        drawing = cls(kind, kind.read(name, legend), find_map(name, kind.folder))
        if not all(side in kind.sides for side in drawing.size):
            fault = _("{path} is {width}x{height}, and a side must be from {least} to {most}")
            (width, height), least, most = drawing.size, kind.sides[0], kind.sides[-1]
            raise SnakeError(
                fault.format(path=name, width=width, height=height, least=least, most=most)
            )
        return drawing

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)

    @property
    def verdict(self) -> Verdict:
        return self._judge(self.rows)

    @property
    def cave(self) -> Cave:
        return with_border([*self.rows])

    def cell(self, point: Point) -> str:
        return self.rows[point[1]][point[0]]

    def nearest(self, point: Point) -> Point:
        x, y = (min(max(at, 0), side - 1) for at, side in zip(point, self.size, strict=True))
        return x, y

    def under_brush(self, point: Point, tool: str) -> set[Point]:
        if tool != BLOCK:
            return {point}
        board = _board_of(self._stroke[0] if self._stroke else self.rows)
        if board and (blocks := _blocks_on(board))[cell := cell_at(board, point)] >= 0:
            return {*points(board, np.flatnonzero(blocks == blocks[cell]))}
        left, top = point[0] // 2 * 2, point[1] // 2 * 2
        return {self.nearest((x, y)) for x in (left, left + 1) for y in (top, top + 1)}

    def paint(self, point: Point, tool: str) -> None:
        """Up to here, from where the brush last was. A stroke that begins on what it would paint
        rubs out."""
        point, symbol = self.nearest(point), ROCK if tool == BLOCK else tool
        if self._stroke is None:
            is_there = all(self.cell(each) == symbol for each in self.under_brush(point, tool))
            self._stroke = self.rows, point, OPEN if is_there and symbol != START else symbol
        before, last, symbol = self._stroke
        self._stroke = before, point, symbol
        if symbol == START:  # there is only one, so it is carried
            cells, line = [[*row.replace(START, OPEN)] for row in before], [point]
        else:
            cells, line = [[*row] for row in self.rows], _line(last, point)
        for x, y in set().union(*(self.under_brush(each, tool) for each in line)):
            cells[y][x] = symbol
        if self.rows is not before and self._earlier:
            self.rows = self._earlier.pop()  # a whole stroke is one step to undo
        self._change_to(tuple(map("".join, cells)))

    def lift_brush(self) -> None:
        self._stroke = None

    def resize(self, wider: int, taller: int) -> None:
        """At the right and at the bottom."""
        width, height = self.size[0] + wider, self.size[1] + taller
        if self.can_resize and width in self.kind.sides and height in self.kind.sides:
            self.lift_brush()
            rows = (*self.rows, "")[:height]
            self._change_to(tuple(row[:width].ljust(width, OPEN) for row in rows))

    def _change_to(self, rows: Rows) -> None:
        if rows != self.rows:
            self._earlier.append(self.rows)
            self.rows, self._later = rows, []

    def undo(self) -> None:
        self._travel(self._earlier, self._later)

    def redo(self) -> None:
        self._travel(self._later, self._earlier)

    def _travel(self, source: list[Rows], left_behind: list[Rows]) -> None:
        self.lift_brush()
        if source:
            left_behind.append(self.rows)
            self.rows = source.pop()

    def keep(self, at_any_rate: bool = False) -> None:
        """Unless it is as it began, and there need be no file."""
        self.file.keep(self.kind.lines(self.rows), at_any_rate)


def _line(start: Point, end: Point) -> list[Point]:
    """A quick mouse skips cells."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [(x + round(across * n / steps), y + round(down * n / steps)) for n in range(steps + 1)]
