"""Panels, buttons, sliders and banners, and ways to cut up an area for them."""

from collections.abc import Callable

import numpy as np
from pygame import FRect

from snakeai.moves import ARROWS
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Control, Position

GAP = 10
PADDING = 14
TITLE_HEIGHT = 34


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


def panel(canvas: Canvas, area: FRect, title: str, aside: str = "", about: str = "") -> FRect:
    """Draws a titled panel, and returns the room inside it. `about` explains the title."""
    canvas.box(area, theme.PANEL)
    inside = area.inflate(-2 * PADDING, 0)
    middle = area.top + 19
    written = canvas.text(
        title, (inside.left, middle), 16, theme.MUTED, bold=True, within=inside.width
    )
    if about:
        term(canvas, written, about)
    room = inside.right - written.right - 10
    canvas.text(aside, (inside.right, middle), 16, theme.MUTED, "midright", within=room)
    return FRect(
        inside.left, area.top + TITLE_HEIGHT, inside.width, area.height - TITLE_HEIGHT - 10
    )


def term(canvas: Canvas, written: FRect, explanation: str) -> None:
    """Underlines some words with dots, and explains them while the mouse points at them."""
    xs = np.arange(written.left + 1, written.right, 5)
    canvas.dots(np.column_stack([xs, np.full_like(xs, written.bottom + 1)]), 1, theme.WALL)
    if canvas.hovers(written.inflate(8, 8)):
        canvas.explanations.append(explanation)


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
    canvas.text(label, area.center, 16, ink, "center", bold or is_on, within=area.width - 8)
    if action:
        canvas.on_click(area, action)


def slider(
    canvas: Canvas,
    area: FRect,
    share: float,
    move_to: Callable[[float], object],
) -> None:
    """A knob `share` of the way along a track."""
    track = FRect(area.left + 7, area.centery - 2.5, area.width - 14, 5)
    canvas.box(track, theme.LINE, 2.5)
    canvas.box(FRect(track.topleft, (track.width * share, track.height)), theme.ACCENT, 2.5)
    canvas.circle((track.left + track.width * share, track.centery), 8, theme.TEXT)

    def press(at: Position) -> None:
        move_to(min(1.0, max(0.0, (at[0] - track.left) / track.width)))

    canvas.controls.append(Control(area.inflate(8, 4), press, follows_drag=True))


def four_values(canvas: Canvas, area: FRect, values: list[str], size: float) -> None:
    """One value for each move, two by two."""
    for move, value in enumerate(values):
        column, row = divmod(move, 2)
        at = (area.left + column * area.width / 2, area.top + (row + 0.5) * area.height / 2)
        canvas.text(f"{ARROWS[move]} {value}", at, size, bold=True, within=area.width / 2 - 6)
