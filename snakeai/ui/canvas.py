"""Draws shapes and text in layout units, sharply at any window size.

A window is always at least 960 by 720 units, however many pixels it has.
"""

import functools
import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from snakeai.ui import lettering, theme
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
    """One frame. Whatever is drawn clickable leaves a `Control` here, and any text a `Writing`."""

    def __init__(self, surface: Surface, mouse: Position | None = None, scale: float | None = None):
        width, height = surface.get_size()
        self.surface = surface
        self.scale = scale or min(width / LEAST_WIDTH, height / LEAST_HEIGHT)
        self.area = FRect(0, 0, width / self.scale, height / self.scale)
        self.mouse = mouse and (mouse[0] / self.scale, mouse[1] / self.scale)
        self.controls: list[Control] = []
        self.writings: list[Writing] = []

    @property
    def texts(self) -> list[str]:
        """All that the frame says, in the order drawn."""
        return [writing.text for writing in self.writings]

    def pixels(self, area: FRect) -> Rect:
        left, top = round(area.left * self.scale), round(area.top * self.scale)
        right, bottom = round(area.right * self.scale), round(area.bottom * self.scale)
        return Rect(left, top, right - left, bottom - top)

    def units(self, pixels: Rect) -> FRect:
        return FRect([side / self.scale for side in pixels])

    def point(self, at: Position) -> tuple[int, int]:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def hovers(self, area: FRect) -> bool:
        return self.mouse is not None and area.collidepoint(self.mouse)

    def on_click(self, area: FRect, action: Callable[[], object]) -> None:
        self.controls.append(Control(area, lambda _: action()))

    def box(self, area: FRect, colour: Colour, radius: float = 8) -> None:
        rect = self.pixels(area)
        corner = max(0, min(round(radius * self.scale), rect.width // 2, rect.height // 2))
        if not corner:
            self.surface.fill(colour, rect.clip(self.surface.get_rect()))
            return
        # pygame's own rounded corners are jagged, so these are quarters of a smooth disc.
        disc = _disc(2 * corner, colour)
        for x, from_x in ((rect.left, 0), (rect.right - corner, corner)):
            for y, from_y in ((rect.top, 0), (rect.bottom - corner, corner)):
                self.surface.blit(disc, (x, y), (from_x, from_y, corner, corner))
        top = Rect(rect.left + corner, rect.top, rect.width - 2 * corner, corner)
        for band in (top, rect.inflate(0, -2 * corner), top.move_to(bottom=rect.bottom)):
            self.surface.fill(colour, band.clip(self.surface.get_rect()))

    def frame(self, inside: FRect, thickness: float, colour: Colour, radius: float) -> None:
        """A rounded box around an area that is about to be drawn over, and so is not filled."""
        outside = inside.inflate(2 * thickness, 2 * thickness)
        level = FRect(outside.topleft, (outside.width, 2 * thickness))
        upright = FRect(outside.topleft, (2 * thickness, outside.height))
        for side in (level, upright):
            self.box(side, colour, radius)
            self.box(side.move_to(bottomright=outside.bottomright), colour, radius)

    def outline(self, area: FRect, colour: Colour, width: float = 2, radius: float = 6) -> None:
        thickness, corner = max(1, round(width * self.scale)), round(radius * self.scale)
        pygame.draw.rect(self.surface, colour, self.pixels(area), thickness, corner)

    def circle(self, centre: Position, radius: float, colour: Colour) -> None:
        self.dots([centre], radius, colour)

    def dots(self, centres: Sequence[Position], radius: float, colour: Colour) -> None:
        disc = _disc(max(1, round(2 * radius * self.scale)), colour)
        self.surface.fblits([(disc, self.point((x - radius, y - radius))) for x, y in centres])

    def line(self, path: Sequence[Position], colour: Colour, width: float = 1) -> None:
        thickness = max(1, round(width * self.scale))
        for start, end in itertools.pairwise(path):
            pygame.draw.aaline(self.surface, colour, self.point(start), self.point(end), thickness)

    def polygon(self, corners: Sequence[Position], colour: Colour) -> None:
        points = [self.point(corner) for corner in corners]
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, colour, True, points)

    def dim(self, area: FRect, brightness: float = 0.27) -> None:
        level = round(255 * brightness)
        self.surface.fill((level, level, level), self.pixels(area), pygame.BLEND_RGB_MULT)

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
        widest = None if within is None else int(within * self.scale)
        image = lettering.line(text, round(size * self.scale), bold, colour, widest)
        if turn:
            image = pygame.transform.rotate(image, turn)
        rect = image.get_rect(**{anchor: self.point(at)})
        return self._write(text, image, rect)

    def width_of(self, text: str, size: float = 16, bold: bool = False) -> float:
        return lettering.width(text, round(size * self.scale), bold) / self.scale

    def paragraph(
        self, text: str, area: FRect, size: float = 16, colour: Colour = theme.TEXT
    ) -> FRect:
        """Wrapped text, made smaller if it would not fit the area. Returns where it went."""
        rect = self.pixels(area)
        image = lettering.paragraph(text, round(size * self.scale), colour, rect.size)
        return self._write(text, image, image.get_rect(topleft=rect.topleft))

    def _write(self, text: str, image: Surface, place: Rect) -> FRect:
        self.surface.blit(image, place)
        area = self.units(place)
        self.writings.append(Writing(text, area))
        return area


@functools.lru_cache(maxsize=512)
def _disc(diameter: int, colour: Colour) -> Surface:
    large = Surface((4 * diameter, 4 * diameter), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, (2 * diameter, 2 * diameter), 2 * diameter)
    return pygame.transform.smoothscale(large, (diameter, diameter))
