"""A frame is a list of strokes. Only where it differs from the last frame is anything painted.

Strokes that merely change their order count as no difference. Below are the smooth shapes that
most strokes paint. All is measured in pixels.
"""

import functools
import itertools
from collections.abc import Callable, Hashable, Iterable, Sequence

import msgspec
import numpy as np
import pygame
from pygame import Rect, Surface

from snakeai.ui.theme import Colour

Pixel = tuple[int, int]

TURNS = (90, -90, 180, 0)  # from pointing right, by move
FINE = 4  # a shape is drawn this much too large, and shrunk to smooth its edges


class Stroke(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """A call of `paint(surface, *arguments)`. Equal strokes must paint equal pixels."""

    place: tuple[int, ...]  # the rectangle, in pixels, outside which it is cut off
    paint: Callable[..., object]
    arguments: tuple[Hashable, ...]
    is_solid: bool = False  # it hides all that lies under its place
    in_one_piece: bool = False  # painting it in parts would be slow, or would leave seams


def areas_to_paint(changed: list[Rect], strokes: list[Stroke]) -> list[Rect]:
    """Rectangles that cover the changed ones, and do not overlap."""
    whole = [Rect(stroke.place) for stroke in strokes if stroke.in_one_piece]
    areas: list[Rect] = []
    for area in changed:
        grown = area.copy()
        while others := _take_overlapping(grown, areas) + _take_overlapping(grown, whole):
            grown.unionall_ip(others)
        areas.append(grown)
    return areas


def _take_overlapping(area: Rect, others: list[Rect]) -> list[Rect]:
    return [others.pop(index) for index in reversed(area.collidelistall(others))]


def paint(surface: Surface, strokes: list[Stroke], areas: Iterable[Rect]) -> None:
    places = [Rect(stroke.place) for stroke in strokes]
    for area in areas:
        touching = area.collidelistall(places)
        covers = [n for n in touching if strokes[n].is_solid and places[n].contains(area)]
        for n in touching[touching.index(covers[-1]) :] if covers else touching:
            surface.set_clip(area.clip(places[n]))
            strokes[n].paint(surface, *strokes[n].arguments)
    surface.set_clip(None)


def around(points: Sequence[Pixel], margin: int) -> Rect:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return Rect(left, top, max(xs) + margin - left, max(ys) + margin - top)


def paint_rounded_box(surface: Surface, place: Rect, colour: Colour, corner: int) -> None:
    """pygame's own rounded corners are jagged, so these are quarters of a smooth disc."""
    rect, rounding = Rect(place), disc(2 * corner, colour)
    for x, from_x in ((rect.left, 0), (rect.right - corner, corner)):
        for y, from_y in ((rect.top, 0), (rect.bottom - corner, corner)):
            surface.blit(rounding, (x, y), (from_x, from_y, corner, corner))
    top = Rect(rect.left + corner, rect.top, rect.width - 2 * corner, corner)
    for band in (top, rect.inflate(0, -2 * corner), top.move_to(bottom=rect.bottom)):
        surface.fill(colour, band.clip(surface.get_clip()))


def paint_dots(surface: Surface, dot: Surface, corners: bytes) -> None:
    surface.fblits((dot, corner) for corner in np.frombuffer(corners, int).reshape(-1, 2).tolist())


def paint_line(surface: Surface, points: Sequence[Pixel], colour: Colour, thickness: int) -> None:
    for start, end in itertools.pairwise(points):
        pygame.draw.aaline(surface, colour, start, end, thickness)


def paint_polygon(surface: Surface, points: Sequence[Pixel], colour: Colour) -> None:
    pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


@functools.lru_cache(maxsize=512)
def disc(diameter: int, colour: Colour) -> Surface:
    large = Surface((FINE * diameter, FINE * diameter), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, FINE * diameter / 2)
    return pygame.transform.smoothscale(large, (diameter, diameter))


@functools.lru_cache(maxsize=1024)
def arrow(move: int, length: int, width: int, colour: Colour) -> Surface:
    """The one way that a move is pictured."""
    size = max(length, 2), max(width, 2)
    tip, side = FINE * size[0], FINE * size[1]
    neck, middle, shaft = tip - min(0.85 * side, 0.62 * tip), (side - 1) / 2, 0.16 * side
    large = Surface((tip, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    half = [(0, shaft), (neck, shaft), (neck, middle), (tip, 0)]
    outline = [(x, middle - y) for x, y in half] + [(x, middle + y) for x, y in half[::-1]]
    pygame.draw.polygon(large, colour, outline)
    return pygame.transform.rotate(pygame.transform.smoothscale(large, size), TURNS[move])
