"""The board through a snake's senses: the rest fades, and each part of the state draws itself."""

import math
from collections.abc import Mapping

import numpy as np
from pygame import FRect

from snakeai.learning.table import STRANGER
from snakeai.moves import CLOCKWISE, MOVES, NAMES, OPPOSITE, STEPS
from snakeai.snake.scene import Scene
from snakeai.snake.senses.base import Senses
from snakeai.snake.senses.words import TOLD_WITH_ANOTHER, describe, state_in_words
from snakeai.ui import icons, theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.theme import Colour
from snakeai.ui.why.lost import draw_arrow, draw_cross, unit

COLOURS: dict[str, Colour] = {  # by part of a state. Any other part is only told in words
    "food": theme.FOOD,
    "danger": theme.BAD,
    "corners": (255, 196, 140),
    "tail": theme.SNAKE_NECK,
    "turn": (255, 150, 214),
    "hunger": theme.NOTICE,
    "column": (176, 190, 220),
    "room": (184, 146, 250),
    "escape": theme.GOOD,
    "path": theme.LEAF,
    "streets": (184, 146, 250),
    "safest": theme.GOOD,
}
WAYS_TO_GO = ("room", "escape", "path", "streets", "safest")  # each is a set of moves
LEGEND_SIZE, LEGEND_ROW = 17, 26


def draw_sensed(canvas: Canvas, view: BoardView, scene: Scene, senses: Senses, state: int) -> None:
    """On a board that shows this scene, at the end of its glide."""
    facts = {} if state == STRANGER else senses.facts(state)
    draw_facts(canvas, view, scene, facts)
    lines = legend(facts) or [(theme.MUTED, state_in_words(senses, state))]
    _draw_legend(canvas, view, scene, lines)


def legend(facts: Mapping[str, str]) -> list[tuple[Colour, str]]:
    """A sentence for each part of a state, with the colour that it is drawn in."""
    extras = {key: facts[key] for key in TOLD_WITH_ANOTHER if key in facts}
    return [
        (COLOURS.get(key, theme.MUTED), describe({key: value} | extras))
        for key, value in facts.items()
        if key not in extras and key != "heading"  # which the head itself shows
    ]


def draw_facts(
    canvas: Canvas, view: BoardView, scene: Scene, facts: Mapping[str, str], brightness: float = 0.3
) -> None:
    """All else but the head fades to this brightness."""
    head, size = int(scene.body[0]), unit(canvas, view)
    x, y = centre = view.cell_area(head).center
    canvas.dim(view.with_walls, brightness)
    sprite = icons.head_sprite(round(view.cell * canvas.scale), scene.heading, view.skin)
    canvas.image(sprite, sprite.get_rect(center=canvas.pixels(view.cell_area(head)).center))
    if "column" in facts:
        _draw_parity(canvas, view, head)
    for key in ("danger", "corners"):
        for step in _steps(facts.get(key, "none")):
            tile = view.beside(head, step).inflate(-0.12 * view.cell, -0.12 * view.cell)
            canvas.box(tile, COLOURS[key], 0.2 * view.cell)
            draw_cross(canvas, tile.center, 0.22 * min(tile.size), theme.BACKGROUND)
    for move in MOVES:
        keys = [key for key in WAYS_TO_GO if NAMES[move] in facts.get(key, "").split("+")]
        _draw_way_to_go(canvas, view, head, move, [COLOURS[key] for key in keys])
    if facts.get("turn", "none") != "none":
        _draw_turn(canvas, view, scene, facts["turn"] == "right")
    if "hunger" in facts:
        colour = COLOURS["hunger"] if facts["hunger"] == "yes" else theme.NOTICE_DEEP
        ring = FRect(0, 0, 1.3 * size, 1.3 * size).move_to(center=centre)
        canvas.outline(ring, colour, 0.12 * size, 0.65 * size)
    gap = 1.5 if facts.keys() & {"danger", "corners", *WAYS_TO_GO} else 0.6  # to clear their marks
    for key, length in (("tail", 1.8), ("food", 1.1)):
        for dx, dy in _steps(facts.get(key, "none")):
            ends = (gap, gap + length / math.hypot(dx, dy))
            start, tip = ((x + dx * size * n, y + dy * size * n) for n in ends)
            if view.with_walls.collidepoint(tip):
                draw_arrow(canvas, start, tip, 1.3 * size, COLOURS[key])
            else:
                start, tip = ((x + dx * size * n, y + dy * size * n) for n in (0.4, 1.3))
                draw_arrow(canvas, start, tip, size, COLOURS[key])


