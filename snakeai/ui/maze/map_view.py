"""The map, for the debrief: every mark, the best path, and moves per round."""

import functools

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.maze.cave import AS_NUMBER, BEAST, ROCK, START, TREASURE, Cave
from snakeai.moves import STEPS
from snakeai.readable import number
from snakeai.runs.maze import words
from snakeai.runs.maze.maze import Maze
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.maze.figures import draw_spider, draw_treasure
from snakeai.ui.mosaic import Mosaic
from snakeai.ui.widgets import cut_right, cut_top, four_values, panel

SMALLEST_NUMBERED_ROOM = 64
BORDER = 0.2  # how much of the border to show, in rooms


def draw_map(canvas: Canvas, area: FRect, maze: Maze, you: int | None, as_array: bool) -> None:
    side = cut_right(area, 330)
    if as_array:
        inside = panel(canvas, area, "As an array", "0 empty, 2 rock, 1 treasure, −1 beast")
        size, place = _fit(canvas.pixels(inside), maze.cave, border=1)
        canvas.surface.blit(_array_picture(maze.cave, size), place)
    else:
        size, place = _fit(canvas.pixels(panel(canvas, area, "The map")), maze.cave, BORDER)
        _draw_rooms(canvas, maze, size, place, you)

    summary = panel(canvas, cut_top(side, 112), "The best path")
    canvas.paragraph(words.best_path_text(maze), summary, 16)
    if canvas.mouse and place.collidepoint(pointer := canvas.point(canvas.mouse)):
        room = (pointer[1] - place.y) // size * maze.cave.width + (pointer[0] - place.x) // size
        you = room if room in maze.cave.open_rooms else you
    title = "Point at a room" if you is None else f"Room {maze.cave.names[you]}"
    inside = panel(canvas, cut_top(side, 96), title)
    if you is not None:
        four_values(canvas, inside, [words.mark_text(mark) for mark in maze.marks(you)], 18)
    chart(canvas, side, "Moves per round", maze.walker.rounds, "round")


def map_picture(maze: Maze, you: int) -> Surface:
    """The map alone, with no window."""
    canvas = Canvas(Surface((480, 368), depth=32), scale=1)
    canvas.surface.fill(theme.BACKGROUND)
    _draw_rooms(canvas, maze, *_fit(canvas.surface.get_rect(), maze.cave, BORDER), you)
    return canvas.surface


def _fit(area: Rect, cave: Cave, border: float) -> tuple[int, Rect]:
    """The size of a room and the place of the whole cave, in pixels."""
    hidden = 2 * (1 - border)
    size = int(
        min(area.width / (cave.width - hidden), area.height / (max(cave.height, 4) - hidden))
    )
    return size, Rect(0, 0, size * cave.width, size * cave.height).move_to(center=area.center)


def _draw_rooms(canvas: Canvas, maze: Maze, size: int, place: Rect, you: int | None) -> None:
    cave, (mosaic, scenery) = maze.cave, _parts(maze.cave, size)
    shown = place.inflate(-2 * round((1 - BORDER) * size), -2 * round((1 - BORDER) * size))
    marks = mosaic.paint(theme.strengths(maze.table.values[mosaic.states]), theme.DEEP_RAMP)
    for layer in (marks, scenery):
        canvas.surface.blit(layer, shown, shown.move(-place.x, -place.y))

    def cell(room: int) -> FRect:
        return canvas.units(mosaic.tiles[room].move(place.topleft))

    room, start = cave.start, cell(cave.start)
    for move in maze.best_path() or []:
        _draw_step(canvas, cell(room), move)
        room = cave.beyond(room, move)
    for room in cave.open_rooms if start.width >= SMALLEST_NUMBERED_ROOM else ():
        _draw_numbers(canvas, cell(room), maze.marks(room))
    canvas.circle(start.center, start.width * 0.07 + 2, theme.TEXT)
    canvas.text(START, start.center, start.width * 0.11, theme.BACKGROUND, "center", bold=True)
    if you is not None:
        y, x = divmod(you, cave.width)
        here = canvas.units(Rect(place.x + x * size, place.y + y * size, size, size))
        canvas.outline(here, theme.ACCENT, max(2, here.width / 40), here.width / 20)


