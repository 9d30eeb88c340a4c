"""Colours. Good is blue and bad is orange, which red-green colour blindness keeps."""

import functools

import numpy as np

from snakeai.jit.record import Floats, Ints

Colour = tuple[int, int, int]

BACKGROUND = (16, 20, 28)
PANEL = (27, 33, 44)
RAISED = (44, 52, 68)
HOVERED = (58, 68, 88)
LINE = (58, 69, 92)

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

# A projector in a lit room turns all dark colours into one, so the board is not very dark.
FLOOR = ((43, 51, 68), (53, 63, 83))
WALL = (100, 114, 142)
ROCK = (122, 135, 162)
VIOLET, STRAW = (200, 160, 245), (200, 220, 160)
DIRECTIONS = (VIOLET, STRAW, VIOLET, STRAW)  # by move, so that opposite streets differ
SNAKE_HEAD = (112, 240, 206)
SNAKE_NECK = (62, 208, 172)
SNAKE_TAIL = (30, 124, 140)
RIVAL_HEAD = (214, 186, 255)
RIVAL_NECK = (184, 146, 250)
RIVAL_TAIL = (98, 80, 180)
DEAD_NECK = (160, 172, 190)
DEAD_TAIL = (84, 96, 116)
FOOD = (244, 76, 92)
LEAF = (140, 214, 92)

SHADES = 32  # on each side of zero
FAINTEST, FULLEST = 0.01, 10  # the sizes of value between which colours differ


@functools.lru_cache(maxsize=4096)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shades(values: Floats) -> Ints:
    """Places in a ramp. A value has one colour everywhere, and each tenfold step shows alike."""
    strength = np.minimum(np.log1p(np.abs(values) / FAINTEST) / np.log1p(FULLEST / FAINTEST), 1)
    places: Ints = np.rint((1 + np.sign(values) * strength) * SHADES).astype(int)
    return places


def ramp(worst: Colour, zero: Colour, best: Colour) -> list[Colour]:
    steps = range(-SHADES, SHADES + 1)
    return [mix(zero, best if step > 0 else worst, abs(step) / SHADES) for step in steps]


BRIGHT_RAMP = ramp((255, 132, 24), (92, 98, 112), (84, 176, 255))  # for arrows
DEEP_RAMP = ramp(BAD_DEEP, RAISED, GOOD_DEEP)  # to put white text on
