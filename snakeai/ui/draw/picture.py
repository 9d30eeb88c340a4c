"""A picture of a cave or a level, at any size."""

import functools

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.storage.map_text import BEAST, ROCK, START, TREASURE
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.icons import draw_spider, draw_treasure

SMALLEST_FIGURE = 12  # pixels. In a smaller cell, each thing is a square of its colour.
COLOURS = {ROCK: theme.ROCK, START: theme.ACCENT, TREASURE: theme.NOTICE, BEAST: theme.FOOD}


def draw_map(canvas: Canvas, room: FRect, rows: tuple[str, ...]) -> FRect:
    """As large as fits, in the middle of the room. Returns where it went."""
    inside, width, height = canvas.pixels(room), len(rows[0]), len(rows)
    size = max(1, min(inside.width // width, inside.height // height))
    place = Rect(0, 0, width * size, height * size).move_to(center=inside.center)
    canvas.image(_picture(rows, size), place)
    return canvas.units(place)


@functools.lru_cache(maxsize=16)
def _picture(rows: tuple[str, ...], size: int) -> Surface:
    symbols = np.array([[*row] for row in rows]).T
    colours = np.array(theme.FLOOR, np.uint8)[np.indices(symbols.shape).sum(axis=0) % 2]
    picture = Canvas((len(rows[0]) * size, len(rows) * size), scale=size)  # the unit is one cell
    for symbol, colour in COLOURS.items() if size < SMALLEST_FIGURE else ():
        colours[symbols == symbol] = colour
    floor = pygame.transform.scale(pygame.surfarray.make_surface(colours), picture.size)
    picture.image(floor, floor.get_rect())
    for (x, y), symbol in np.ndenumerate(symbols) if size >= SMALLEST_FIGURE else ():
        _draw_thing(picture, FRect(x, y, 1, 1), symbol)
    return picture.picture(theme.BACKGROUND)


def _draw_thing(canvas: Canvas, cell: FRect, symbol: str) -> None:
    if symbol == ROCK:
        canvas.box(cell.inflate(-0.06, -0.06), theme.ROCK, 0.16)
    elif symbol == START:
        canvas.circle(cell.center, 0.36, theme.ACCENT)
        canvas.text(START, cell.center, 0.46, theme.BACKGROUND, "center", bold=True)
    elif symbol == TREASURE:
        draw_treasure(canvas, cell.center, 0.4)
    elif symbol == BEAST:
        canvas.box(cell.inflate(-0.06, -0.06), theme.BACKGROUND, 0.16)
        draw_spider(canvas, cell.center, 0.42)
