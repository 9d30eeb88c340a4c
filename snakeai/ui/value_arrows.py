"""A state's values as arrows from one point: one for each move tried, coloured by its value."""

import functools

import numpy as np
from pygame import FRect, Surface

from snakeai import readable
from snakeai.jit.record import Floats
from snakeai.language import _
from snakeai.moves import RIGHT, STEPS
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.strokes import around, arrow

SMALLEST_SPREAD = 24  # pixels across; a smaller state has a single arrow, for the best move tried
HUB = 0.04  # the gap at its centre, as a share of its size
LEGEND_VALUES = (-10, -0.1, 0.1, 10)
LEGEND_SHADES = theme.shades(np.array(LEGEND_VALUES)).tolist()
LEGEND_HEIGHT = 20


def draw_value_arrows(
    canvas: Canvas, centres: Floats, size: float, values: Floats, choices: int
) -> None:
    """Arrows that spread `size` across for each row of values. A state allows `choices` moves."""
    pixels, values = round(size * canvas.scale), np.asfortranarray(values)  # quick along a row
    is_tried = values != 0
    tried = np.where(is_tried, values, -np.inf)
    is_best = is_tried & (tried == tried.max(axis=1, keepdims=True))
    if pixels >= SMALLEST_SPREAD:  # a move not yet tried is worth 0, which beats any loss
        is_best &= (values > 0) | (is_tried.sum(axis=1, keepdims=True) >= choices)
    rows, moves = np.nonzero(is_tried if pixels >= SMALLEST_SPREAD else is_best)
    xs, ys = np.rint(centres[rows] * canvas.scale).astype(int).T
    arrows = np.array([xs, ys, moves, theme.shades(values[rows, moves]), is_best[rows, moves]], int)
    if len(rows):
        place = around([(xs.min(), ys.min()), (xs.max(), ys.max())], pixels // 2 + 2)
        canvas.stroke(place, _paint_arrows, pixels, arrows.tobytes())


def _paint_arrows(surface: Surface, size: int, arrows: bytes) -> None:
    xs, ys, *looks = np.frombuffer(arrows, int).reshape(5, -1).tolist()
    images = map(functools.partial(_placed_arrow, size), *looks)
    placed = zip(images, xs, ys, strict=True)
    surface.fblits((image, (x + dx, y + dy)) for (image, dx, dy), x, y in placed)


@functools.lru_cache(maxsize=2048)
def _placed_arrow(size: int, move: int, shade: int, is_best: bool) -> tuple[Surface, int, int]:
    """An arrow, and where its corner goes from the point that it starts at."""
    length, width = (0.5 - HUB, 0.4) if is_best else (0.33, 0.21)
    away = 0.5 - length / 2 if is_best else 0.12 + length / 2
    if size < SMALLEST_SPREAD:
        length, width, away = 0.9, 0.7, 0
    image = arrow(move, round(length * size), round(width * size), theme.BRIGHT_RAMP[shade])
    dx, dy = (round(step * away * size) for step in STEPS[move])
    return image, dx - image.width // 2, dy - image.height // 2


def draw_legend(canvas: Canvas, area: FRect) -> None:
    """One line: the colours of values, and what a large arrow means."""
    (left, middle), size = area.midleft, 16

    def entry(colour: theme.Colour, length: float, label: str) -> None:
        nonlocal left
        image = arrow(RIGHT, *canvas.point((length * size, 0.7 * length * size)), colour)
        canvas.image(image, image.get_rect(midleft=canvas.point((left, middle))))
        left += (length + 0.25) * size
        written = canvas.text(label, (left, middle), size, theme.MUTED, within=area.right - left)
        left = written.right + 0.8 * size

    for value, shade in zip(LEGEND_VALUES, LEGEND_SHADES, strict=True):
        entry(theme.BRIGHT_RAMP[shade], 1, readable.plain(value))
    entry(theme.TEXT, 1.5, _("best"))
