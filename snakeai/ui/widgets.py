"""Panels, buttons, bars, sliders and pages, and ways to cut up an area for them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect, Surface

from snakeai.language import _
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Control, Position
from snakeai.ui.strokes import disc
from snakeai.ui.theme import Colour

GAP = 10
PADDING = 14
TITLE_HEIGHT = 34

Action = Callable[[], object]
Item = TypeVar("Item")


class Look(NamedTuple):
    fill: Colour
    ink: Colour
    is_bold: bool = False


PLAIN = Look(theme.RAISED, theme.TEXT)
BOLD = Look(theme.RAISED, theme.TEXT, True)
QUIET = Look(theme.PANEL, theme.MUTED)
CHOSEN = Look(theme.ACCENT_DEEP, theme.ACCENT, True)
MAIN = Look(theme.ACCENT, theme.BACKGROUND, True)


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
    under = canvas.pixels(written.move_to(top=written.bottom, height=3)).inflate(8, 2)
    canvas.stroke(under, _paint_underline, canvas.scale, *written.bottomleft, written.right)
    canvas.explain(written.inflate(8, 8), explanation)


def _paint_underline(surface: Surface, scale: float, left: float, y: float, right: float) -> None:
    dot = disc(max(1, round(2 * scale)), theme.WALL)
    for x in range(0, math.ceil(right - left - 1), 5):
        surface.blit(dot, (round((left + x) * scale), round(y * scale)))


def button(
    canvas: Canvas,
    area: FRect,
    label: str,
    action: Action | None,
    look: Look = PLAIN,
    size: float = 16,
) -> None:
    """For the mouse. One that keys can reach too is `MenuScreen.button`."""
    is_lit = action is not None and canvas.hovers(area)
    canvas.box(area, theme.mix(look.fill, theme.BRIGHT, 0.1 * is_lit), area.height / 5)
    canvas.text(label, area.center, size, look.ink, "center", look.is_bold, area.width - 8)
    if action:
        canvas.on_click(area, action)


class Button(NamedTuple):
    label: str
    action: Action
    about: str  # shown while the mouse points at it


def draw_buttons(canvas: Canvas, area: FRect, buttons: Sequence[Button]) -> None:
    for each, place in zip(buttons, columns(area, len(buttons), 6), strict=True):
        button(canvas, place, each.label, each.action)
        canvas.explain(place, each.about)


def progress_bar(canvas: Canvas, track: FRect, share: float, colour: Colour = theme.ACCENT) -> None:
    canvas.box(track, theme.LINE, track.height / 2)
    canvas.box(FRect(track.topleft, (track.width * share, track.height)), colour, track.height / 2)


def slider(canvas: Canvas, area: FRect, share: float, move_to: Callable[[float], object]) -> None:
    """A knob `share` of the way along a track."""
    track = FRect(area.left + 7, area.centery - 2.5, area.width - 14, 5)
    progress_bar(canvas, track, share)
    canvas.circle((track.left + track.width * share, track.centery), 8, theme.TEXT)

    def press(at: Position) -> None:
        move_to(min(1.0, max(0.0, (at[0] - track.left) / track.width)))

    canvas.controls.append(Control(area.inflate(8, 4), press, follows_drag=True))


class Pages:
    """Which page of a long list is shown."""

    def __init__(self, number: int = 1) -> None:
        self.number = self.count = number

    @property
    def status(self) -> str:
        return _("PAGE {page} OF {pages}").format(page=self.number, pages=self.count)

    def draw(self, canvas: Canvas, area: FRect) -> list[tuple[str, FRect, Action]]:
        """If there are several, it writes which this is, and gives the two buttons to draw."""
        if self.count == 1:
            return []
        back, middle, on = columns(area, 3, 2)
        label = f"{self.number}/{self.count}"
        canvas.text(label, middle.center, 16, theme.MUTED, "center", within=middle.width)
        return [("◂", back, lambda: self.turn(-1)), ("▸", on, lambda: self.turn(1))]

    def turn(self, pages: int) -> None:
        self.number = min(max(self.number + pages, 1), self.count)

    def shown_of(self, items: Sequence[Item], per_page: int) -> Sequence[Item]:
        """Call it for each frame, since the list and the room for it may change."""
        self.count = max(1, math.ceil(len(items) / per_page))
        self.number = min(self.number, self.count)
        return items[(self.number - 1) * per_page : self.number * per_page]
