"""The map, for the debrief: every mark, the best path, and moves per round."""

import functools
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats
from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.maze.cave import AS_NUMBER, BEAST, ROCK, START, TREASURE, Cave
from snakeai.maze.paths import best_path, rooms_that_lead
from snakeai.maze.run import MazeRun
from snakeai.moves import MOVES, STEPS
from snakeai.readable import count, mark_text, number
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.maze.figures import draw_spider, draw_treasure
from snakeai.ui.roses import LEGEND_HEIGHT, draw_legend, draw_roses
from snakeai.ui.widgets import cut_bottom, cut_right, cut_top, four_values, panel

SIDE_WIDTH = 330
SMALLEST_NUMBERED_ROOM, SMALLEST_BADGED_ROOM = 64, 36
BORDER = 0.2  # how much of the border to show, in rooms
GOLD_ROOM, BLUE_ROOM, IN_A_RING = (72, 62, 22), (20, 42, 84), (0, 0, 0)
NUMBER_PLACES = ((0, -0.39), (0, 0.39), (-0.3, 0.23), (0.3, 0.23))  # by move, in rooms


class MapData(NamedTuple):
    """What a map shows."""

    cave: Cave
    values: Floats  # by room and move
    path: Sequence[int] | None = None  # the moves from the start to the treasure
    you: int | None = None  # a room
    changed: Collection[tuple[int, int]] = ()  # the room and move of each mark to highlight
    led: Collection[int] | None = None  # where rounds start anywhere: the rooms that lead there
    blue: Mapping[int, int] | None = None  # in a replay: the round in which a room turned blue


def map_of(run: MazeRun, values: Floats) -> MapData:
    if run.starts_anywhere:
        return MapData(run.cave, values, led=rooms_that_lead(run.cave, values))
    return MapData(run.cave, values, best_path(run.cave, values))


def draw_map(canvas: Canvas, area: FRect, data: MapData, run: MazeRun, as_array: bool) -> None:
    cave, you, side = data.cave, data.you, cut_right(area, SIDE_WIDTH)
    if as_array:
        inside = panel(canvas, area, _("As an array"), _(words.ARRAY_KEY))
        size, place = _fit(canvas.pixels(inside), cave, border=1)
        canvas.image(_array_picture(cave, size), place)
    else:
        inside = panel(canvas, area, _("The map"), _tinted_rooms(data)[0])
        draw_legend(canvas, cut_bottom(inside, LEGEND_HEIGHT + 4, gap=6), size=16)
        size, place = draw_rooms(canvas, inside, data)

    if team := run.marks.team:
        plate = cut_top(side, 52)
        canvas.box(plate, theme.NOTICE_DEEP)
        canvas.text(team, plate.center, 28, theme.NOTICE, "center", True, plate.width - 24)
    inside = panel(canvas, cut_top(side, 112), _("Where the marks lead"))
    canvas.paragraph(words.where_marks_lead(run, data.values), inside, 18)
    if canvas.mouse and place.collidepoint(pointer := canvas.point(canvas.mouse)):
        room = (pointer[1] - place.y) // size * cave.width + (pointer[0] - place.x) // size
        you = room if room in cave.open_rooms else you
    title = _("Point at a room") if you is None else _("Room {name}").format(name=cave.names[you])
    inside = panel(canvas, cut_top(side, 96), title)
    if you is not None:
        four_values(canvas, inside, [mark_text(mark) for mark in data.values[you]], 18)
    chart(canvas, side, _("Moves per round"), run.world.rounds, "round")


def _tinted_rooms(data: MapData) -> tuple[str, theme.Colour, Collection[int]]:
    """What the tint means, its colour, and the rooms that have it."""
    if data.blue is not None:
        return _("Blue rooms have had a mark above 0"), BLUE_ROOM, data.blue
    if data.led is not None:
        return _("Gold rooms lead to the treasure"), GOLD_ROOM, data.led
    on_the_path = [*accumulate(data.path or (), data.cave.beyond, initial=data.cave.start)][:-1]
    return _("Gold rooms: the best path"), GOLD_ROOM, on_the_path


def map_picture(data: MapData) -> Surface:
    """The map alone, with no window."""
    canvas = Canvas((480, 368), scale=1)
    draw_rooms(canvas, canvas.area, data)
    return canvas.picture(theme.BACKGROUND)


def _fit(area: Rect, cave: Cave, border: float) -> tuple[int, Rect]:
    """The size of a room and the place of the whole cave, in pixels."""
    hidden = 2 * (1 - border)
    size = int(
        min(area.width / (cave.width - hidden), area.height / (max(cave.height, 4) - hidden))
    )
    return size, Rect(0, 0, size * cave.width, size * cave.height).move_to(center=area.center)


