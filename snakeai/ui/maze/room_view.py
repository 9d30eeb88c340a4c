"""First person: the room you are in and its four chalk marks. It is never told which room."""

import functools
import math

import numpy as np
import pygame
from pygame import FRect, Surface

from snakeai.jit.record import Floats
from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.live.maze_words import Sign
from snakeai.maze.rules import FOUND_TREASURE, HIT_ROCK, MET_BEAST, WALKED
from snakeai.moves import ARROWS, MOVES, STEPS
from snakeai.readable import mark_text
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.icons import draw_spider, draw_torch, draw_treasure

CHALK = (240, 238, 228)
SIGN_COLOURS = {
    Sign.GO_BOLDLY: theme.GOOD,
    Sign.WORTH_GOING: theme.mix(theme.GOOD, CHALK, 0.5),
    Sign.MAY_TRY: CHALK,
    Sign.BEWARE: theme.BAD,
    Sign.UNTRIED: CHALK,
}
EVENT_SECONDS = {WALKED: 0.3, HIT_ROCK: 0.3, FOUND_TREASURE: 1.3, MET_BEAST: 1.3}
TALLEST = 0.58  # height over width: any taller and the cave would look stretched
WIDTH, HEIGHT, BANDS = 1120, 500, 50
HALF_WIDTH, FLOOR, CEILING, DEPTH = 2.3, 1.0, -1.35, 2.3  # the box, seen from its open end
HORIZON, FOCUS = 0.33, 330  # a share of the picture's height, and pixels to a unit at depth 1

# As shares of the picture, by move: ahead, the steps down behind you, left, right.
EXITS = ((0.5, 0.39), (0.5, 0.865), (0.083, 0.47), (0.917, 0.47))
FLAMES = ((0.325, 0.27), (0.675, 0.27))
TORCHLIGHT, GLOOM = (1.0, 0.6, 0.29), (0.035, 0.04, 0.06)  # red, green and blue


def draw_room(canvas: Canvas, room: FRect, marks: list[float], now: float) -> FRect:
    """Returns the area that the cave took."""
    area = room.inflate(0, min(0, room.width * TALLEST - room.height))
    place = canvas.pixels(area)
    canvas.image(_cavern(place.size), place)
    for flame in FLAMES:
        draw_torch(canvas, _spot(area, flame), area.height * 0.06, now)
    size = min(area.height, area.width * 0.46)
    for move in MOVES:
        (x, y), sign = _spot(area, EXITS[move]), words.sign(marks, move)
        colour, widest = SIGN_COLOURS[sign], area.width * 0.135
        canvas.text(ARROWS[move], (x, y - 0.085 * size), 0.06 * size, theme.MUTED, "center", True)
        mark = mark_text(marks[move])
        canvas.text(mark, (x, y), 0.105 * size, colour, "center", True, widest)
        word = _(sign.value)
        canvas.text(word, (x, y + 0.085 * size), 0.055 * size, colour, "center", True, widest)
    return area


def draw_event(canvas: Canvas, area: FRect, event: int, move: int, age: float) -> None:
    """What the last move ran into, `age` seconds ago."""
    done = age / EVENT_SECONDS[event]
    if done >= 1:
        return
    if event == WALKED:
        _slide(canvas, area, move, -40 * (1 - done) ** 2)
        canvas.dim(area, 0.15 + 0.85 * done)
    elif event == HIT_ROCK:
        _slide(canvas, area, move, 14 * (1 - done) * math.sin(done * 14))
    else:
        canvas.box(area, theme.BACKGROUND, 0)
        size = area.height * 0.3 * min(1.0, 0.5 + 4 * done)
        centre = _spot(area, (0.5, 0.42))
        is_treasure = event == FOUND_TREASURE
        (draw_treasure if is_treasure else draw_spider)(canvas, centre, size)
        cry = _("Treasure!") if is_treasure else _("The giant spider!")
        colour = theme.NOTICE if is_treasure else theme.BAD
        canvas.text(cry, _spot(area, (0.5, 0.84)), 48, colour, "center", bold=True)


def draw_plaque(
    canvas: Canvas, area: FRect, anchor: str, text: str, colour: theme.Colour = theme.TEXT
) -> None:
    widest = area.width * (0.6 if anchor == "midtop" else 0.31)
    plate = FRect(0, 0, min(canvas.width_of(text, 30, bold=True) + 32, widest), 50)
    setattr(plate, anchor, getattr(area.inflate(-16, -16), anchor))
    canvas.box(plate, theme.BACKGROUND, 10)
    canvas.text(text, plate.center, 30, colour, "center", bold=True, within=plate.width - 24)


