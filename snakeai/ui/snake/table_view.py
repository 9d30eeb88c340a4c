"""The whole table as a heat map, by where the food lies and by heading.

`classic` has one state in each of those 32 places. Richer senses have many, so the map shows only
their best moves, and can zoom in on the 32 states that differ from the current one in nothing else.
"""

from collections import defaultdict

import numpy as np
from pygame import FRect, Rect, Surface

from snakeai import readable
from snakeai.jit.record import Floats, Ints
from snakeai.learning.table import known_states
from snakeai.moves import ARROWS, NAMES
from snakeai.runs.brain import Brain
from snakeai.snake.senses import LEVELS, classic
from snakeai.snake.senses.base import Senses, facts
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.mosaic import Mosaic, Pair
from snakeai.ui.widgets import cut_bottom, cut_top, four_values, panel

MAX_TILES = 4096  # the most visited
COMPASS_ARROWS = "↑↗→↘↓↙←↖"
CLASSIC_FACTS = 2


class TableView:
    def __init__(self) -> None:
        self._is_flipped = False
        self._mosaic = Mosaic({}, (1, 1), (1, 1), gap=0)
        self._picture = Surface((0, 0))
        self._arranged_for: tuple[object, ...] = ()
        self._painted_at = -1
        self._hovered: int | None = None

    def toggle_zoom(self) -> None:
        self._is_flipped = not self._is_flipped

    def draw(
        self, canvas: Canvas, area: FRect, brain: Brain, current: int, has_corner: bool
    ) -> None:
        """`has_corner` says whether the top right corner is free to write in."""
        senses, is_wide = brain.senses, area.width > 1.3 * area.height
        known = known_states(brain.table, len(senses.states))
        has_axes = senses in LEVELS
        other_facts = senses.states[current].split()[CLASSIC_FACTS:] if has_axes else []
        starts_zoomed = is_wide or len(known) < len(classic.STATES)  # little room, or little to see
        is_slice = has_axes and (self._is_flipped != starts_zoomed or not other_facts)

        title = "32 of the states" if is_slice and other_facts else "The whole table"
        inside = panel(canvas, area, title, f"{len(known):,} known" * has_corner)
        if other_facts:
            canvas.on_click(area, self.toggle_zoom)
            caption = " ".join(other_facts) if is_slice else "Best moves only. Click to zoom in."
            at = cut_bottom(inside, 14, gap=2).center
            canvas.text(caption, at, 13, theme.MUTED, "center", within=inside.width)
        place = canvas.pixels(_draw_axes(canvas, inside, is_wide) if has_axes else inside)

        arrangement = (brain, place.size, other_facts if is_slice else len(known))
        if self._arranged_for != arrangement:
            self._arranged_for, self._painted_at = arrangement, -1
            states = _slice(senses, other_facts) if is_slice else _most_visited(brain, known)
            if has_axes:
                self._mosaic = _by_food_and_heading(brain, states, place.size, is_wide)
            else:
                self._mosaic = Mosaic({(0, 0): states} if states else {}, (1, 1), place.size, gap=0)
        self._paint(brain, is_overview=has_axes and not is_slice)
        canvas.surface.blit(self._picture, place)
        self._mark_tiles(canvas, place, current)

    def _paint(self, brain: Brain, is_overview: bool) -> None:
        if self._painted_at != brain.table.moves:
            self._painted_at, rows = brain.table.moves, brain.table.values[self._mosaic.states]
            is_crowded = is_overview or len(rows) > 2 * len(classic.STATES)
            strengths = _best_only(rows) if is_crowded else theme.strengths(rows)
            self._picture = self._mosaic.paint(strengths, theme.BRIGHT_RAMP)

    def _mark_tiles(self, canvas: Canvas, place: Rect, current: int) -> None:
        if canvas.mouse and place.collidepoint(pointer := canvas.point(canvas.mouse)):
            self._hovered = self._mosaic.state_at(pointer[0] - place.x, pointer[1] - place.y)
        for state, colour in ((self._hovered, theme.NOTICE), (current, theme.BRIGHT)):
            if state in self._mosaic.tiles:
                tile = canvas.units(self._mosaic.tiles[state].move(place.topleft))
                canvas.outline(tile.inflate(4, 4), colour, 2, 3)

    def draw_tooltip(self, canvas: Canvas, brain: Brain) -> None:
        state, self._hovered = self._hovered, None
        if state is None or canvas.mouse is None:
            return
        words = brain.senses.in_words(state)
        card = FRect(0, 0, 280, 84 + 20 * min(5, 1 + len(words) // 34))
        card.midtop = (canvas.mouse[0], canvas.mouse[1] + 24)
        card.clamp_ip(canvas.area.inflate(-8, -8))
        canvas.box(card.inflate(3, 3), theme.MUTED, 9)
        canvas.box(card, theme.BACKGROUND)
        inside = card.inflate(-24, -18)
        visits = f"Visits: {brain.table.visits[state]:,}"
        canvas.text(visits, cut_bottom(inside, 18, gap=2).midleft, 14, theme.MUTED)
        values = [readable.number(value) if value else "–" for value in brain.table.values[state]]
        four_values(canvas, cut_bottom(inside, 44, gap=2), values, 15)
        canvas.paragraph(words, inside, 15)


def _slice(senses: Senses, other_facts: list[str]) -> list[int]:
    """The state for each food direction and heading, with the other facts held fixed."""
    return [senses.state_numbers[" ".join([state, *other_facts])] for state in classic.STATES]


def _most_visited(brain: Brain, known: Ints) -> list[int]:
    return sorted(known[np.argsort(-brain.table.visits[known])[:MAX_TILES]].tolist())


def _best_only(rows: Floats) -> Floats:
    tried = np.where(rows == 0, -np.inf, rows)
    return np.where(tried == tried.max(axis=1, keepdims=True), 0.85 * np.sign(rows), 0)


def _by_food_and_heading(brain: Brain, states: list[int], size: Pair, is_wide: bool) -> Mosaic:
    groups: dict[Pair, list[int]] = defaultdict(list)
    for state in states:
        known = facts(brain.senses.states[state])
        heading, food = NAMES.index(known["heading"]), classic.COMPASS.index(known["food"])
        groups[(food, heading) if is_wide else (heading, food)].append(state)
    grid = (len(NAMES), len(classic.COMPASS))
    return Mosaic(groups, grid[::-1] if is_wide else grid, size, gap=max(2, size[1] // 80))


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
