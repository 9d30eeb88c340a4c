"""Draws shapes and text in layout units, sharply at any window size.

A window is always at least 960 by 720 units, however many pixels it has.
"""

import functools
import io
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats
from snakeai.ui import lettering, strokes, theme
from snakeai.ui.strokes import Pixel, Stroke, around, paint
from snakeai.ui.theme import Colour

LEAST_WIDTH, LEAST_HEIGHT = 960, 720
Position = tuple[float, float]


class Control(NamedTuple):
    """A place that answers the mouse."""

    area: FRect
    press: Callable[[Position], object]
    follows_drag: bool = False


class Writing(NamedTuple):
    text: str
    area: FRect


class Canvas:
    """One frame, not yet painted. Whatever is drawn leaves a `Stroke` here, anything clickable a
    `Control`, and any text a `Writing`."""

    def __init__(self, size: Pixel, scale: float | None = None) -> None:
        self.size = width, height = size
        self.scale = scale or min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.mouse: Position | None = None
        self.strokes: list[Stroke] = []
        self.stale: list[Rect] = []  # where an image has been altered since it was last drawn
        self.controls: list[Control] = []
        self.writings: list[Writing] = []
        self.explanations: list[str] = []  # of what the mouse points at

    def zoomed(self, zoom: float) -> "Canvas":
        """Draws on the same frame, with units `zoom` times as large."""
        near = Canvas(self.size, self.scale * zoom)
        near.mouse = self.mouse and (self.mouse[0] / zoom, self.mouse[1] / zoom)
        near.strokes, near.stale, near.explanations = self.strokes, self.stale, self.explanations
        return near

    def take_over_from(self, near: "Canvas") -> None:
        """What was drawn zoomed must answer the mouse, and be on record, in these units."""
        zoom = near.scale / self.scale

        def far(area: FRect) -> FRect:
            return FRect([side * zoom for side in area])

        def press(control: Control, at: Position) -> object:
            return control.press((at[0] / zoom, at[1] / zoom))

        self.writings += [Writing(text, far(area)) for text, area in near.writings]
        self.controls += [
            Control(far(each.area), functools.partial(press, each), each.follows_drag)
            for each in near.controls
        ]

    def picture(self, background: Colour | None = None) -> Surface:
        """All of it, painted. With no background, it is clear where nothing was drawn."""
        surface = Surface(self.size, 0 if background else pygame.SRCALPHA, 32)
        surface.fill(background or 0)
        paint(surface, self.strokes, [surface.get_rect()])
        return surface

    def png(self) -> bytes:
        pygame.image.save(self.picture(theme.BACKGROUND), file := io.BytesIO(), "png")
        return file.getvalue()

    @property
    def texts(self) -> list[str]:
        """All that the frame says, in the order drawn."""
        return [writing.text for writing in self.writings]

    def pixels(self, area: FRect) -> Rect:
        scale = self.scale
        left, top = round(area.left * scale), round(area.top * scale)
        return Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def units(self, pixels: Rect) -> FRect:
        (x, y, width, height), scale = pixels, self.scale
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def point(self, at: Position) -> Pixel:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def hovers(self, area: FRect) -> bool:
        return self.mouse is not None and area.collidepoint(self.mouse)

    def explain(self, area: FRect, explanation: str) -> None:
        """It is shown while the mouse points at the area."""
        if self.hovers(area):
            self.explanations.append(explanation)

    def on_click(self, area: FRect, action: Callable[[], object]) -> None:
        self.controls.append(Control(area, lambda _: action()))

    def stroke(self, place: Rect, painter: Callable[..., object], *arguments: Hashable) -> None:
        """Have `painter(surface, *arguments)` paint something that lies within these pixels."""
        self.strokes.append(Stroke((*place,), painter, arguments, in_one_piece=True))

    def image(self, image: Surface, place: Rect, within: Rect | None = None) -> None:
        shown = place if within is None else place.clip(within)
        is_solid = not image.get_flags() & pygame.SRCALPHA
        self.strokes.append(Stroke((*shown,), Surface.blit, (image, place.topleft), is_solid))

    def box(self, area: FRect, colour: Colour, radius: float = 8) -> None:
        place = _, _, width, height = (*self.pixels(area),)
        corner = min(round(radius * self.scale), width // 2, height // 2)
        if corner > 0:
            self.strokes.append(Stroke(place, strokes.paint_rounded_box, (place, colour, corner)))
        elif width > 0 and height > 0:
            self.strokes.append(Stroke(place, Surface.fill, (colour,), is_solid=True))

    def frame(self, inside: FRect, thickness: float, colour: Colour, radius: float) -> None:
        """A rounded box around an area that is about to be drawn over, and so is not filled."""
        outside = inside.inflate(2 * thickness, 2 * thickness)
        across = FRect(outside.topleft, (outside.width, 2 * thickness))
        upright = FRect(outside.topleft, (2 * thickness, outside.height))
        for side in (across, upright):
            self.box(side, colour, radius)
            self.box(side.move_to(bottomright=outside.bottomright), colour, radius)

    def outline(self, area: FRect, colour: Colour, width: float = 2, radius: float = 6) -> None:
        thickness, corner = max(1, round(width * self.scale)), round(radius * self.scale)
        place = self.pixels(area)
        self.stroke(place, pygame.draw.rect, colour, (*place,), thickness, corner)

    def circle(self, centre: Position, radius: float, colour: Colour) -> None:
        disc = strokes.disc(max(1, round(2 * radius * self.scale)), colour)
        self.image(disc, Rect(self.point((centre[0] - radius, centre[1] - radius)), disc.size))

    def dots(self, centres: Floats, radius: float, colour: Colour) -> None:
        """Hundreds of circles, for the price of one stroke."""
        disc = strokes.disc(max(1, round(2 * radius * self.scale)), colour)
        corners = np.rint((centres - radius) * self.scale).astype(int)
        place = around([corners.min(axis=0), corners.max(axis=0) + disc.width], 0)
        self.stroke(place, strokes.paint_dots, disc, corners.tobytes())

    def line(self, path: Sequence[Position], colour: Colour, width: float = 1) -> None:
        points, thickness = (*map(self.point, path),), max(1, round(width * self.scale))
        self.stroke(around(points, thickness + 1), strokes.paint_line, points, colour, thickness)

    def polygon(self, corners: Sequence[Position], colour: Colour) -> None:
        points = (*map(self.point, corners),)
        self.stroke(around(points, 2), strokes.paint_polygon, points, colour)

    def dim(self, area: FRect, brightness: float = 0.27) -> None:
        darken = ((round(255 * brightness),) * 3, None, pygame.BLEND_RGB_MULT)
        self.strokes.append(Stroke((*self.pixels(area),), Surface.fill, darken))

    def text(
        self,
        text: str,
        at: Position,
        size: float = 16,
        colour: Colour = theme.TEXT,
        anchor: str = "midleft",
        bold: bool = False,
        within: float | None = None,
        turn: int = 0,
    ) -> FRect:
        """One line, made smaller if it would be wider than `within`. Returns where it went."""
        stroke, writing = _set_line(self.scale, text, *at, size, colour, anchor, bold, within, turn)
        self.strokes.append(stroke)
        self.writings.append(writing)
        return writing.area.copy()

    def width_of(self, text: str, size: float = 16, bold: bool = False) -> float:
        return lettering.width(text, round(size * self.scale), bold) / self.scale

    def shortened(self, text: str, size: float, width: float, bold: bool = False) -> str:
        """Cut to fit, for text that would be too small to read if it were shrunk."""
        return lettering.shortened(text, round(size * self.scale), bold, int(width * self.scale))

    def size_of_paragraph(self, text: str, width: float, size: float = 16) -> Position:
        room = round(width * self.scale), self.size[1]
        across, down = lettering.paragraph(text, round(size * self.scale), room).extent
        return across / self.scale, down / self.scale

    def paragraph(
        self, text: str, area: FRect, size: float = 16, colour: Colour = theme.TEXT
    ) -> FRect:
        """Wrapped text, made smaller if it would not fit the area. Returns where it went."""
        room = self.pixels(area)
        words, size, extent = lettering.paragraph(text, round(size * self.scale), room.size)
        for word, x, y in words:
            image = lettering.line(word, size, False, colour)
            self.image(image, Rect((room.x + x, room.y + y), image.size))
        self.writings.append(Writing(text, written := self.units(Rect(room.topleft, extent))))
        return written


@functools.lru_cache(maxsize=1024)
def _set_line(
    scale: float,
    text: str,
    x: float,
    y: float,
    size: float,
    colour: Colour,
    anchor: str,
    bold: bool,
    within: float | None,
    turn: int,
) -> tuple[Stroke, Writing]:
    """Most of a frame is text that stands where it stood in the last."""
    widest = None if within is None else int(within * scale)
    image = lettering.line(text, round(size * scale), bold, colour, widest)
    image = pygame.transform.rotate(image, turn) if turn else image
    place = image.get_rect(**{anchor: (round(x * scale), round(y * scale))})
    stroke = Stroke((*place,), Surface.blit, (image, place.topleft))
    return stroke, Writing(text, FRect([side / scale for side in place]))