def _slide(canvas: Canvas, area: FRect, move: int, distance: float) -> None:
    dx, dy = STEPS[move]
    shift = canvas.point((-dx * distance, -dy * distance))
    canvas.stroke(canvas.pixels(area), _shift, *shift)


def _shift(surface: Surface, dx: int, dy: int) -> None:
    surface.scroll(dx, dy, pygame.SCROLL_ERASE)  # or a sign at the edge would show twice


def _spot(area: FRect, shares: Position) -> Position:
    return area.left + area.width * shares[0], area.top + area.height * shares[1]


@functools.lru_cache(maxsize=1)
def _cavern(size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(_painting(), size)


@functools.cache
def _painting() -> Surface:
    """The one room that every room looks like: rough rock, four dark ways out, torchlight. Each
    pixel looks into a box, finds the wall it meets, and is lit by how that faces the torches."""
    row, column = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)
    # Bending the view makes the box a cave.
    column += 26 * (_noise(column / 60, row / 60) - 0.5)
    row += 26 * (_noise(column / 60 + 40, row / 60) - 0.5)
    across, down = (column - WIDTH / 2) / FOCUS, (row - HEIGHT * HORIZON) / FOCUS
    nearness = [across / HALF_WIDTH, -across / HALF_WIDTH, down / FLOOR, down / CEILING]
    z = (sum(np.maximum(near, 0) ** 8 for near in nearness) + DEPTH**-8) ** (-1 / 8)
    x, y = across * z, down * z

    rock = sum(
        _noise((x + 0.9 * z) * fine, (y - 0.8 * z) * fine * 1.3) / fine for fine in (2, 4, 9)
    )
    rock = rock + 0.45 * np.abs(_noise((x - z) * 2.6 + 9, (y + z) * 2.6) - 0.5) ** 0.6
    rock += 0.025 * _noise(column / 2.5, row / 2.5)
    slope_down, slope_across = np.gradient(rock * 46 / z)

    light = np.zeros_like(z)
    for share_x, share_y in FLAMES:
        to_x, to_y = share_x * WIDTH - column, share_y * HEIGHT - row
        away = np.hypot(to_x, to_y) + 30
        facing = np.clip(0.75 - (slope_across * to_x + slope_down * to_y) / away, 0.08, 1.7)
        light += facing * (0.35 + 0.6 * rock) * 0.62 / (1 + (away / 190) ** 2)

    arch = np.minimum(y - 0.1, 0)
    ahead = np.hypot(x / 0.9, arch / 0.85) + 9 * np.maximum(y - 0.84, 0)
    beside = np.hypot((z - 1.6) / 0.31, arch / 0.72) + 9 * np.maximum(2.08 - abs(x), 0)
    behind = np.hypot(across / 0.56, (row / HEIGHT - 0.92) / 0.19)
    edge = np.minimum(np.minimum(ahead, beside), behind) + 0.25 * (rock - 0.7)
    lit_rim = 1 + 0.5 * np.exp(-(((edge - 1.07) / 0.07) ** 2))
    openness = np.clip((edge - 0.93) / 0.09, 0, 1) * lit_rim
    dripstones = 150 * _noise(column / 16, column * 0) ** 4 + 12 - row
    openness *= np.clip(1 - dripstones / 3, 0.16, 1)

    colour = ((light * lit + dark) * openness for lit, dark in zip(TORCHLIGHT, GLOOM, strict=True))
    pixels = np.dstack([(255 * np.clip(part, 0, 1)).astype(np.uint8) for part in colour])
    return pygame.image.frombytes(pixels.tobytes(), (WIDTH, HEIGHT), "RGB")


def _noise(x: Floats, y: Floats) -> Floats:
    """Smooth, repeatable randomness from 0 to 1, with bumps about one unit apart."""
    heights = np.random.default_rng(7).random((65, 65), np.float32)
    heights[64], heights[:, 64] = heights[0], heights[:, 0]

    def band(x: Floats, y: Floats) -> Floats:
        left, top = np.floor(x), np.floor(y)
        u, v = (part * part * (3 - 2 * part) for part in (x - left, y - top))
        corner = (top.astype(int) & 63) * 65 + (left.astype(int) & 63)
        a, b, c, d = (heights.take(corner + offset) for offset in (0, 1, 65, 66))
        upper, lower = a + (b - a) * u, c + (d - c) * u
        mixed: Floats = upper + (lower - upper) * v
        return mixed

    # Small arrays stay in the processor's cache, which halves the wait for the first frame.
    return np.vstack([*map(band, np.split(x, BANDS), np.split(y, BANDS))])
