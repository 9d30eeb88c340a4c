"""The panel that says whether a table is getting better, or what it is if it does not learn."""

import math

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _
from snakeai.learning.history import History, curve
from snakeai.live.watch.exploration import Exploration
from snakeai.live.watch.open_tables import OpenTable
from snakeai.snake.logbook import Tally
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import draw_curve, ends_of, gist
from snakeai.ui.widgets import Button, cut_bottom, cut_top, draw_buttons, panel

SCORE = N_(
    "A game's score is the apples that it ate. A line that climbs means that it is learning."
)
FIXED = N_("Learning is off, so its table stays as it is, and it gets no better or worse.")
FEWEST_FOR_A_TREND = 1000  # games
ROOMY = 250  # high enough for a headline


def draw_progress(
    canvas: Canvas,
    area: FRect,
    open_table: OpenTable,
    tally: Tally,
    exploration: Exploration | None,
) -> None:
    title = _("Is it getting better?") if open_table.learning else _("Score per game")
    ends, is_roomy = gist(tally.scores), area.height >= ROOMY
    aside = trend(tally.scores) * open_table.learning if is_roomy or area.width < 420 else ends
    inside = panel(canvas, area, title, aside, _(SCORE))
    if is_roomy:
        what = _("Score") if tally is open_table.tally else _("Score in practice")
        headline = (
            _("{what}: {ends}").format(what=what, ends=ends) if ends else _("Too early to say")
        )
        first, last = ends_of(tally.scores) or (0, 0)
        ink = theme.ACCENT if round(last) > round(first) else theme.TEXT
        at = cut_top(inside, 26, gap=2).midleft
        canvas.text(headline, at, 20, ink, bold=True, within=inside.width)
    draw_curve(canvas, inside, tally.scores, "game", exploration.amounts if exploration else None)


def trend(scores: History) -> str:
    """The later half of the games against the quarter before it, allowing for chance."""
    counts, results = curve(scores)
    if scores.count < FEWEST_FOR_A_TREND:
        return ""
    marks = counts[-1] * np.array([0.25, 0.5, 1])
    totals = np.interp(marks, counts, np.cumsum(results * np.diff(counts, prepend=0)))
    before, lately = np.diff(totals) / np.diff(marks)
    if abs(lately - before) > max(before, 1) * (0.02 + 2 / math.sqrt(scores.count)):
        return _("still rising") if lately > before else _("falling")
    return _("levelled off") if lately >= 1 else _("not yet")


def draw_fixed_table(
    canvas: Canvas, area: FRect, open_table: OpenTable, buttons: list[Button]
) -> None:
    learner, tally = open_table.learner, open_table.tally
    inside = panel(canvas, area, _("A table that is not learning"), about=_(FIXED))
    draw_buttons(canvas, cut_bottom(inside, 30), buttons)
    if area.height >= ROOMY:
        senses = _("Its senses are {senses}: {summary}.")
        senses = senses.format(senses=learner.label, summary=_(learner.preset.summary))
        canvas.paragraph(senses, cut_top(inside, 66, gap=4), 18)
    known = learner.known_states(len(learner.senses.states)).size
    figures = [
        (readable.count(learner.table.moves), _("moves of practice")),
        (readable.count(known), _("states met")),
        (
            readable.count(tally.total_score / tally.games) if tally.games else "–",
            _("mean score here"),
        ),
    ]
    height = inside.height / len(figures)
    for value, caption in figures:
        row = cut_top(inside, height, gap=0)
        size = min(30, 0.8 * height)
        canvas.text(value, (row.left + 104, row.centery), size, theme.ACCENT, "midright", True, 104)
        canvas.text(caption, (row.left + 116, row.centery + 2), 18, theme.MUTED)
