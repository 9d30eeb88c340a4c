"""Paints a smooth, tapering tube straight into pixels: 16,000 pygame calls would miss the frame."""

import math
from typing import Annotated

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Ints

Pixels = Annotated[Ints, np.uint32, 2]
Rows = Annotated[Floats, np.float64, 2]
EVEN_BYTES = 0x00FF00FF


@compiled
def paint_tube(pixels: Pixels, links: Rows, first_colour: int, last_colour: int) -> None:
    """Each link is a level or upright stretch: x, y and radius at one end, then at the other."""
    for index in range(len(links)):
        x0, y0, radius0 = links[index, 0], links[index, 1], links[index, 2]
        x1, y1, radius1 = links[index, 3], links[index, 4], links[index, 5]
        reach = max(radius0, radius1) + 1
        behind = reach if index == 0 else 0.0  # round ends show only at the tips and in a bend
        ahead = 0.0 if goes_straight_on(links, index) else reach
        per_pixel = 1 / max(abs(x1 - x0) + abs(y1 - y0), 1e-9)
        for y in span(y0, y1, behind, ahead, reach, pixels.shape[0]):
            near_y = min(max(y + 0.5, min(y0, y1)), max(y0, y1))
            for x in span(x0, x1, behind, ahead, reach, pixels.shape[1]):
                near_x = min(max(x + 0.5, min(x0, x1)), max(x0, x1))
                along = (abs(near_x - x0) + abs(near_y - y0)) * per_pixel
                away = math.sqrt((x + 0.5 - near_x) ** 2 + (y + 0.5 - near_y) ** 2)
                cover = radius0 + along * (radius1 - radius0) + 0.5 - away
                if cover > 0:
                    colour = blend(first_colour, last_colour, (index + along) / len(links))
                    pixels[y, x] = colour if cover >= 1 else blend(pixels[y, x], colour, cover)


@compiled
def goes_straight_on(links: Rows, index: int) -> bool:
    if index + 1 == len(links):
        return False
    return bool(links[index, 0] == links[index + 1, 3] or links[index, 1] == links[index + 1, 4])


@compiled
def span(start: float, end: float, behind: float, ahead: float, aside: float, limit: int) -> range:
    """The pixels that a link may touch along one axis."""
    low, high = start - aside, start + aside
    if start != end:
        low, high = (start - behind, end + ahead) if start < end else (end - ahead, start + behind)
    return range(max(0, int(low + 0.5)), min(limit, int(high + 0.5)))


@compiled
def blend(under: int, over: int, share: float) -> int:
    """Mix two packed colours, two of their four bytes at a time."""
    part = int(share * 256)
    even = (under & EVEN_BYTES) * (256 - part) + (over & EVEN_BYTES) * part
    odd = (under >> 8 & EVEN_BYTES) * (256 - part) + (over >> 8 & EVEN_BYTES) * part
    return (even >> 8 & EVEN_BYTES) | (odd & EVEN_BYTES << 8)
