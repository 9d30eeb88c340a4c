"""A learning curve: a dot for each result, and a line through their running mean."""

import math

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.jit.record import Floats, Ints
from snakeai.learning.history import History, curve
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.widgets import panel


def chart(canvas: Canvas, area: FRect, title: str, history: History, unit: str) -> None:
    aside = f"{readable.count(1 << history.doublings)} {unit}s a dot" if history.doublings else ""
    inside = panel(canvas, area, title, aside if area.width > 400 else "")
    if history.count:
        _plot(canvas, inside, *curve(history))
    else:
        note = f"A dot appears when a {unit} ends."
        canvas.text(note, inside.center, 15, theme.MUTED, "center", within=inside.width)


def _plot(canvas: Canvas, area: FRect, xs: Ints, ys: Floats) -> None:
    y_step, x_step = (
        _round_step(ys.max() / max(2, area.height // 36)),
        _round_step(xs[-1] / (area.width // 60)),
    )
    top, right = max(ys.max(), y_step), max(xs[-1], 5)
    gutter = canvas.width_of(readable.count(top), 13) + 10
    plot = FRect(area.left + gutter, area.top + 8, area.width - gutter - 14, area.height - 26)
    for value in np.arange(0, top + 1e-9, y_step):
        y = plot.bottom - plot.height * value / top
        canvas.box(FRect(plot.left, y, plot.width + 8, 1 / canvas.scale), theme.LINE, 0)
        canvas.text(readable.count(value), (plot.left - 8, y), 13, theme.MUTED, "midright")
    for value in np.arange(x_step, right + 1, x_step):
        at = (plot.left + plot.width * value / right, plot.bottom + 12)
        canvas.text(readable.count(value), at, 13, theme.MUTED, "center")

    def places(values: Floats) -> list[Position]:
        across, up = plot.width * xs / right, plot.height * values / top
        return list(zip((plot.left + across).tolist(), (plot.bottom - up).tolist(), strict=True))

    canvas.dots(places(ys), 2.5 if len(ys) < 80 else 1.6, theme.MUTED)
    canvas.line(places(running_mean(ys))[:: -(1 + len(ys) // 64)], theme.ACCENT, 2.5)


def running_mean(values: Floats, span: int = 10) -> Floats:
    totals = np.convolve(values, np.ones(span))[: len(values)]
    return totals / np.minimum(np.arange(1, len(values) + 1), span)


def _round_step(rough: float) -> float:
    """The next of 1, 2, 5, 10, 20, 50 and so on."""
    power: float = 10 ** math.floor(math.log10(max(rough, 1)))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= rough)
