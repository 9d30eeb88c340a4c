"""The controls of learning, for the snake and the maze alike: method, exploring and sliders."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.learning.agent import Agent
from snakeai.learning.settings import WAYS_TO_EXPLORE
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key
from snakeai.ui.widgets import PADDING, button, columns, cut_bottom, cut_top, slider


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    is_on: bool = False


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


class Tuning:
    HEIGHT = 94

    def __init__(self, agent: Agent, is_learning: bool = True) -> None:
        self.agent, self.is_learning = agent, is_learning

    def bindings(self) -> list[Binding]:
        return [
            Binding([Key("U", self.next_method)], _("The next learning method")),
            Binding([Key("E", self.next_way_to_explore)], _("Explore by epsilon, or by softmax")),
        ]

    def next_method(self) -> None:
        self.agent.adjust(method=_after(self.agent.settings.method, self.agent.methods))

    def next_way_to_explore(self) -> None:
        self.agent.adjust(explore=_after(self.agent.settings.explore, WAYS_TO_EXPLORE))

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        before: Sequence[Button] = (),
        after: Sequence[Button] = (),
    ) -> None:
        """A screen may add buttons of its own, before and after these."""
        canvas.box(area, theme.PANEL)
        inside, settings = area.inflate(-2 * PADDING, -16), self.agent.settings
        buttons = [
            *before,
            Button(f"{settings.method} ▸", self.next_method),
            Button(f"{settings.explore} ▸", self.next_way_to_explore),
            *after,
        ]
        places = columns(cut_bottom(inside, 26, gap=8), len(buttons), 6)
        for each, place in zip(buttons, places, strict=True):
            button(canvas, place, *each)
        names = [name for name in SLIDERS if settings.uses(name)]
        for name, place in zip(names, columns(inside, len(names), 16), strict=True):
            self._draw_slider(canvas, place, name)

    def _draw_slider(self, canvas: Canvas, area: FRect, name: str) -> None:
        scale, table = SLIDERS[name], self.agent.table
        value, labels = getattr(table, name), cut_top(area, 22, gap=0)
        caption = _(scale.caption) if area.width > 125 else scale.symbol
        room = labels.right - canvas.text(caption, labels.midleft, 15, theme.MUTED).right - 4
        shown = f"{value:.{4 if 0.00005 <= value < 0.01 else scale.decimals}f}"
        if name == "alpha" and table.own_alpha:
            shown = _("own")
        canvas.text(shown, labels.midright, 15, anchor="midright", bold=True, within=room)

        def move_to(share: float) -> None:
            self.agent.adjust(**{name: round(scale.most * share**scale.curve, scale.decimals)})

        share = math.pow(min(1, value / scale.most), 1 / scale.curve)
        slider(canvas, area, share, move_to, theme.ACCENT if self.is_learning else theme.MUTED)


def _after(choice: str, choices: Iterable[str]) -> str:
    names = list(choices)
    return names[(names.index(choice) + 1) % len(names)]
