"""The controls of learning, for the snake and the maze alike: method, exploring and sliders."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.learning.agent import Agent
from snakeai.learning.settings import WAYS_TO_EXPLORE
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, next_after
from snakeai.ui.widgets import (
    PADDING,
    button,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    panel,
    slider,
)


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    is_on: bool = False
    caption: str = ""  # shown where there is room


class Scale(NamedTuple):
    caption: str
    symbol: str
    most: float = 1
    curve: int = 1  # more than 1 gives the small values more of the track
    decimals: int = 2


SLIDERS = {
    "epsilon": Scale(N_("explore ε"), "ε"),
    "temperature": Scale(N_("explore τ"), "τ", most=10, curve=3),
    "alpha": Scale(N_("learn α"), "α"),
    "gamma": Scale(N_("discount γ"), "γ"),
    "lambda_": Scale(N_("trace λ"), "λ"),
    "planning": Scale(N_("replays"), "n", most=100, curve=2, decimals=0),
}
NOTCHES = 20  # key presses from one end of a slider to the other


class Tuning:
    HEIGHT = 94

    def __init__(self, agent: Agent, is_learning: bool = True, picked: str = "") -> None:
        """`picked` names the slider that keys move, if any."""
        self.agent, self.is_learning, self.picked = agent, is_learning, picked

    def bindings(self, then: Callable[[], object] = lambda: None) -> list[Binding]:
        def key(label: str, change: Callable[[], None]) -> Key:
            def act() -> None:
                change()
                then()

            return Key(label, act)

        return [
            Binding([key("U", self.next_method)], _("The next learning method")),
            Binding([key("E", self.next_way_to_explore)], _("Explore by epsilon, or by softmax")),
        ]

    def next_method(self) -> None:
        self.agent.adjust(method=next_after(self.agent.settings.method, self.agent.methods))

    def next_way_to_explore(self) -> None:
        self.agent.adjust(explore=next_after(self.agent.settings.explore, WAYS_TO_EXPLORE))

    @property
    def sliders(self) -> list[str]:
        return [name for name in SLIDERS if self.agent.settings.uses(name)]

    def shown_value(self, name: str) -> str:
        value = getattr(self.agent.table, name)
        if name == "alpha" and self.agent.table.own_alpha:
            return _("own")
        return f"{value:.{4 if 0.00005 <= value < 0.01 else SLIDERS[name].decimals}f}"

    def nudge(self, name: str, way: int) -> None:
        """Move a slider a notch up (1) or down (-1)."""
        scale, value = SLIDERS[name], getattr(self.agent.table, name)
        notch = scale.most * max(0, self._share(name) + way / NOTCHES) ** scale.curve
        self._set(name, value + way * max(abs(notch - value), 10**-scale.decimals))

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        before: Sequence[Button] = (),
        after: Sequence[Button] = (),
    ) -> None:
        """As a strip, or as a list if the area is tall. A screen may add buttons of its own,
        before and after these."""
        settings, names = self.agent.settings, self.sliders
        choices = [
            *before,
            Button(f"{settings.method} ▸", self.next_method, caption=_("method")),
            Button(f"{settings.explore} ▸", self.next_way_to_explore, caption=_("exploring")),
        ]
        if area.height > 2 * self.HEIGHT:
            inside = panel(canvas, area, _("Settings"))
            for each in choices:
                row = cut_top(inside, 28, gap=6)
                _draw_buttons(canvas, cut_right(row, 0.6 * row.width), [each])
                canvas.text(each.caption, row.midleft, 16, theme.MUTED, within=row.width)
            if after:
                _draw_buttons(canvas, cut_bottom(inside, 28, gap=6), after)
            places = [cut_top(inside, 46, gap=6) for _name in names]
        else:
            canvas.box(area, theme.PANEL)
            inside = area.inflate(-2 * PADDING, -16)
            _draw_buttons(canvas, cut_bottom(inside, 26, gap=8), [*choices, *after])
            places = columns(inside, len(names), 16)
        for name, place in zip(names, places, strict=True):
            self._draw_slider(canvas, place, name)

    def _draw_slider(self, canvas: Canvas, area: FRect, name: str) -> None:
        scale, labels = SLIDERS[name], cut_top(area, 22, gap=0)
        caption = _(scale.caption) if area.width > 125 else scale.symbol
        ink = theme.NOTICE if name == self.picked else theme.MUTED
        room = labels.right - canvas.text(caption, labels.midleft, 16, ink).right - 4
        shown = self.shown_value(name)
        canvas.text(shown, labels.midright, 16, anchor="midright", bold=True, within=room)

        def move_to(share: float) -> None:
            self._set(name, scale.most * share**scale.curve)

        colour = theme.ACCENT if self.is_learning else theme.MUTED
        slider(canvas, area, self._share(name), move_to, colour)

    def _share(self, name: str) -> float:
        scale = SLIDERS[name]
        return math.pow(min(1, getattr(self.agent.table, name) / scale.most), 1 / scale.curve)

    def _set(self, name: str, value: float) -> None:
        scale = SLIDERS[name]
        self.agent.adjust(**{name: round(min(max(value, 0), scale.most), scale.decimals)})


def _draw_buttons(canvas: Canvas, area: FRect, buttons: Sequence[Button]) -> None:
    for each, place in zip(buttons, columns(area, len(buttons), 6), strict=True):
        button(canvas, place, each.label, each.action, each.is_on)
