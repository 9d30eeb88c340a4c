"""A learning curve: a dot for each result, and a line through their running mean."""

import math

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.jit.record import Floats, Ints
from snakeai.language import N_, _
from snakeai.learning.history import History, curve
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, panel

UNITS = {  # what an empty chart says, and what a full one says of its dots
    "game": (N_("A dot appears when a game ends."), N_("{count} games a dot")),
    "round": (N_("A dot appears when a round ends."), N_("{count} rounds a dot")),
}
EXPLORING = (N_("exploring ε: top {most}, now {last}"), N_("exploring τ: top {most}, now {last}"))
EXPLORING_COLOURS = (theme.NOTICE, theme.DIRECTIONS[0])
MUCH_EXPLORING = 0.3  # less than this does not reach the top of the chart
MOST_SEGMENTS = 64
WIDE = 610  # enough for the key to stand beside the title


def chart(
    canvas: Canvas,
    area: FRect,
    title: str,
    history: History,
    unit: str,
    exploring: Floats | None = None,
) -> None:
    """`exploring` holds epsilon and the temperature at each point of the curve."""
    when_empty, when_full = UNITS[unit]
    aside = _(when_full).format(count=readable.count(1 << history.doublings))
    inside = panel(canvas, area, title, aside if history.doublings and area.width > 400 else "")
    if not history.count:
        canvas.text(_(when_empty), inside.center, 15, theme.MUTED, "center", within=inside.width)
        return
    xs, ys = curve(history)
    levels = np.zeros((len(xs), 0)) if exploring is None else exploring[: len(xs)]
    if levels.any() and area.width >= WIDE and not levels.any(axis=0).all():
        _draw_key(canvas, FRect(area.left + 236, area.top + 11, area.width - 390, 12), levels)
    elif levels.any():
        _draw_key(canvas, cut_bottom(inside, 12, gap=2), levels)
    plot, right, top = _draw_axes(canvas, inside, xs, ys)

    def places(shares: Floats) -> Floats:
        across, up = plot.width * xs / right, plot.height * shares
        return np.column_stack([plot.left + across, plot.bottom - up])

    def line(shares: Floats, colour: theme.Colour, width: float) -> None:
        path = places(shares)
        sample = path[: -1 : 1 + len(path) // MOST_SEGMENTS]
        canvas.line([*sample.tolist(), path[-1].tolist()], colour, width)

    canvas.dots(places(ys / top), 2.5 if len(ys) < 80 else 1.6, theme.MUTED)
    for level, colour in zip(levels.T, EXPLORING_COLOURS, strict=False):
        if level.any():
            line(level / max(level.max(), MUCH_EXPLORING), colour, 1.2)
    line(running_mean(ys) / top, theme.ACCENT, 2.5)


def _draw_key(canvas: Canvas, area: FRect, levels: Floats) -> None:
    """The exploring lines have no axis, so this gives their highest and their latest."""
    used = np.flatnonzero(levels.any(axis=0)).tolist()
    for place, way in enumerate(used):
        room, colour = area.width / len(used), EXPLORING_COLOURS[way]
        left, middle = area.left + place * room, area.centery + 2
        canvas.line([(left, middle), (left + 14, middle)], colour, 1.2)
        most, last = (readable.plain(round(v, 3)) for v in (levels[:, way].max(), levels[-1, way]))
        words = _(EXPLORING[way]).format(most=most, last=last)
        canvas.text(words, (left + 20, middle), 13, colour, within=room - 24)


def _draw_axes(canvas: Canvas, area: FRect, xs: Ints, ys: Floats) -> tuple[FRect, float, float]:
    """Returns the room for the curve, and the values at its right and its top."""
    y_step = _round_step(ys.max() / max(2, area.height // 36))
    x_step = _round_step(xs[-1] / (area.width // 60))
    top, right = max(ys.max(), y_step), max(xs[-1], 5)
    gutter = canvas.width_of(readable.count(top), 13) + 10
    plot = FRect(area.left + gutter, area.top + 8, area.width - gutter - 14, area.height - 26)
    for value in np.arange(0, top + 1e-9, y_step):
        y = round((plot.bottom - plot.height * value / top) * canvas.scale) / canvas.scale
        canvas.box(FRect(plot.left, y, plot.width + 8, 1 / canvas.scale), theme.LINE, 0)
        canvas.text(readable.count(value), (plot.left - 8, y), 13, theme.MUTED, "midright")
    for value in np.arange(x_step, right + 1, x_step):
        at = (plot.left + plot.width * value / right, plot.bottom + 12)
        canvas.text(readable.count(value), at, 13, theme.MUTED, "center")
    return plot, right, top


def running_mean(values: Floats, span: int = 10) -> Floats:
    totals = np.convolve(values, np.ones(span))[: len(values)]
    return totals / np.minimum(np.arange(1, len(values) + 1), span)


def _round_step(rough: float) -> float:
    """The next of 1, 2, 5, 10, 20, 50 and so on."""
    power: float = 10 ** math.floor(math.log10(max(rough, 1)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= rough)
