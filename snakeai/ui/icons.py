"""Small pictures: the apple and the snake's head, prizes, and the things in the cave."""

import functools
import math

from pygame import FRect, Surface

from snakeai.moves import STEPS
from snakeai.ui import theme
from snakeai.ui.board.skins import DEAD, Skin
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.theme import Colour

HEAD_RADIUS = 0.47
MARGIN = 3  # pixels round the cell, since on a tiny one they are larger than it
WOOD, DARK_WOOD, GOLD = (134, 80, 38), (84, 48, 24), (255, 206, 70)
CHITIN, PALE_CHITIN, EYES = (74, 58, 92), (128, 104, 152), (255, 110, 70)
FLAME = ((226, 92, 24), (255, 170, 48), (255, 238, 170))


def _draw_apple(canvas: Canvas, x: float, y: float) -> None:
    """On a canvas whose unit is one cell."""
    if canvas.scale < 10:  # too small for detail, so make it easy to find
        canvas.circle((x, y), 0.75, theme.FOOD)
        return
    canvas.circle((x, y + 0.05), 0.37, theme.FOOD)
    canvas.circle((x - 0.13, y - 0.07), 0.075, theme.mix(theme.FOOD, theme.BRIGHT, 0.6))
    canvas.box(FRect(x, y - 0.45, 0.3, 0.17), theme.LEAF, 0.1)


@functools.lru_cache(maxsize=8)
def apple_sprite(size: int) -> Surface:
    """For a cell `size` pixels across."""
    canvas = _cell_with_margin(size)
    _draw_apple(canvas, *canvas.area.center)
    return canvas.picture()


@functools.lru_cache(maxsize=64)
def head_sprite(size: int, heading: int, skin: Skin) -> Surface:
    canvas, (dx, dy) = _cell_with_margin(size), STEPS[heading]

    def spot(ahead: float, aside: float) -> Position:
        x, y = canvas.area.center
        return x + dx * ahead - dy * aside, y + dy * ahead + dx * aside

    canvas.circle(spot(0, 0), max(HEAD_RADIUS, MARGIN / size), skin.head)
    for side in (-0.2, 0.2):
        x, y = spot(0.13, side)
        if skin != DEAD:
            canvas.circle((x, y), 0.16, theme.BRIGHT)
            canvas.circle(spot(0.18, side), 0.09, theme.BACKGROUND)
        else:
            for slant in (-0.1, 0.1):
                canvas.line([(x - 0.1, y - slant), (x + 0.1, y + slant)], theme.BACKGROUND, 0.06)
    return canvas.picture()


def _cell_with_margin(size: int) -> Canvas:
    return Canvas((size + 2 * MARGIN, size + 2 * MARGIN), scale=size)


def apple(canvas: Canvas, centre: Position, size: float) -> None:
    _draw_apple(canvas.zoomed(size), centre[0] / size, centre[1] / size)


def trophy(canvas: Canvas, centre: Position, size: float, colour: Colour = theme.NOTICE) -> None:
    picture = canvas.zoomed(size)
    x, y = centre[0] / size, centre[1] / size
    picture.outline(FRect(x - 0.42, y - 0.3, 0.84, 0.34), colour, 0.07, 0.16)
    picture.box(FRect(x - 0.25, y - 0.39, 0.5, 0.3), colour, 0.03)
    picture.circle((x, y - 0.1), 0.25, colour)
    picture.box(FRect(x - 0.05, y + 0.1, 0.1, 0.22), colour, 0)
    picture.box(FRect(x - 0.21, y + 0.28, 0.42, 0.11), colour, 0.04)


def stars(canvas: Canvas, centre: Position, size: float, earned: int, most: int = 3) -> None:
    for star in range(most):
        x, y = centre[0] + (star - (most - 1) / 2) * size * 1.1, centre[1]
        turns = ((point * math.pi / 5, size * (0.5, 0.23)[point % 2]) for point in range(10))
        corners = [(x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in turns]
        canvas.polygon(corners, theme.NOTICE if star < earned else theme.HOVERED)


def draw_torch(canvas: Canvas, centre: Position, size: float, now: float) -> None:
    x, y = centre
    canvas.line([(x, y + 0.4 * size), (x, y + 2.1 * size)], DARK_WOOD, 0.26 * size)
    sway = 0.14 * math.sin(now * 7 + x) + 0.07 * math.sin(now * 17 + 2 * x)
    height = 1.5 + 0.18 * math.sin(now * 11 + 3 * x)
    for layer, colour in enumerate(FLAME):
        scale = size * (1 - 0.28 * layer)
        outline = []
        for corner in range(20):
            angle = corner * math.tau / 20
            rise = (1 + math.cos(angle)) / 2
            bulge = 0.55 * math.sin(angle) * math.sin(angle / 2) + sway * rise**2
            outline.append((x + scale * bulge, y + 0.45 * size - scale * height * rise))
        canvas.polygon(outline, colour)
    canvas.box(FRect(x - 0.3 * size, y + 0.4 * size, 0.6 * size, 0.3 * size), (40, 32, 30), 3)


def draw_treasure(canvas: Canvas, centre: Position, size: float) -> None:
    """Like the spider, it reaches about `size` from its centre."""
    x, y = centre

    def box(left: float, top: float, width: float, height: float, colour: theme.Colour) -> None:
        area = FRect(x + left * size, y + top * size, width * size, height * size)
        canvas.box(area, colour, 0.08 * size)

    box(-0.86, -0.8, 1.72, 0.8, DARK_WOOD)
    for coin in range(15):
        spot = (coin * 0.618 % 1 - 0.5) * 1.4
        at = (x + spot * size, y - (0.42 - 0.5 * spot**2 - coin * 0.02) * size)
        canvas.circle(at, 0.19 * size, theme.mix(GOLD, WOOD, 0.45))
        canvas.circle(at, 0.16 * size, GOLD)
    box(-0.92, -0.08, 1.84, 0.88, WOOD)
    for left in (-0.92, 0.72):
        box(left, -0.08, 0.2, 0.88, theme.mix(GOLD, WOOD, 0.3))
    box(-0.15, -0.08, 0.3, 0.42, GOLD)
    canvas.circle((x, y + 0.14 * size), 0.06 * size, DARK_WOOD)


def draw_spider(canvas: Canvas, centre: Position, size: float) -> None:
    x, y = centre
    for side in (-size, size):
        for leg in range(4):
            knee = (x + side * (0.6 + 0.1 * leg - 0.04 * leg**2), y + size * (0.3 * leg - 0.72))
            foot = (x + side * (1.05 - 0.04 * leg**2), y + size * (0.36 * leg - 0.2))
            canvas.line([(x, y + 0.1 * size), knee, foot], PALE_CHITIN, 0.06 * size)
            canvas.circle(knee, 0.045 * size, PALE_CHITIN)
        fang = [(0.06, 0.42), (0.18, 0.4), (0.08, 0.72)]
        canvas.polygon([(x + side * dx, y + size * dy) for dx, dy in fang], theme.TEXT)
    for height, radius in ((-0.3, 0.44), (0.2, 0.3)):
        canvas.circle((x, y + height * size), radius * size, PALE_CHITIN)
        canvas.circle((x, y + height * size), (radius - 0.03) * size, CHITIN)
    for dx, dy, radius in ((0.09, 0.22, 0.07), (0.19, 0.11, 0.04), (0.06, 0.06, 0.035)):
        for side in (-size, size):
            canvas.circle((x + side * dx, y + size * dy), radius * size, EYES)
