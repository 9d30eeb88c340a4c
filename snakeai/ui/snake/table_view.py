"""32 states of a table, with an arrow for each of their values.

Where the senses include the food's direction, that and the heading are the axes, and the states
shown differ from the current one in nothing else. Of other tables it shows the most visited.
"""

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.jit.record import Ints
from snakeai.language import N_, _
from snakeai.moves import ARROWS, MOVES
from snakeai.snake.learner import Learner
from snakeai.snake.senses.base import Senses
from snakeai.snake.senses.mix import HEADING, BlockSenses
from snakeai.snake.senses.words import state_in_words
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.value_arrows import LEGEND_HEIGHT, draw_legend, draw_value_arrows
from snakeai.ui.widgets import cut_bottom, cut_top, panel

COMPASS_ARROWS = "↑↗→↘↓↙←↖"
AXES = ("food", HEADING)
SHOWN = len(COMPASS_ARROWS) * len(MOVES)
CHOICES = len(MOVES) - 1  # a snake cannot reverse
ABOUT = N_(
    "The table is all that it has learned. Each square is a state, and each arrow is the value of "
    "a move there. The white frame is the state that it is in. Point at a square to read it."
)


def draw_table(canvas: Canvas, area: FRect, learner: Learner, current: int) -> None:
    count, table = len(learner.senses.states), learner.table
    alike = _alike(learner.senses, current)
    states = alike or _most_visited(table.visits[:count], current)
    if count <= SHOWN:
        title = _("The whole table")
    else:
        title = _("States like this one") if alike else _("Most visited states")
    visited = _("{count:,} visited").format(count=np.count_nonzero(table.visits[:count]))
    inside = panel(canvas, area, title, visited, _(ABOUT)).inflate(8, 0)
    inside.height += 4
    draw_legend(canvas, cut_bottom(inside, LEGEND_HEIGHT, gap=4))
    is_wide = inside.width > 1.3 * inside.height
    tiles = _tiles(_draw_axes(canvas, inside, is_wide) if alike else inside, is_wide)[: len(states)]
    for state, tile in zip(states, tiles, strict=True):
        canvas.box(tile, theme.RAISED if state == current else theme.BACKGROUND, 0)
        if state == current or canvas.hovers(tile):
            canvas.outline(tile.inflate(3, 3), theme.BRIGHT if state == current else theme.NOTICE)
        if canvas.hovers(tile):
            canvas.explanations.append(_row_in_words(learner, state))
    centres = np.array([tile.center for tile in tiles])
    draw_value_arrows(canvas, centres, min(tiles[0].size), table.values[states], CHOICES)


def _row_in_words(learner: Learner, state: int) -> str:
    values = zip(ARROWS, learner.table.values[state], strict=True)
    lines = [
        state_in_words(learner.senses, state),
        *(f"{arrow} {readable.number(value)}" for arrow, value in values if value),
        _("Visits: {count:,}").format(count=learner.table.visits[state]),
    ]
    return "\n".join(lines)


def _alike(senses: Senses, current: int) -> list[int]:
    """The state for each food direction and heading, with the other blocks as they read now."""
    if not (isinstance(senses, BlockSenses) and tuple(senses.blocks)[:2] == AXES):
        return []
    others = len(senses.states) // SHOWN
    return list(range(current % others, len(senses.states), others))


def _most_visited(visits: Ints, current: int) -> list[int]:
    """With the current state, and in the table's order, so that they keep their places."""
    visited = np.flatnonzero(visits)
    others = visited[visited != current]
    if len(others) >= SHOWN:
        others = others[np.argpartition(-visits[others], SHOWN - 1)[: SHOWN - 1]]
    return sorted([current, *others.tolist()])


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
    gutter = 76 if is_wide else 44
    top = cut_top(inside, 20, gap=2)
    grid = FRect(inside.left + gutter, inside.top, inside.width - gutter, inside.height)
    canvas.text(_("food"), top.midleft, 16, theme.MUTED)
    for index, label in enumerate(top_labels):
        width = grid.width / len(top_labels)
        at = (grid.left + (index + 0.5) * width, top.centery)
        canvas.text(label, at, 16, theme.MUTED, "center", within=width - 2)
    for index, label in enumerate(side_labels):
        height = grid.height / len(side_labels)
        at = (inside.left + gutter / 2 - 4, grid.top + (index + 0.5) * height)
        canvas.text(label, at, 16, theme.MUTED, "center")
    return grid
