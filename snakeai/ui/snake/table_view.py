"""32 states of a table, a rose of arrows for each.

Where the senses include the food's direction and the heading, those are the axes, and the states
shown differ from the current one in nothing else. Of other tables it shows the most visited.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.jit.record import Floats, Ints
from snakeai.language import _
from snakeai.moves import ARROWS, MOVES
from snakeai.snake.presets import CLASSIC
from snakeai.snake.senses.base import facts
from snakeai.snake.senses.words import describe
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.roses import LEGEND_HEIGHT, draw_legend, draw_roses
from snakeai.ui.widgets import cut_bottom, cut_top, four_values, panel

COMPASS_ARROWS = "↑↗→↘↓↙←↖"
AXES = ("food", "heading")
SHOWN = len(CLASSIC.senses.states)
CHOICES = len(MOVES) - 1  # a snake cannot reverse


class TableData(NamedTuple):
    values: Floats  # by state and move
    visits: Ints
    names: Sequence[str]  # such as "food=up heading=left". The arrays may have spare rows
    in_words: Callable[[int], str]


def draw_table(canvas: Canvas, area: FRect, table: TableData, current: int) -> int | None:
    """Returns the state under the mouse."""
    count = len(table.names)
    alike = _alike(table.names, current)
    states = alike or _most_visited(table.visits[:count], current)
    if count <= SHOWN:
        title = _("The whole table")
    else:
        title = _("States like this one") if alike else _("Most visited states")
    visited = _("{count:,} visited").format(count=np.count_nonzero(table.visits[:count]))
    inside = panel(canvas, area, title, visited).inflate(8, 0)
    inside.height += 4
    draw_legend(canvas, cut_bottom(inside, LEGEND_HEIGHT, gap=2))
    if alike and count > SHOWN:
        caption = _in_common(table.names[alike[0]])
        lines = 1 if inside.height < 200 else 3
        canvas.paragraph(caption, cut_top(inside, 15 * lines + 2, gap=0), 13)
    is_wide = inside.width > 1.3 * inside.height
    tiles = _tiles(_draw_axes(canvas, inside, is_wide) if alike else inside, is_wide)

    hovered = None
    for state, tile in zip(states, tiles, strict=False):
        canvas.box(tile, theme.RAISED if state == current else theme.BACKGROUND, 0)
        if canvas.hovers(tile):
            hovered = state
        if state in (current, hovered):
            canvas.outline(tile.inflate(3, 3), theme.BRIGHT if state == current else theme.NOTICE)
    centres = np.array([tile.center for tile in tiles])
    draw_roses(canvas, centres, min(tiles[0].size), table.values[states], CHOICES)
    return hovered


def draw_tooltip(canvas: Canvas, table: TableData, state: int | None) -> None:
    """Call it last, with the state that `draw_table` returned."""
    if state is None or canvas.mouse is None:
        return
    words = table.in_words(state)
    card = FRect(0, 0, 280, 84 + 20 * min(5, 1 + canvas.width_of(words, 15) // 230))
    card.midtop = (canvas.mouse[0], canvas.mouse[1] + 24)
    card.clamp_ip(canvas.area.inflate(-8, -8))
    canvas.box(card.inflate(3, 3), theme.MUTED, 9)
    canvas.box(card, theme.BACKGROUND)
    inside = card.inflate(-24, -18)
    visits = _("Visits: {count:,}").format(count=table.visits[state])
    canvas.text(visits, cut_bottom(inside, 18, gap=2).midleft, 14, theme.MUTED)
    values = [readable.number(value) if value else "–" for value in table.values[state]]
    four_values(canvas, cut_bottom(inside, 44, gap=2), values, 15)
    canvas.paragraph(words, inside, 15)


def _alike(names: Sequence[str], current: int) -> list[int]:
    """The state for each food direction and heading, with the other facts as they are now.
    Senses built on `classic` split each of its states into the same number of parts."""
    parts, left_over = divmod(len(names), SHOWN)
    if left_over or not parts:
        return []
    states = list(range(current % parts, len(names), parts))
    pairs = zip(states, CLASSIC.senses.states, strict=True)
    return states if all(names[state].startswith(start) for state, start in pairs) else []


def _most_visited(visits: Ints, current: int) -> list[int]:
    """With the current state, and in the table's order, so that they keep their places."""
    visited = np.flatnonzero(visits)
    others = visited[visited != current]
    if len(others) >= SHOWN:
        others = others[np.argpartition(-visits[others], SHOWN - 1)[: SHOWN - 1]]
    return sorted([current, *others.tolist()])


def _in_common(name: str) -> str:
    """What holds for all the states shown: this one's facts, but for those on the axes."""
    return describe({key: value for key, value in facts(name).items() if key not in AXES})


def _tiles(area: FRect, is_wide: bool) -> list[FRect]:
    """By food direction, and within that by heading."""
    places = [divmod(index, len(MOVES))[:: 1 if is_wide else -1] for index in range(SHOWN)]
    width, height = area.width / (places[-1][0] + 1), area.height / (places[-1][1] + 1)
    first = FRect(area.topleft, (width, height)).inflate(-2, -2)
    return [first.move(column * width, row * height) for column, row in places]


def _draw_axes(canvas: Canvas, inside: FRect, is_wide: bool) -> FRect:
    """Draws the row and column labels, and returns the room for the tiles."""
    foods = list(COMPASS_ARROWS)
    headings = [_("going {arrow}").format(arrow=arrow) for arrow in ARROWS]
    top_labels, side_labels = (foods, headings) if is_wide else (headings, foods)
    gutter = 58 if is_wide else 36
    top = cut_top(inside, 16, gap=0)
    grid = FRect(inside.left + gutter, inside.top, inside.width - gutter, inside.height)
    canvas.text(_("food"), top.midleft, 13, theme.MUTED)
    for index, label in enumerate(top_labels):
        width = grid.width / len(top_labels)
        at = (grid.left + (index + 0.5) * width, top.centery)
        canvas.text(label, at, 15 if is_wide else 12, theme.MUTED, "center", within=width - 2)
    for index, label in enumerate(side_labels):
        height = grid.height / len(side_labels)
        at = (inside.left + gutter / 2 - 4, grid.top + (index + 0.5) * height)
        canvas.text(label, at, min(12 if is_wide else 16, height), theme.MUTED, "center")
    return grid
