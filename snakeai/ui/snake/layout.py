"""Where the board and the panels go. The board is always in view.

At first there are two panels. The details add more, and any one of them can be enlarged.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from snakeai.language import _
from snakeai.storage.remembered import read_choices, remember
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, bind, next_after
from snakeai.ui.widgets import CHOSEN, GAP, PLAIN, button, columns, cut_bottom, cut_right, cut_top

COLUMN, WIDE_COLUMN, WIDEST_COLUMN = 390, 480, 660
LEAST_BOARD = 440
LOW_PANEL, TAB_HEIGHT = 190, 30
ENLARGED_SHARE = 0.64  # of the window's width


class Panel(NamedTuple):
    name: str
    draw: Callable[[Canvas, FRect], None]
    height: float  # that it needs. Panels in a column share it in proportion


class Panels(NamedTuple):
    now: Panel  # what is happening
    progress: Panel
    details: Sequence[Panel]
    shows_now: bool  # or else the progress has its room too, unless the details are open

    def all(self) -> dict[str, Panel]:
        return {each.name: each for each in (self.now, self.progress, *self.details)}


class Layout:
    def __init__(self) -> None:
        self.wants_details = read_choices().details
        self._enlarged = self._tab = ""

    def bindings(self, panels: Panels) -> list[Binding]:
        shrink = bind("Esc", self.shrink, _("Shrink"), _("shrink"))
        in_bar = _("hide details") if self.wants_details else _("details")
        details = bind("I", self._toggle_details, _("Show or hide the details"), in_bar)
        following = next_after(self._enlarged, [*panels.all(), ""])
        return [
            *([shrink] if self._enlarged in panels.all() else []),
            *([details] if panels.details else []),
            bind("F", partial(self._enlarge, following), _("Enlarge each panel in turn")),
        ]

    def draw(self, canvas: Canvas, room: FRect, panels: Panels, board_shape: float) -> FRect:
        """Returns the room that is left for a board that is `board_shape` times as wide as high."""
        if enlarged := panels.all().get(self._enlarged):
            self._draw_enlarged(canvas, cut_right(room, ENLARGED_SHARE * room.width), enlarged)
        elif self.wants_details and panels.details:
            self._draw_details(canvas, room, [panels.now, *panels.details])
        else:
            spare = room.width - room.height * max(1, board_shape) - GAP
            room.inflate_ip(min(0, WIDEST_COLUMN - spare), 0)
            column = cut_right(room, min(max(spare, COLUMN), WIDEST_COLUMN))
            self._stack(canvas, column, [panels.now] * panels.shows_now + [panels.progress])
            return room
        if enlarged is not panels.progress:
            self._stack(canvas, cut_bottom(room, LOW_PANEL), [panels.progress])
        return room

    def _draw_details(self, canvas: Canvas, room: FRect, panels: list[Panel]) -> None:
        """In two columns if need be, or else behind tabs."""
        if sum(each.height for each in panels) <= room.height:
            self._stack(canvas, cut_right(room, max(WIDE_COLUMN, room.width / 2)), panels)
        elif room.width >= LEAST_BOARD + 2 * (COLUMN + GAP):
            left, right = columns(cut_right(room, 2 * COLUMN + GAP), 2)
            self._stack(canvas, left, panels[:2])
            self._stack(canvas, right, panels[2:])
        else:
            column, tabs = cut_right(room, WIDE_COLUMN), panels[1:]
            shown = next((each for each in tabs if each.name == self._tab), tabs[0])
            self._stack(canvas, cut_top(column, panels[0].height), panels[:1])
            places = columns(cut_top(column, TAB_HEIGHT, gap=6), len(tabs), 6)
            for each, place in zip(tabs, places, strict=True):
                look = CHOSEN if each is shown else PLAIN
                button(canvas, place, _(each.name), partial(self._show_tab, each.name), look)
            self._stack(canvas, column, [shown])

    def _stack(self, canvas: Canvas, area: FRect, panels: list[Panel]) -> None:
        unit = (area.height - GAP * (len(panels) - 1)) / sum(each.height for each in panels)
        for each in panels:
            place = cut_top(area, unit * each.height)
            canvas.on_click(place.copy(), partial(self._enlarge, each.name))
            each.draw(canvas, place)

    def _draw_enlarged(self, canvas: Canvas, area: FRect, panel: Panel) -> None:
        canvas.on_click(area, self.shrink)
        zoom = min(area.width / WIDE_COLUMN, area.height / panel.height)
        near = canvas.zoomed(zoom)
        panel.draw(near, FRect([side / zoom for side in area]))
        canvas.take_over_from(near)

    def shrink(self) -> None:
        self._enlarged = ""

    def _enlarge(self, name: str) -> None:
        self._enlarged = name

    def _show_tab(self, name: str) -> None:
        self._tab = name

    def _toggle_details(self) -> None:
        self.wants_details, self._enlarged = not self.wants_details, ""
        remember(details=self.wants_details)
