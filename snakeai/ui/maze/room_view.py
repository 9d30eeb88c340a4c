"""First person: the room you are in and its four chalk marks. It is never told which room."""

import math

import pygame
from pygame import FRect, Surface

from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.live.maze_words import Sign
from snakeai.maze.rules import FOUND_TREASURE, HIT_ROCK, MET_BEAST, WALKED
from snakeai.moves import ARROWS, MOVES, STEPS
from snakeai.readable import mark_text
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.maze.cavern import EXITS, FLAMES, cavern
from snakeai.ui.maze.figures import draw_spider, draw_torch, draw_treasure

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


def draw_room(canvas: Canvas, room: FRect, marks: list[float], now: float) -> FRect:
    """Returns the area that the cave took."""
    area = room.inflate(0, min(0, room.width * TALLEST - room.height))
    place = canvas.pixels(area)
    canvas.image(cavern(place.size), place)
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
