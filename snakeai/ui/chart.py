"""A learning curve: dots for the results, and a line through their running mean.

Each step along the bottom is ten times the last. Most is learned early, and on an even scale the
rise would soon be squeezed into the first pixel.
"""

import math

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.jit.record import Floats, Ints
from snakeai.language import N_, _
from snakeai.learning.history import History, curve
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, term

UNITS = {  # what an empty chart says, and what its axis counts
    "game": (N_("A dot appears when a game ends."), N_("games")),
    "round": (N_("A dot appears when a round ends."), N_("rounds")),
}
AXIS = N_(
    "Each step to the right is ten times as many. At first a dot is one result, and later "
    "the average of many. The line is the average of the last few dots."
)
EXPLORING = (N_("exploring ε: from {first} to {last}"), N_("exploring τ: from {first} to {last}"))
EXPLORING_COLOURS = (theme.NOTICE, theme.VIOLET)
MUCH_EXPLORING = 0.3  # less than this does not reach the top of the chart
LONGEST_SPAN = 200  # results
SEGMENT = 6  # the width of one straight piece of a line


def draw_curve(
    canvas: Canvas, area: FRect, history: History, unit: str, exploring: Floats | None = None
) -> None:
    """`exploring` holds epsilon and the temperature at each point of the curve."""
    when_empty, counted = map(_, UNITS[unit])
    counts, results = curve(history)
    amounts = np.zeros((len(counts), 0))
    if exploring is not None and np.diff(exploring[: len(counts)], axis=0).any():
        amounts = exploring[: len(counts)]
        _draw_key(canvas, cut_bottom(area, 18, gap=2), amounts)
    top, decades = results.max(initial=5), math.log10(counts.max(initial=10))
    plot = _draw_axes(canvas, area, top, decades, counted)
    if not history.count:
        canvas.text(when_empty, plot.center, 16, theme.MUTED, "center", within=plot.width)
        return

    def places(shares: Floats) -> Floats:
        across, up = plot.width * np.log10(counts) / decades, plot.height * shares
        return np.column_stack([plot.left + across, plot.bottom - up])

    def line(shares: Floats, colour: theme.Colour, width: float) -> None:
        path = places(shares)
        firsts = np.unique(path[:-1, 0] // SEGMENT, return_index=True)[1]
        canvas.line([*path[firsts].tolist(), path[-1].tolist()], colour, width)

    canvas.dots(places(results / top), 3 if len(results) < 60 else 2, theme.MUTED)
    for amount, colour in zip(amounts.T, EXPLORING_COLOURS, strict=False):
        if amount.any():
            line(amount / max(amount.max(), MUCH_EXPLORING), colour, 1.5)
    line(running_mean(counts, results) / top, theme.ACCENT, 3.5)


def running_mean(counts: Ints, results: Floats) -> Floats:
    """At each point, of the later half of the results so far, or of the latest 200 or so."""
    counts = np.append(0, counts)
    totals = np.append(0, np.cumsum(results * np.diff(counts)))
    spans = np.minimum((counts[1:] + 1) // 2, LONGEST_SPAN)
    means: Floats = (totals[1:] - np.interp(counts[1:] - spans, counts, totals)) / spans
    return means


def _draw_key(canvas: Canvas, area: FRect, amounts: Floats) -> None:
    """The exploring lines have no axis, so this gives the two ends of the latest."""
    way = int(np.nonzero(amounts)[1][-1])
    colour, used = EXPLORING_COLOURS[way], amounts[amounts[:, way].nonzero()[0][0] :, way]
    canvas.line([area.midleft, (area.left + 14, area.centery)], colour, 1.5)
    first, last = (readable.plain(round(amount, 3)) for amount in used[[0, -1]])
    words = _(EXPLORING[way]).format(first=first, last=last)
    canvas.text(words, (area.left + 20, area.centery), 16, colour, within=area.width - 20)


def _draw_axes(canvas: Canvas, area: FRect, top: float, decades: float, counted: str) -> FRect:
    """Returns the room for the curve."""
    gutter = canvas.width_of(readable.count(top)) + 10
    plot = FRect(area.left + gutter, area.top + 10, area.width - gutter - 6, area.height - 34)
    for value in np.arange(0, top + 1e-9, _round_step(top / min(max(2, plot.height // 40), 6))):
        y = round((plot.bottom - plot.height * value / top) * canvas.scale) / canvas.scale
        canvas.box(FRect(plot.left, y, plot.width, 1 / canvas.scale), theme.LINE, 0)
        canvas.text(readable.count(value), (plot.left - 8, y), 16, theme.MUTED, "midright")
    baseline = plot.bottom + 15
    name = canvas.text(counted, (area.right, baseline), 16, theme.MUTED, "midright")
    term(canvas, name, _(AXIS))
    for power in range(0, int(decades) + 1, math.ceil(56 * decades / plot.width)):
        x, label = plot.left + plot.width * power / decades, readable.count(10**power)
        canvas.box(FRect(x, plot.top, 1 / canvas.scale, plot.height + 4), theme.LINE, 0)
        if x + canvas.width_of(label) / 2 + 8 < name.left:
            canvas.text(label, (x, baseline), 16, theme.MUTED, "center")
    return plot


def _round_step(rough: float) -> float:
    """The next of 1, 2, 5, 10, 20, 50 and so on."""
    power: float = 10 ** math.floor(math.log10(max(rough, 1)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= rough)
