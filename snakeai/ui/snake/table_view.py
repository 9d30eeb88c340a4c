"""The whole table as a heat map. A state is a tile of four triangles, one for each move.

Tiles are grouped by where the food lies and by heading. `classic` has one state in each group.
Richer senses split each group into many, so the map keeps its shape and gains detail.
"""

import math
from collections import defaultdict

import numpy as np
import pygame
from pygame import FRect, Rect

from snakeai import readable
from snakeai.learning.table import known_states
from snakeai.moves import ARROWS, DOWN, LEFT, MOVES, NAMES, RIGHT, UP
from snakeai.record import Ints
from snakeai.snake.brain import Brain
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import facts
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, cut_top, panel

MAX_TILES = 4096
COMPASS_ARROWS = "↑↗→↘↓↙←↖"
HEAT = np.array(  # for strengths from -1 to 1
    [
        theme.mix(theme.RAISED, theme.GOOD if n > 0 else theme.BAD, abs(n) / 32)
        for n in range(-32, 33)
    ],
    np.uint8,
)


class TableView:
    def __init__(self) -> None:
        self._arranged_for: tuple[object, ...] = ()
        self._painted_at = -1
        self._states: Ints = np.zeros(0, int)
        self._tiles: dict[int, Rect] = {}  # in pixels, by state
        self._owners: Ints = np.zeros((1, 1), int)  # for each pixel: tile * 4 + move, or -1
        self._picture = pygame.Surface((0, 0))
        self._hovered: int | None = None

    def draw(self, canvas: Canvas, area: FRect, brain: Brain, current: int) -> None:
        known = known_states(brain.table, len(brain.senses.states))
        inside = panel(canvas, area, "The whole table", f"{len(known):,} states")
        is_grouped = brain.senses.shipped is not None
        is_wide = inside.width > 1.4 * inside.height
        grid = _draw_axes(canvas, inside, is_wide) if is_grouped else inside
        place = canvas.pixels(grid)

        if self._arranged_for != (brain, place.size, len(known)):
            self._arranged_for, self._painted_at = (brain, place.size, len(known)), -1
            self._arrange(brain, known, place.size, is_grouped, is_wide)
        if self._painted_at != brain.table.moves:
            self._painted_at = brain.table.moves
            self._paint(brain)
        canvas.surface.blit(self._picture, place)

        self._hovered = None
        if canvas.mouse and place.collidepoint(pointer := canvas.point(canvas.mouse)):
            owner = self._owners[pointer[1] - place.y, pointer[0] - place.x]
            self._hovered = int(self._states[owner // len(MOVES)]) if owner >= 0 else None
        for state, colour in ((self._hovered, theme.NOTICE), (current, theme.BRIGHT)):
            if state in self._tiles:
                tile = FRect(
                    [side / canvas.scale for side in self._tiles[state].move(place.topleft)]
                )
                canvas.outline(tile.inflate(4, 4), colour, 2, 3)

    def draw_tooltip(self, canvas: Canvas, brain: Brain) -> None:
        state, self._hovered = self._hovered, None
        if state is None or canvas.mouse is None:
            return
        card = FRect(0, 0, 270, 150)
        card.topright = (canvas.mouse[0] - 16, canvas.mouse[1] + 16)
        card.clamp_ip(canvas.area.inflate(-8, -8))
        canvas.box(card.inflate(3, 3), theme.MUTED, 9)
        canvas.box(card, theme.BACKGROUND)
        inside = card.inflate(-24, -18)
        visits = f"Learned from {readable.count(brain.table.visits[state])} visits"
        canvas.text(visits, cut_bottom(inside, 18, gap=2).midleft, 14, theme.MUTED)
        values = cut_bottom(inside, 46, gap=2)
        canvas.paragraph(brain.senses.in_words(state), inside, 15)
        for move in MOVES:
            at = (values.left + move // 2 * 126, values.top + 11 + move % 2 * 22)
            label = f"{ARROWS[move]} {readable.number(brain.table.values[state, move])}"
            canvas.text(label, at, 15, bold=True, within=120)

    def _arrange(
        self, brain: Brain, known: Ints, size: tuple[int, int], is_grouped: bool, is_wide: bool
    ) -> None:
        if len(brain.senses.states) == len(classic.STATES) and is_grouped:
            known = np.arange(len(classic.STATES))
        self._states = np.sort(known[np.argsort(-brain.table.visits[known])[:MAX_TILES]])
        groups: dict[tuple[int, int], list[int]] = defaultdict(list)
        for state in self._states.tolist():
            group = _group_of(brain.senses.states[state]) if is_grouped else (0, 0)
            groups[group[::-1] if is_wide else group].append(state)

        across, down = ((8, 4) if is_wide else (4, 8)) if is_grouped else (1, 1)
        room = (size[0] // across, size[1] // down)
        gap = max(2, min(room) // 10) if is_grouped else 0
        most = max(map(len, groups.values()), default=1)
        per_row, tile = _fit(most, room[0] - gap, room[1] - gap)
        self._tiles = {
            state: Rect(
                x * size[0] // across + gap // 2 + index % per_row * tile[0],
                y * size[1] // down + gap // 2 + index // per_row * tile[1],
                *(side - (side > 5) for side in tile),
            )
            for (x, y), states in groups.items()
            for index, state in enumerate(states)
        }
        self._owners = np.full(size[::-1], -1)
        triangles = _triangles(*(side - (side > 5) for side in tile))
        for index, state in enumerate(self._states.tolist()):
            rect = self._tiles[state]
            if rect.bottom <= size[1]:
                self._owners[rect.top : rect.bottom, rect.left : rect.right] = index * 4 + triangles

    def _paint(self, brain: Brain) -> None:
        strengths = theme.strengths(brain.table.values[self._states]).ravel()
        colours = np.full((len(strengths) + 1, 4), (*theme.PANEL, 0), np.uint8)
        colours[:-1, :3] = HEAT[np.rint(strengths * 32).astype(int) + 32]
        pixels = colours.view(np.uint32).ravel()[self._owners]
        self._picture = pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "RGBX")


def _group_of(state_name: str) -> tuple[int, int]:
    known = facts(state_name)
    return NAMES.index(known["heading"]), classic.COMPASS.index(known["food"])


def _draw_axes(canvas: Canvas, inside: FRect, is_wide: bool) -> FRect:
    """Draws the row and column labels, and returns the room for the tiles."""
    foods, headings = list(COMPASS_ARROWS), [f"going {arrow}" for arrow in ARROWS]
    top_labels, side_labels = (foods, headings) if is_wide else (headings, foods)
    gutter = 58 if is_wide else 36
    top = cut_top(inside, 18, gap=2)
    grid = FRect(inside.left + gutter, inside.top, inside.width - gutter, inside.height)
    canvas.text("food", top.midleft, 13, theme.MUTED)
    for index, label in enumerate(top_labels):
        width = grid.width / len(top_labels)
        at = (grid.left + (index + 0.5) * width, top.centery)
        canvas.text(label, at, 15 if is_wide else 12, theme.MUTED, "center", within=width - 2)
    for index, label in enumerate(side_labels):
        at = (
            inside.left + gutter / 2 - 4,
            grid.top + (index + 0.5) * grid.height / len(side_labels),
        )
        canvas.text(label, at, 12 if is_wide else 16, theme.MUTED, "center")
    return grid


def _fit(count: int, width: int, height: int) -> tuple[int, tuple[int, int]]:
    """How many tiles to a row, and their size, for the squarest tiles that fill the room."""

    def size(per_row: int) -> tuple[int, int]:
        return max(1, width // per_row), max(1, height // math.ceil(count / per_row))

    per_row = max(range(1, max(1, min(count, width)) + 1), key=lambda n: min(size(n)))
    return per_row, size(per_row)


def _triangles(width: int, height: int) -> Ints:
    """For each pixel of a tile, the move whose triangle it lies in."""
    x = (np.arange(width) + 0.5) / width - 0.5
    y = (np.arange(height)[:, None] + 0.5) / height - 0.5
    return np.where(np.abs(y) > np.abs(x), np.where(y < 0, UP, DOWN), np.where(x < 0, LEFT, RIGHT))
