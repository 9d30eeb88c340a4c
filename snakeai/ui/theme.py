"""Colours. Good is blue and bad is orange, which red-green colour blindness keeps."""

import numpy as np

from snakeai.jit.record import Floats

Colour = tuple[int, int, int]

BACKGROUND = (16, 20, 28)
PANEL = (27, 33, 44)
RAISED = (44, 52, 68)
HOVERED = (58, 68, 88)
LINE = (46, 56, 76)

TEXT = (232, 236, 245)
BRIGHT = (255, 255, 255)
MUTED = (160, 172, 194)
ACCENT = (64, 212, 176)
ACCENT_DEEP = (20, 66, 60)
NOTICE = (255, 208, 92)
NOTICE_DEEP = (74, 58, 20)

GOOD = (86, 160, 255)
BAD = (255, 152, 66)
GOOD_DEEP = (42, 104, 200)  # dark enough to carry white text
BAD_DEEP = (166, 82, 20)

FLOOR = ((25, 30, 41), (29, 35, 48))
WALL = (40, 49, 67)
ROCK = (88, 100, 124)
DIRECTIONS = ((214, 140, 255), (206, 232, 120), (90, 176, 255), (255, 168, 72))  # by move
SNAKE_HEAD = (112, 240, 206)
SNAKE_NECK = (62, 208, 172)
SNAKE_TAIL = (30, 124, 140)
DEAD_NECK = (160, 172, 190)
DEAD_TAIL = (84, 96, 116)
FOOD = (244, 76, 92)
LEAF = (140, 214, 92)

SHADES = 32
TINY = 1e-200


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def strengths(rows: Floats) -> Floats:
    """Values as -1 to 1 within their own row, curved so that the best of a row stands out."""
    good = np.maximum(rows, 0) / np.maximum(rows.max(axis=-1, keepdims=True), TINY)
    bad = np.maximum(-rows, 0) / np.maximum(np.abs(rows).max(axis=-1, keepdims=True), TINY)
    strength: Floats = good**4 - np.sqrt(bad)
    return strength


def ramp(worst: Colour, best: Colour) -> list[Colour]:
    """Colours for strengths from -1 to 1."""
    steps = range(-SHADES, SHADES + 1)
    return [mix(RAISED, best if step > 0 else worst, abs(step) / SHADES) for step in steps]


BRIGHT_RAMP = ramp(BAD, GOOD)
DEEP_RAMP = ramp(BAD_DEEP, GOOD_DEEP)


def shade(strength: float) -> Colour:
    """A colour for a strength, to put white text on."""
    return DEEP_RAMP[round((strength + 1) * SHADES)]
