"""The one way that a move is pictured: an arrow, with a shaft and a head, that points its way."""

import functools

import pygame
from pygame import Surface

from snakeai.ui.theme import Colour

TURNS = (90, -90, 180, 0)  # from pointing right, by move
FINE = 4  # it is drawn this much too large, and shrunk to smooth its edges


@functools.lru_cache(maxsize=1024)
def arrow(move: int, length: int, width: int, colour: Colour) -> Surface:
    """Its size is in pixels."""
    size = max(length, 2), max(width, 2)
    tip, side = FINE * size[0], FINE * size[1]
    neck, middle, shaft = tip - min(0.85 * side, 0.62 * tip), (side - 1) / 2, 0.16 * side
    large = Surface((tip, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    half = [(0, shaft), (neck, shaft), (neck, middle), (tip, 0)]
    outline = [(x, middle - y) for x, y in half] + [(x, middle + y) for x, y in half[::-1]]
    pygame.draw.polygon(large, colour, outline)
    return pygame.transform.rotate(pygame.transform.smoothscale(large, size), TURNS[move])
