"""The apple and the snake's head. Their unit is one cell."""

import functools

from pygame import FRect, Surface

from snakeai.moves import STEPS
from snakeai.ui import theme
from snakeai.ui.board.skins import DEAD, Skin
from snakeai.ui.canvas import Canvas, Position

HEAD_RADIUS = 0.47
MARGIN = 3  # pixels round the cell, since on a tiny one they are larger than it


def draw_apple(canvas: Canvas, x: float, y: float) -> None:
    if canvas.scale < 10:  # too small for detail, so make it easy to find
        canvas.circle((x, y), 0.75, theme.FOOD)
        return
    canvas.circle((x, y + 0.05), 0.37, theme.FOOD)
    canvas.circle((x - 0.13, y - 0.07), 0.075, theme.mix(theme.FOOD, theme.BRIGHT, 0.6))
    canvas.box(FRect(x, y - 0.45, 0.3, 0.17), theme.LEAF, 0.1)


@functools.lru_cache(maxsize=8)
def apple(size: int) -> Surface:
    """For a cell `size` pixels across."""
    canvas = _cell_with_margin(size)
    draw_apple(canvas, *canvas.area.center)
    return canvas.picture()


@functools.lru_cache(maxsize=64)
def head(size: int, heading: int, skin: Skin) -> Surface:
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
