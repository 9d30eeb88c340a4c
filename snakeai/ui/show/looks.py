"""How an entrant looks and what it is called, on every screen of the show."""

import colorsys
import functools
import math
import zlib

from pygame import FRect, Surface

from snakeai.experiments.tournament.entrants import TABLE, Entrant
from snakeai.language import _
from snakeai.moves import DOWN
from snakeai.ui import theme
from snakeai.ui.board import sprites
from snakeai.ui.board.skins import Skin, skin_in, skin_of
from snakeai.ui.canvas import Canvas

MASCOT_BEADS = 120


def skin_for(entrant: Entrant) -> Skin:
    return skin_of(entrant.identity, otherwise=_skin_by_name(entrant.name))


@functools.lru_cache(maxsize=256)
def _skin_by_name(name: str) -> Skin:
    hue = zlib.crc32(name.encode()) / 2**32
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.65, 0.95))
    return skin_in((red, green, blue))


def draw_name(canvas: Canvas, area: FRect, entrant: Entrant, size: float) -> None:
    """With what it is, unless it is a table."""
    kind = _(entrant.kind) if entrant.kind and entrant.kind != TABLE else ""
    room = area.width - (canvas.width_of(kind) + 8 if kind else 0)
    name = canvas.shortened(entrant.name, size, room, bold=True)
    colour = theme.MUTED if entrant.problem else skin_for(entrant).head
    end = canvas.text(name, area.midleft, size, colour, bold=True).right
    if kind:
        canvas.text(kind, (end + 8, area.centery + 1), 16, theme.MUTED)


def draw_mascot(skin: Skin, canvas: Canvas, area: FRect) -> None:
    """A snake that rears up from the bottom of the area."""
    place = canvas.pixels(area)
    picture = _mascot(skin, max(1, min(place.width, place.height)))
    canvas.image(picture, picture.get_rect(midbottom=place.midbottom))


@functools.lru_cache(maxsize=16)
def _mascot(skin: Skin, size: int) -> Surface:
    canvas = Canvas((size, size), scale=size)
    for bead in range(MASCOT_BEADS + 1):
        along = bead / MASCOT_BEADS
        lying, rearing = min(0.0, along - 0.35), max(0.0, along - 0.35) / 0.65
        radius = 0.035 + 0.075 * min(1.0, 2.5 * along)
        x = 0.56 + 1.45 * lying + 0.17 * math.sin(2 * math.pi * rearing)
        y = 1 - radius - 0.7 * rearing**1.35
        canvas.circle((x, y), radius, theme.mix(skin.tail, skin.neck, along))
    head = sprites.head(max(1, round(0.35 * size)), DOWN, skin)
    canvas.image(head, head.get_rect(center=canvas.point((x, y))))
    return canvas.picture()
