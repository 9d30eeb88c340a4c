"""Text as pictures, measured in pixels. Chinese has a font of its own, and may share any line."""

import bisect
import functools
import re
from typing import NamedTuple

import pygame
from pygame import Surface

from snakeai.folders import shipped
from snakeai.ui.theme import Colour

SMALLEST_FONT = 5
LATIN = ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")
CHINESE = ("NotoSansCJKsc-Regular-subset.otf", "NotoSansCJKsc-Bold-subset.otf")
CHINESE_LEADING = 1.12  # its characters fill the line, so lines need more air

_HAN = "\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe6f\uff00-\uffef"  # with its punctuation
_OPENING, _CLOSING = "（《「『【“‘(", "，。、；：！？）》」』】”’…,.;:!?)%"  # noqa: RUF001
_UNDRAWABLE = re.compile("[\0\ud800-\udfff]")  # as in the name of a file that is not in UTF-8
_CHINESE_RUN = re.compile(f"([{_HAN}]+)")
# A line may break after a word or any Chinese character, but punctuation stays with its neighbour.
_UNBROKEN = f"[{_OPENING}]*(?:[{_HAN}]|[^ {_HAN}]+)[{_CLOSING}]* *"


def runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """The text in pieces, each with the file of the font that draws it."""
    fonts, text = (LATIN[bold], CHINESE[bold]), _UNDRAWABLE.sub("\ufffd", text)
    return [(run, fonts[n % 2]) for n, run in enumerate(_CHINESE_RUN.split(text)) if run]


@functools.lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool) -> int:
    return sum(_font(file, size).size(run)[0] for run, file in runs(text, bold))


@functools.lru_cache(maxsize=1024)
def line(text: str, size: int, bold: bool, colour: Colour, widest: int | None = None) -> Surface:
    while widest is not None and size > SMALLEST_FONT and width(text, size, bold) > widest:
        size -= 1 + size // 30
    latin = _font(LATIN[bold], size)
    if runs(text, bold) == [(text, LATIN[bold])] and width(text, size, bold):
        return latin.render(text, True, colour)  # the usual case, with nothing to join
    image, left = Surface((width(text, size, bold), latin.get_height()), pygame.SRCALPHA), 0
    for run, file in runs(text, bold):
        font = _font(file, size)
        if run_width := font.size(run)[0]:
            top = latin.get_ascent() - font.get_ascent()  # one baseline for both fonts
            image.blit(font.render(run, True, colour), (left, top))
            left += run_width
    return image


@functools.lru_cache(maxsize=1024)
def shortened(text: str, size: int, bold: bool, widest: int) -> str:
    if width(text, size, bold) <= widest:
        return text
    too_long = bisect.bisect(
        range(len(text)), widest, key=lambda n: width(f"{text[:n]}…", size, bold)
    )
    return f"{text[: max(1, too_long - 1)].rstrip()}…"


class Paragraph(NamedTuple):
    """Set word by word, since a new sentence is mostly made of words that were drawn before."""

    words: list[tuple[str, int, int]]  # each with its offset
    size: int  # of the font
    extent: tuple[int, int]


@functools.lru_cache(maxsize=256)
def paragraph(text: str, size: int, room: tuple[int, int]) -> Paragraph:
    leading = CHINESE_LEADING if _CHINESE_RUN.search(text) else 1
    pitch = round(_font(LATIN[False], size).get_linesize() * leading)
    rows = [row for part in text.split("\n") for row in wrap(part, size, room[0])]
    if pitch * len(rows) > room[1] and size > SMALLEST_FONT:
        return paragraph(text, size - 1 - size // 30, room)
    words = [(word, left, pitch * n) for n, row in enumerate(rows) for word, left in row]
    right = max((left + width(word, size, False) for word, left, _top in words), default=0)
    return Paragraph(words, size, (right, pitch * len(rows)))


def wrap(text: str, size: int, widest: int) -> list[list[tuple[str, int]]]:
    """Rows of words, each with how far along it starts."""

    def fits(word: str, left: int) -> bool:
        return left + width(word.rstrip(), size, False) <= widest

    rows: list[list[tuple[str, int]]] = [[]]
    left = 0
    for word in re.findall(_UNBROKEN, text):
        for piece in [word] if fits(word, 0) else word:
            if left and piece.strip() and not fits(piece, left):
                rows.append([])
                left = 0
            if piece.strip():
                rows[-1].append((piece.rstrip(), left))
            left += width(piece, size, False)
    return rows


@functools.lru_cache(maxsize=96)
def _font(file: str, size: int) -> pygame.Font:
    if not _font.cache_info().currsize:
        pygame.register_quit(_font.cache_clear)  # any library may quit pygame, which spoils fonts
    pygame.font.init()
    return pygame.Font(shipped("assets") / "fonts" / file, max(size, SMALLEST_FONT))
