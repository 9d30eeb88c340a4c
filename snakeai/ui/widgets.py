"""Panels, buttons, sliders, banners and a chart."""

import math
from collections.abc import Callable

import numpy as np
from pygame import FRect

from snakeai.record import Floats, Ints
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Control, Position
from snakeai.ui.theme import Colour

GAP = 10
PADDING = 14
TITLE_HEIGHT = 32


def cut_top(area: FRect, height: float, gap: float = GAP) -> FRect:
    """Take a strip off the top of an area, which shrinks."""
    strip = FRect(area.topleft, (area.width, height))
    area.top, area.height = area.top + height + gap, area.height - height - gap
    return strip


def cut_bottom(area: FRect, height: float, gap: float = GAP) -> FRect:
    area.height -= height + gap
    return FRect(area.left, area.bottom + gap, area.width, height)


def cut_right(area: FRect, width: float, gap: float = GAP) -> FRect:
    area.width -= width + gap
    return FRect(area.right + gap, area.top, width, area.height)


def columns(area: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (area.width - gap * (count - 1)) / count
    return [
        FRect(area.left + n * (width + gap), area.top, width, area.height) for n in range(count)
    ]


def panel(canvas: Canvas, area: FRect, title: str, aside: str = "") -> FRect:
    """Draws a titled panel, and returns the room inside it."""
    canvas.box(area, theme.PANEL)
    inside = area.inflate(-2 * PADDING, 0)
    middle = area.top + 19
    end = canvas.text(title.upper(), (inside.left, middle), 13, theme.MUTED, bold=True).right
    room = inside.right - end - 8
    canvas.text(aside, (inside.right, middle), 13, theme.MUTED, "midright", within=room)
    return FRect(
        inside.left, area.top + TITLE_HEIGHT, inside.width, area.height - TITLE_HEIGHT - 10
    )


def button(
    canvas: Canvas,
    area: FRect,
    label: str,
    action: Callable[[], object] | None,
    is_on: bool = False,
    bold: bool = False,
) -> None:
    fill = theme.HOVERED if action and canvas.hovers(area) else theme.RAISED
    canvas.box(area, theme.ACCENT_DEEP if is_on else fill, 6)
    ink = theme.ACCENT if is_on else theme.TEXT
    canvas.text(label, area.center, 14, ink, "center", bold or is_on, within=area.width - 8)
    if action:
        canvas.on_click(area, action)


def slider(
    canvas: Canvas,
    area: FRect,
    share: float,
    move_to: Callable[[float], object],
    colour: Colour = theme.ACCENT,
) -> None:
    """A knob `share` of the way along a track."""
    track = FRect(area.left + 7, area.centery - 2.5, area.width - 14, 5)
    canvas.box(track, theme.LINE, 2.5)
    canvas.box(FRect(track.topleft, (track.width * share, track.height)), colour, 2.5)
    canvas.circle((track.left + track.width * share, track.centery), 8, theme.TEXT)

    def press(at: Position) -> None:
        move_to(min(1.0, max(0.0, (at[0] - track.left) / track.width)))

    canvas.controls.append(Control(area.inflate(8, 4), press, follows_drag=True))


def banner(canvas: Canvas, centre: Position, widest: float, title: str, note: str) -> None:
    width = max(canvas.width_of(title, 22, bold=True), canvas.width_of(note, 15)) + 48
    area = FRect(0, 0, min(width, widest), 78)
    area.center = centre
    canvas.box(area.inflate(3, 3), theme.HOVERED, 13)
    canvas.box(area, theme.BACKGROUND, 12)
    x, room = area.centerx, area.width - 24
    canvas.text(title, (x, area.top + 27), 22, anchor="center", bold=True, within=room)
    canvas.text(note, (x, area.top + 56), 15, theme.MUTED, "center", within=room)


def chart(canvas: Canvas, area: FRect, xs: Ints, ys: Floats, when_empty: str) -> None:
    """A dot for each value, and a line through their running mean."""
    if len(xs) == 0:
        canvas.text(when_empty, area.center, 15, theme.MUTED, "center", within=area.width)
        return
    y_step, x_step = _round_step(ys.max() / 3), _round_step(xs[-1] / (area.width // 90))
    top, right = max(ys.max(), y_step), max(xs[-1], 5)
    gutter = canvas.width_of(theme.count(top), 13) + 10
    plot = FRect(area.left + gutter, area.top + 8, area.width - gutter - 14, area.height - 26)
    for value in np.arange(0, top + 1e-9, y_step):
        y = plot.bottom - plot.height * value / top
        canvas.box(FRect(plot.left, y, plot.width + 8, 1.2), theme.LINE, 0)
        canvas.text(theme.count(value), (plot.left - 8, y), 13, theme.MUTED, "midright")
    for value in np.arange(x_step, right + 1, x_step):
        at = (plot.left + plot.width * value / right, plot.bottom + 12)
        canvas.text(theme.count(value), at, 13, theme.MUTED, "center")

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