def _steps(directions: str) -> list[tuple[int, int]]:
    """Of words such as "up-left+right"."""
    named = (each.split("-") for each in directions.split("+"))
    steps = ([STEPS[NAMES.index(word)] for word in words if word in NAMES] for words in named)
    return [(sum(x for x, _ in each), sum(y for _, y in each)) for each in steps if each]


def _draw_way_to_go(
    canvas: Canvas, view: BoardView, head: int, move: int, colours: list[Colour]
) -> None:
    """The cell that a move leads to, with a stripe for each sense that speaks for it."""
    if not colours:
        return
    (dx, dy), count = STEPS[move], len(colours)
    tile = view.beside(head, (dx, dy)).inflate(-0.12 * view.cell, -0.12 * view.cell)
    for number, colour in enumerate(colours):
        stripe = tile.copy()
        stripe.width = tile.width / count
        canvas.box(stripe.move(number * stripe.width, 0), colour, 0.2 * view.cell / count)
    (x, y), reach = tile.center, 0.3 * min(tile.size)
    start, tip = (x - dx * reach, y - dy * reach), (x + dx * reach, y + dy * reach)
    if reach > 1:
        draw_arrow(canvas, start, tip, 2.2 * reach, theme.BACKGROUND)


def _draw_parity(canvas: Canvas, view: BoardView, head: int) -> None:
    """It could be on any of these cells, for all that it knows."""
    board = view.board
    cells = np.arange(board.width * board.height)
    alike = (board.x[cells] % 2 == board.x[head] % 2) & (board.y[cells] % 2 == board.y[head] % 2)
    centres = view.centres(cells[alike & (cells != head)]) * view.cell + view.area.topleft
    canvas.dots(centres, 0.16 * view.cell, COLOURS["column"])


def _draw_turn(canvas: Canvas, view: BoardView, scene: Scene, to_right: bool) -> None:
    """A bend that leads into the head."""
    size, (x, y) = unit(canvas, view), view.cell_area(scene.body[0]).center
    side = CLOCKWISE[scene.heading]
    (dx, dy), (sx, sy) = STEPS[scene.heading], STEPS[side if to_right else OPPOSITE[side]]
    bend = (x - 1.3 * dx * size, y - 1.3 * dy * size)
    canvas.line([(bend[0] + sx * size, bend[1] + sy * size), bend], COLOURS["turn"], 0.2 * size)
    canvas.circle(bend, 0.1 * size, COLOURS["turn"])
    draw_arrow(canvas, bend, (x - 0.45 * dx * size, y - 0.45 * dy * size), size, COLOURS["turn"])


def _draw_legend(
    canvas: Canvas, view: BoardView, scene: Scene, lines: list[tuple[Colour, str]]
) -> None:
    """In the half of the board that the head is not in."""
    widest = max(canvas.width_of(text, LEGEND_SIZE) for _colour, text in lines)
    sheet = FRect(0, 0, min(widest + 48, view.area.width - 12), LEGEND_ROW * len(lines) + 14)
    if view.is_low(scene.body[0]):
        sheet.midtop = view.area.move(0, 6).midtop
    else:
        sheet.midbottom = view.area.move(0, -6).midbottom
    canvas.box(sheet, theme.PANEL)
    for row, (colour, text) in enumerate(lines):
        middle = sheet.top + 7 + LEGEND_ROW * (row + 0.5)
        canvas.circle((sheet.left + 18, middle), 7, colour)
        canvas.text(text, (sheet.left + 34, middle), LEGEND_SIZE, within=sheet.width - 44)
