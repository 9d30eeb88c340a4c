"""The controls of learning, for the snake and the maze alike: method, exploring and sliders."""

import math
from collections.abc import Callable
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
    Button,
    columns,
    cut_bottom,
    draw_buttons,
    slider,
    slider_label,
    term,
)


class Scale(NamedTuple):
    caption: str
    symbol: str
    about: str
    most: float = 1
    curve: int = 1  # more than 1 gives the small values more of the track
    decimals: int = 2


SLIDERS = {
    "epsilon": Scale(
        N_("explore ε"),
        "ε",
        N_("Epsilon: the share of moves that are picked by chance, to try something new."),
    ),
    "temperature": Scale(
        N_("explore τ"),
        "τ",
        N_("Temperature: the higher it is, the more often a move of lower value is tried."),
        most=10,
        curve=3,
    ),
    "alpha": Scale(
        N_("learn α"),
        "α",
        N_("Alpha: how far each update moves a value toward its target. At 0 nothing is learned."),
    ),
    "gamma": Scale(
        N_("discount γ"),
        "γ",
        N_("Gamma: how much later rewards count. At 0 only the next reward matters."),
    ),
    "lambda_": Scale(
        N_("trace λ"), "λ", N_("Lambda: how far back along its moves a reward is passed.")
    ),
    "planning": Scale(
        N_("replays"),
        "n",
        N_("How many remembered moves it learns from again after each real one."),
        most=100,
        curve=2,
        decimals=0,
    ),
}
METHOD = N_("The method: the rule by which values are updated. Click for the next.")
EXPLORING = N_("How it picks the moves that it tries out. Click for the other way.")
NOTCHES = 20  # key presses from one end of a slider to the other


class Tuning:
    HEIGHT = 94

    def __init__(self, agent: Agent, picked: str = "") -> None:
        """`picked` names the slider that keys move, if any."""
        self.agent, self.picked = agent, picked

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

    def buttons(self) -> list[Button]:
        settings = self.agent.settings
        return [
            Button(f"{settings.method} ▸", self.next_method, _(METHOD)),
            Button(f"{settings.explore} ▸", self.next_way_to_explore, _(EXPLORING)),
        ]

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """All of it, as a strip."""
        canvas.box(area, theme.PANEL)
        inside = area.inflate(-2 * PADDING, -16)
        draw_buttons(canvas, cut_bottom(inside, 26, gap=8), self.buttons())
        self.draw_sliders(canvas, [inside])

    def draw_sliders(self, canvas: Canvas, rows: list[FRect]) -> None:
        across = math.ceil(len(self.sliders) / len(rows))
        places = [place for row in rows for place in columns(row, across, 16)]
        for name, place in zip(self.sliders, places, strict=False):
            self._draw_slider(canvas, place, name)

    def _draw_slider(self, canvas: Canvas, area: FRect, name: str) -> None:
        scale = SLIDERS[name]
        caption = _(scale.caption) if area.width > 150 else scale.symbol
        ink = theme.NOTICE if name == self.picked else theme.MUTED
        term(
            canvas, slider_label(canvas, area, caption, self.shown_value(name), ink), _(scale.about)
        )

        def move_to(share: float) -> None:
            self._set(name, scale.most * share**scale.curve)

        slider(canvas, area, self._share(name), move_to)

    def _share(self, name: str) -> float:
        scale = SLIDERS[name]
        return math.pow(min(1, getattr(self.agent.table, name) / scale.most), 1 / scale.curve)

    def _set(self, name: str, value: float) -> None:
        scale = SLIDERS[name]
        self.agent.adjust(**{name: round(min(max(value, 0), scale.most), scale.decimals)})