def draw_rooms(canvas: Canvas, area: FRect, data: MapData) -> tuple[int, Rect]:
    """Returns the size of a room and the place of the whole cave, in pixels."""
    cave = data.cave
    size, place = _fit(canvas.pixels(area), cave, BORDER)
    shown = place.inflate(-2 * round((1 - BORDER) * size), -2 * round((1 - BORDER) * size))
    canvas.image(_scenery(cave, size), place, within=shown)
    first = canvas.units(Rect(place.topleft, (size, size)))
    side, is_numbered = first.width, first.width >= SMALLEST_NUMBERED_ROOM

    def cell(room: int) -> FRect:
        return first.move(room % cave.width * side, room // cave.width * side)

    _meaning, tint, tinted = _tinted_rooms(data)
    for room in tinted:
        canvas.box(cell(room).inflate(-side / 25, -side / 25), tint, 0)
    rose = side * (0.6 if is_numbered else 0.94)
    ys, xs = np.divmod(np.arange(len(cave.symbols)), cave.width)
    centres = np.column_stack([xs, ys]) * side + first.center
    if data.changed:
        ringed, moves = np.array([*data.changed]).T
        rings = centres[ringed] + 0.27 * rose * np.array(STEPS)[moves]
        canvas.dots(rings, 0.21 * rose + 2, theme.BRIGHT)
        canvas.dots(rings, 0.21 * rose, IN_A_RING)
    rooms = np.array(cave.open_rooms)
    draw_roses(canvas, centres[rooms], rose, data.values[rooms], len(MOVES))
    for room in cave.open_rooms if is_numbered else ():
        _draw_numbers(canvas, cell(room), data.values[room])
    if data.led is None:
        _draw_badge(canvas, cell(cave.start), 0.15, START, theme.TEXT)
    for room, rounds in data.blue.items() if data.blue and side >= SMALLEST_BADGED_ROOM else ():
        _draw_badge(canvas, cell(room), 0.85, count(rounds), theme.GOOD)
    if data.you is not None:
        canvas.outline(cell(data.you), theme.ACCENT, max(2, side / 40), side / 20)
    return size, place


@functools.lru_cache(maxsize=4)
def _scenery(cave: Cave, size: int) -> Surface:
    """All that never changes."""
    scenery = Canvas((cave.width * size, cave.height * size), scale=size)
    for room, symbol in enumerate(cave.symbols):
        cell = FRect(divmod(room, cave.width)[::-1], (1, 1))  # the unit is one room
        if symbol == ROCK:
            scenery.box(cell, theme.ROCK, 0)
        else:
            scenery.box(cell.inflate(-0.04, -0.04), theme.BACKGROUND, 0)
        if symbol in (TREASURE, BEAST) and size < 20:  # too small for a picture
            scenery.circle(cell.center, 0.42, theme.NOTICE if symbol == TREASURE else theme.FOOD)
        elif symbol in (TREASURE, BEAST):
            (draw_treasure if symbol == TREASURE else draw_spider)(scenery, cell.center, 0.4)
    for room, symbol in enumerate(cave.symbols):
        if symbol in (TREASURE, START) and size < 20:  # easy to find
            ring = FRect(divmod(room, cave.width)[::-1], (1, 1)).inflate(1.6, 1.6)
            scenery.outline(ring, theme.NOTICE if symbol == TREASURE else theme.TEXT, 0.3, 1.3)
    return scenery.picture(theme.LINE)


@functools.lru_cache(maxsize=1)
def _array_picture(cave: Cave, size: int) -> Surface:
    array = Canvas((cave.width * size, cave.height * size), scale=size)
    colours = {ROCK: theme.MUTED, TREASURE: theme.NOTICE, BEAST: theme.BAD}
    for room, symbol in enumerate(cave.symbols):
        y, x = divmod(room, cave.width)
        text, colour = number(AS_NUMBER[symbol], 0), colours.get(symbol, theme.TEXT)
        array.text(text, (x + 0.5, y + 0.5), 0.65, colour, "center", bold=symbol != ROCK)
    return array.picture(theme.PANEL)


def _draw_badge(canvas: Canvas, cell: FRect, across: float, text: str, fill: theme.Colour) -> None:
    at, radius = (cell.left + across * cell.width, cell.top + 0.15 * cell.width), cell.width * 0.08
    canvas.circle(at, radius + 4, fill)
    canvas.text(text, at, 1.4 * radius + 3, theme.BACKGROUND, "center", True, 2 * radius + 6)


def _draw_numbers(canvas: Canvas, cell: FRect, values: Floats) -> None:
    (x, y), size = cell.center, cell.width
    for (dx, dy), value in zip(NUMBER_PLACES, values.tolist(), strict=True):
        if value:
            at, widest = (x + dx * size, y + dy * size), size * (0.34 if dx else 0.45)
            canvas.text(mark_text(value), at, size * 0.135, theme.TEXT, "center", within=widest)
