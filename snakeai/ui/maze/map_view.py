"""The map, for the debrief: every mark and the best path, or the true values beside the marks."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats, Ints
from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.maze.cave import AS_NUMBER, BEAST, ROCK, START, TREASURE, Cave
from snakeai.maze.paths import best_path, rooms_that_lead
from snakeai.maze.run import MazeRun
from snakeai.maze.true_values import Gap
from snakeai.moves import ARROWS, MOVES, STEPS
from snakeai.readable import count, mark_text, number
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.icons import draw_spider, draw_treasure
from snakeai.ui.value_arrows import LEGEND_HEIGHT, draw_legend, draw_value_arrows
from snakeai.ui.widgets import cut_bottom, panel

BORDER = 0.12  # how much of the border to show, in rooms
WIDEST = 1.6  # rooms are stretched to fill the panel, up to this many times their height
ROOM_FOR_FOUR_MARKS, ROOM_FOR_ONE_MARK = (116, 88), (56, 54)  # in type that a class can read
GOLD_ROOM, BLUE_ROOM, IN_A_RING = (72, 62, 22), (20, 42, 84), (0, 0, 0)
TRUE_INK, FAR_OFF_ROOM = theme.ACCENT, (112, 54, 14)
TINY_THINGS = {START: theme.TEXT, TREASURE: theme.NOTICE, BEAST: theme.FOOD}
NUMBER_PLACES = ((0, -0.39), (0, 0.39), (-0.26, 0.21), (0.26, 0.21))  # by move, in rooms


class MapData(NamedTuple):
    """What a map shows."""

    cave: Cave
    values: Floats  # by room and move
    path: Sequence[int] | None = None  # the moves from the start to the treasure
    you: int | None = None  # a room
    changed: Ints | Sequence[tuple[int, int]] = ()  # the room and move of each mark to ring
    led: Collection[int] | None = None  # where rounds start anywhere: the rooms that lead there
    blue: Mapping[int, int] | None = None  # in a replay: the round in which a room turned blue
    gap: Gap | None = None  # to show the true values


def map_of(run: MazeRun, values: Floats) -> MapData:
    if run.starts_anywhere:
        return MapData(run.cave, values, led=rooms_that_lead(run.cave, values))
    return MapData(run.cave, values, best_path(run.cave, values))


def draw_map_panel(canvas: Canvas, area: FRect, data: MapData, team: str) -> int | None:
    """Returns the room that the mouse points at."""
    title = _("True values") if data.gap else _("The map")
    meaning = _("Orange rooms are far off") if data.gap else _tinted_rooms(data)[0]
    inside = panel(canvas, area, "" if team else title, meaning)
    if team:
        at, widest = (inside.left, area.top + 19), inside.width - canvas.width_of(meaning) - 20
        canvas.text(team, at, 28, theme.NOTICE, bold=True, within=widest)
    legend = cut_bottom(inside, LEGEND_HEIGHT + 4, gap=6)
    first = draw_rooms(canvas, inside, data)
    if data.gap and _holds(first, ROOM_FOR_ONE_MARK):
        end = canvas.text(_("best mark"), legend.midleft, 18, bold=True).right
        canvas.text(_("true value"), (end + 24, legend.centery), 18, TRUE_INK, bold=True)
    else:
        draw_legend(canvas, legend)
    if canvas.mouse and inside.collidepoint(canvas.mouse):
        x, y = (np.subtract(canvas.mouse, first.topleft) // first.size).astype(int).tolist()
        if 0 <= x < data.cave.width and (room := y * data.cave.width + x) in data.cave.open_rooms:
            return int(room)
    return None


def draw_array(canvas: Canvas, area: FRect, cave: Cave) -> None:
    inside = canvas.pixels(panel(canvas, area, _("As an array"), _(words.ARRAY_KEY)))
    picture = _array_picture(cave, min(inside.width // cave.width, inside.height // cave.height))
    canvas.image(picture, picture.get_rect(center=inside.center))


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


def draw_rooms(canvas: Canvas, area: FRect, data: MapData) -> FRect:
    """Returns where the first room is: the top left corner of the border."""
    cave, whole, hidden = data.cave, canvas.pixels(area), 2 * (1 - BORDER)
    width = whole.width / (cave.width - hidden)
    height = whole.height / (max(cave.height, 4) - hidden)
    size = int(min(width, WIDEST * height)), int(min(height, 1.2 * width))
    place = Rect(0, 0, size[0] * cave.width, size[1] * cave.height).move_to(center=whole.center)
    shown = place.inflate([2 * (round(BORDER * min(size)) - side) for side in size])
    canvas.image(_scenery(cave, size), place, within=shown)
    first = canvas.units(Rect(place.topleft, size))
    side = min(first.size)

    def cell(room: int) -> FRect:
        return first.move(room % cave.width * first.width, room // cave.width * first.height)

    for room, tint in _tints(data).items():
        canvas.box(cell(room).inflate(-side / 25, -side / 25), tint, 0)
    if data.gap and _holds(first, ROOM_FOR_ONE_MARK):
        for room in data.gap.rooms:
            _draw_beside_true(canvas, cell(room), data.values[room], data.gap.true_values[room])
    else:
        _draw_marks(canvas, first, cell, data)
    if data.led is None:
        _draw_badge(canvas, cell(cave.start), START, theme.TEXT, "topleft")
    for room, rounds in data.blue.items() if data.blue and _holds(first, ROOM_FOR_ONE_MARK) else ():
        _draw_badge(canvas, cell(room), count(rounds), theme.GOOD, "topright")
    if data.you is not None:
        canvas.outline(cell(data.you), theme.ACCENT, max(2, side / 40), side / 20)
    return first


def _holds(cell: FRect, size: tuple[int, int]) -> bool:
    return cell.width >= size[0] and cell.height >= size[1]


def _tints(data: MapData) -> dict[int, theme.Colour]:
    if not (gap := data.gap):
        _meaning, tint, rooms = _tinted_rooms(data)
        return dict.fromkeys(rooms, tint)
    far = np.abs(gap.true_values.max(axis=1)).max() / 2 or 1
    shares = np.minimum(gap.by_room / far, 1).round(1).tolist()
    tints = {share: theme.mix(theme.BACKGROUND, FAR_OFF_ROOM, share) for share in set(shares)}
    return {room: tints[share] for room, share in zip(gap.rooms, shares, strict=True) if share}


def _draw_marks(canvas: Canvas, first: FRect, cell: Callable[[int], FRect], data: MapData) -> None:
    """An arrow for each, with as many of their numbers as there is room for."""
    cave, has_four = data.cave, _holds(first, ROOM_FOR_FOUR_MARKS)
    has_one = not has_four and _holds(first, ROOM_FOR_ONE_MARK)
    spread = min(first.width, first.height - 20 * has_one) * (0.56 if has_four else 0.94)
    x, y = first.move(0, -9 * has_one).center
    rows, columns = np.divmod(np.arange(len(cave.symbols)), cave.width)
    centres = np.column_stack([x + columns * first.width, y + rows * first.height])
    if len(data.changed):
        ringed, moves = np.transpose(data.changed)
        rings = centres[ringed] + 0.27 * spread * np.array(STEPS)[moves]
        canvas.dots(rings, 0.21 * spread + 2, theme.BRIGHT)
        canvas.dots(rings, 0.21 * spread, IN_A_RING)
    rooms = np.array(cave.open_rooms)
    draw_value_arrows(canvas, centres[rooms], spread, data.values[rooms], len(MOVES))
    for room in cave.open_rooms if has_four or has_one else ():
        area, marks = cell(room), data.values[room].tolist()
        if has_four:
            _draw_four_marks(canvas, area, marks)
        elif any(marks):
            at = area.centerx, area.bottom - 13
            canvas.text(mark_text(max(marks)), at, 16, anchor="center", within=area.width - 4)


def _draw_four_marks(canvas: Canvas, cell: FRect, marks: list[float]) -> None:
    size = min(max(16, cell.width * 0.11), cell.height * 0.19)
    for (dx, dy), mark in zip(NUMBER_PLACES, marks, strict=True):
        if mark:
            at = cell.centerx + dx * cell.width, cell.centery + dy * cell.height
            canvas.text(mark_text(mark), at, size, anchor="center", within=cell.width * 0.48)


def _draw_beside_true(canvas: Canvas, cell: FRect, marks: Floats, true: Floats) -> None:
    size = max(16, min(cell.width * 0.17, cell.height * 0.26))
    for values, ink, down in ((marks, theme.TEXT, -0.45), (true, TRUE_INK, 0.75)):
        has_arrow = values.any() and cell.width >= ROOM_FOR_FOUR_MARKS[0]
        text = f"{ARROWS[values.argmax()]} " * int(has_arrow) + number(values.max(), 3)
        at = cell.centerx, cell.centery + down * size
        canvas.text(text, at, size, ink, "center", size > 16, cell.width - 6)


@functools.lru_cache(maxsize=4)
def _scenery(cave: Cave, size: tuple[int, int]) -> Surface:
    """All that never changes."""
    scenery, side = Canvas((cave.width * size[0], cave.height * size[1]), scale=1), min(size)
    cells = [
        FRect(x * size[0], y * size[1], *size)
        for y in range(cave.height)
        for x in range(cave.width)
    ]
    is_tiny = side < 20  # too small for a picture, so things are dots, and rings help to find them
    for cell, symbol in zip(cells, cave.symbols, strict=True):
        if symbol == ROCK:
            scenery.box(cell, theme.ROCK, 0)
        else:
            scenery.box(cell.inflate(-side / 25, -side / 25), theme.BACKGROUND, 0)
        if symbol in (TREASURE, BEAST) and is_tiny:
            scenery.circle(cell.center, 0.42 * side, TINY_THINGS[symbol])
        elif symbol in (TREASURE, BEAST):
            (draw_treasure if symbol == TREASURE else draw_spider)(scenery, cell.center, 0.4 * side)
    for cell, symbol in zip(cells, cave.symbols, strict=True):
        if symbol in (TREASURE, START) and is_tiny:
            ring = cell.inflate(1.6 * side, 1.6 * side)
            scenery.outline(ring, TINY_THINGS[symbol], 0.3 * side, 1.3 * side)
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


def _draw_badge(canvas: Canvas, cell: FRect, text: str, fill: theme.Colour, corner: str) -> None:
    height = min(26, 0.4 * cell.height + 2)
    size = 0.75 * height
    badge = FRect(0, 0, max(height, canvas.width_of(text, size, bold=True) + 6), height)
    setattr(badge, corner, getattr(cell.inflate(-height / 4, -height / 4), corner))
    canvas.box(badge, fill, height / 2)
    canvas.text(text, badge.center, size, theme.BACKGROUND, "center", bold=True)
