"""Where the panels go: side by side, behind tabs in a narrow window, or one that fills it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.ui.canvas import Canvas, Control, Position, Writing
from snakeai.ui.keys import Binding, Key, next_after
from snakeai.ui.tuning import Tuning
from snakeai.ui.widgets import GAP, TITLE_HEIGHT, button, columns, cut_bottom, cut_right, cut_top

Draw = Callable[[Canvas, FRect], None]

TWO_COLUMNS, ONE_COLUMN, WIDEST = 616, 330, 860  # the width of the panels
TAB_HEIGHT, PAGE_HEIGHT = 28, 396


class Panel(NamedTuple):
    name: str
    draw: Draw
    width: float  # the room that it needs, which also sets how far it can be zoomed
    height: float
    has_sliders: bool = False  # a click that misses one must not enlarge or shrink it


class Panels(NamedTuple):
    story_title: str
    story: list[Panel]  # what is happening now
    table: Panel | None
    chart: Panel
    settings: Panel | None

    def all(self) -> list[Panel]:
        return [each for each in (*self.story, self.table, self.chart, self.settings) if each]

    def named(self, name: str) -> Panel | None:
        return next((each for each in self.all() if each.name == name), None)

    def tabs(self) -> dict[str, list[Panel]]:
        others = {N_("Table"): self.table, N_("Settings"): self.settings}
        return {self.story_title: self.story} | {
            title: [panel] for title, panel in others.items() if panel
        }


class Deck:
    def __init__(self, panels: Callable[[], Panels]) -> None:
        self.panels = panels
        self.tab = ""  # one that is not there stands for the first
        self._enlarged = ""

    def bindings(self) -> list[Binding]:
        shrink = Binding([Key("Esc", self.shrink, ("escape",))], _("Shrink"), _("shrink"))
        return [
            *([shrink] if self.panels().named(self._enlarged) else []),
            Binding([Key("F", self._enlarge_next)], _("Fill the window with each panel in turn")),
            Binding([Key("V", self._next_tab)], _("The next tab, in a narrow window")),
        ]

    def draw(self, canvas: Canvas, room: FRect, board_shape: float) -> FRect | None:
        """Returns the room that is left for a board that is `board_shape` times as wide as high."""
        panels = self.panels()
        if enlarged := panels.named(self._enlarged):
            self._draw_enlarged(canvas, room, enlarged, panels)
            return None
        if room.width < TWO_COLUMNS + 560:
            self._draw_one_column(canvas, cut_right(room, ONE_COLUMN, 12), panels)
        else:
            spare = room.width - room.height * max(1, board_shape) - 16
            room.inflate_ip(min(0, WIDEST - spare), 0)
            width = min(max(spare, TWO_COLUMNS), WIDEST)
            self._draw_two_columns(canvas, cut_right(room, width, 16), panels)
        return room

    def _draw_two_columns(self, canvas: Canvas, area: FRect, panels: Panels) -> None:
        if panels.settings:
            self._place(canvas, cut_bottom(area, Tuning.HEIGHT), panels.settings)
        story = cut_top(area, sum(each.height + GAP for each in panels.story) - GAP)
        if panels.table:
            story, beside = columns(story, 2)
            self._place(canvas, beside, panels.table)
        self._stack(canvas, story, panels.story)
        self._place(canvas, area, panels.chart)

    def _draw_one_column(self, canvas: Canvas, area: FRect, panels: Panels) -> None:
        """The chart stays in sight under every tab."""
        tabs = panels.tabs()
        shown = self._shown_tab(panels)
        if len(tabs) > 1:
            places = columns(cut_top(area, TAB_HEIGHT, gap=6), len(tabs), 6)
            for title, place in zip(tabs, places, strict=True):
                button(canvas, place, _(title), partial(self._show_tab, title), title == shown)
        height = PAGE_HEIGHT if len(tabs) > 1 else panels.story[0].height
        self._stack(canvas, cut_top(area, height), tabs[shown])
        self._place(canvas, area, panels.chart)

    def _stack(self, canvas: Canvas, area: FRect, panels: list[Panel]) -> None:
        unit = (area.height - GAP * (len(panels) - 1)) / sum(each.height for each in panels)
        for each in panels:
            self._place(canvas, cut_top(area, unit * each.height), each)

    def _place(self, canvas: Canvas, area: FRect, panel: Panel) -> None:
        target = FRect(
            area.topleft, (area.width, TITLE_HEIGHT if panel.has_sliders else area.height)
        )
        canvas.on_click(target, partial(self._enlarge, panel.name))
        panel.draw(canvas, area)

    def _draw_enlarged(self, canvas: Canvas, room: FRect, panel: Panel, panels: Panels) -> None:
        canvas.on_click(room, self.shrink)
        zoom = min(room.width / panel.width, room.height / panel.height)
        near = canvas.zoomed(zoom)
        area = FRect([side / zoom for side in room])
        if panel.has_sliders:  # with the chart, to see what they do
            panels.chart.draw(near, cut_top(area, area.height - Tuning.HEIGHT - GAP))
            near.on_click(area.copy(), lambda: None)
        panel.draw(near, area)
        _carry_over(near, canvas, zoom)

    def shrink(self) -> None:
        self._enlarged = ""

    def _enlarge(self, name: str) -> None:
        self._enlarged = name

    def _enlarge_next(self) -> None:
        self._enlarged = next_after(self._enlarged, [*(p.name for p in self.panels().all()), ""])

    def _shown_tab(self, panels: Panels) -> str:
        return self.tab if self.tab in panels.tabs() else panels.story_title

    def _show_tab(self, title: str) -> None:
        self.tab = title

    def _next_tab(self) -> None:
        panels = self.panels()
        self.tab = next_after(self._shown_tab(panels), panels.tabs())


def _carry_over(near: Canvas, canvas: Canvas, zoom: float) -> None:
    """What was drawn zoomed must answer the mouse, and be on record, in the window's units."""

    def far(area: FRect) -> FRect:
        return FRect([side * zoom for side in area])

    def press(control: Control, at: Position) -> object:
        return control.press((at[0] / zoom, at[1] / zoom))

    canvas.writings += [Writing(text, far(area)) for text, area in near.writings]
    canvas.controls += [
        Control(far(each.area), partial(press, each), each.follows_drag) for each in near.controls
    ]
