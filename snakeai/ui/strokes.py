"""A frame is a list of strokes. Only where it differs from the last frame is anything painted.

Strokes that merely change their order count as no difference.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import Rect, Surface


class Stroke(NamedTuple):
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