@functools.lru_cache(maxsize=1)
def _parts(cave: Cave, size: int) -> tuple[Mosaic, Surface]:
    """A tile for each open room, and a layer of all that never changes to lay over them."""
    pixels = (cave.width * size, cave.height * size)
    rooms = {divmod(room, cave.width)[::-1]: [room] for room in cave.open_rooms}
    scenery = Canvas(Surface(pixels, pygame.SRCALPHA), scale=size)  # its unit is one room
    for room, mark in enumerate(cave.marks):
        cell = FRect(divmod(room, cave.width)[::-1], (1, 1))
        if mark in (ROCK, TREASURE, BEAST):
            scenery.box(cell, theme.ROCK if mark == ROCK else theme.BACKGROUND, 0)
        if mark in (TREASURE, BEAST) and size < 20:  # too small for a picture
            scenery.circle(cell.center, 0.42, theme.NOTICE if mark == TREASURE else theme.FOOD)
        elif mark in (TREASURE, BEAST):
            (draw_treasure if mark == TREASURE else draw_spider)(scenery, cell.center, 0.4)
        elif mark != ROCK and size > 40:
            scenery.line([cell.topleft, cell.bottomright], theme.PANEL, 0)
            scenery.line([cell.topright, cell.bottomleft], theme.PANEL, 0)
    for room, mark in enumerate(cave.marks):
        if mark in (TREASURE, START) and size < 20:  # easy to find
            ring = FRect(divmod(room, cave.width)[::-1], (1, 1)).inflate(1.6, 1.6)
            scenery.outline(ring, theme.NOTICE if mark == TREASURE else theme.TEXT, 0.3, 1.3)
    return Mosaic(rooms, (cave.width, cave.height), pixels, gap=0), scenery.surface


@functools.lru_cache(maxsize=1)
def _array_picture(cave: Cave, size: int) -> Surface:
    picture = Canvas(Surface((cave.width * size, cave.height * size)), scale=size)
    picture.surface.fill(theme.PANEL)
    colours = {ROCK: theme.MUTED, TREASURE: theme.NOTICE, BEAST: theme.BAD}
    for room, mark in enumerate(cave.marks):
        y, x = divmod(room, cave.width)
        text, colour = number(AS_NUMBER[mark], 0), colours.get(mark, theme.TEXT)
        picture.text(text, (x + 0.5, y + 0.5), 0.65, colour, "center", bold=mark != ROCK)
    return picture.surface


def _draw_numbers(canvas: Canvas, cell: FRect, marks: list[float]) -> None:
    (x, y), size = cell.center, cell.width
    for (dx, dy), mark in zip(STEPS, marks, strict=True):
        at, widest = (x + dx * size * 0.3, y + dy * size * 0.32), size * (0.35 if dx else 0.5)
        text = number(mark) if mark else "0"
        canvas.text(text, at, size * 0.135, theme.BRIGHT, "center", within=widest)


def _draw_step(canvas: Canvas, cell: FRect, move: int) -> None:
    """An arrowhead on the way out, where it hides no number."""
    ahead, aside = np.array(STEPS[move]), np.array(STEPS[move][::-1])
    is_numbered = cell.width >= SMALLEST_NUMBERED_ROOM
    reach = max(0.085 * cell.width, min(5.0, 0.4 * cell.width))
    door = cell.center + cell.width * (0.5 * ahead + 0.28 * np.abs(aside) * is_numbered)
    corners = [door + reach * way for way in (1.2 * ahead, 1.4 * aside, -1.4 * aside)]
    canvas.polygon([(x, y) for x, y in corners], theme.NOTICE)
