"""Colours and numbers. Good is blue and bad is orange, which red-green colour blindness keeps."""

import numpy as np

from snakeai.record import Floats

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
STREET = (66, 79, 106)
SNAKE_HEAD = (112, 240, 206)
SNAKE_NECK = (62, 208, 172)
SNAKE_TAIL = (30, 124, 140)
DEAD_NECK = (160, 172, 190)
DEAD_TAIL = (84, 96, 116)
FOOD = (244, 76, 92)
LEAF = (140, 214, 92)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def strengths(rows: Floats) -> Floats:
    """Values as -1 to 1 within their own row, curved so that the best of a row stands out."""
    share: Floats = rows / np.maximum(np.abs(rows).max(axis=-1, keepdims=True), 1e-300)
    return np.where(share > 0, np.square(np.square(share)), -np.sqrt(np.abs(share)))


def shade(strength: float) -> Colour:
    """A colour for a strength, to put white text on."""
    return mix(RAISED, GOOD_DEEP if strength > 0 else BAD_DEEP, abs(strength))


def number(value: float, decimals: int = 2) -> str:
    """Large numbers give up decimals, so that none takes much more room than another."""
    size = abs(value)
    if size >= 1e6:
        text = f"{value:.1e}".replace("e+0", "e").replace("e+", "e")
    else:
        text = f"{value + 0.0:.{min(decimals, 1) if size >= 100 else decimals}f}"
    return text.replace("-", "−")


def plain(value: float) -> str:
    """A setting or a reward, with no idle zeros."""
    return (f"{value:.3g}" if abs(value) >= 1e-4 else "0").replace("-", "−")


def count(value: float) -> str:
    for unit, size in (("G", 1e9), ("M", 1e6)):
        if value >= size:
            return f"{value / size:.1f}".removesuffix(".0") + unit
    return f"{value / 1000:.0f}k" if value >= 100_000 else f"{value:,.0f}"
