"""The controls of learning, for the snake and the maze alike: method, exploring and sliders."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.learning.agent import Agent
from snakeai.learning.settings import WAYS_TO_EXPLORE
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, bind, next_after
from snakeai.ui.widgets import Button, columns, cut_top, slider, term


class Slider(NamedTuple):
    """A labelled slider for a number from 0, or from -`most`, to `most`."""

    caption: str
    symbol: str = ""  # where the caption would not fit
    most: float = 1
    curve: int = 1  # more than 1 gives the small values more of the track
    decimals: int = 2
    is_signed: bool = False

    @property
    def about(self) -> str:
        return MEANINGS[self.symbol]

    def share_of(self, value: float) -> float:
        along = math.copysign(min(1, abs(value) / self.most) ** (1 / self.curve), value)
        return (along + 1) / 2 if self.is_signed else along

    def value_at(self, share: float) -> float:
        along = 2 * share - 1 if self.is_signed else share
        return round(math.copysign(self.most * abs(along) ** self.curve, along), self.decimals)

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        value: float,
        shown: str,
        change: Callable[[float], object],
        ink: theme.Colour = theme.MUTED,
    ) -> FRect:
        """Returns where the caption went."""
        line = cut_top(area, 22, gap=0)
        caption = self.symbol if self.symbol and area.width <= 150 else _(self.caption)
        written = canvas.text(caption, line.midleft, 16, ink)
        room = line.right - written.right - 4
        canvas.text(shown, line.midright, 16, anchor="midright", bold=True, within=room)
        slider(canvas, area, self.share_of(value), lambda share: change(self.value_at(share)))
        return written


SLIDERS = {
    "epsilon": Slider(N_("explore ε"), "ε"),
    "temperature": Slider(N_("explore τ"), "τ", most=10, curve=3),
    "alpha": Slider(N_("learn α"), "α"),
    "gamma": Slider(N_("discount γ"), "γ"),
    "lambda_": Slider(N_("trace λ"), "λ"),
    "planning": Slider(N_("replays"), "n", most=100, curve=2, decimals=0),
}
MEANINGS = {  # by symbol
    "ε": N_("Epsilon: the share of moves that are picked by chance, to try something new."),
    "τ": N_("Temperature: the higher it is, the more often a move of lower value is tried."),
    "α": N_("Alpha: how far each update moves a value toward its target. At 0 nothing is learned."),
    "γ": N_("Gamma: how much later rewards count. At 0 only the next reward matters."),
    "λ": N_("Lambda: how far back along its moves a reward is passed."),
    "n": N_("How many remembered moves it learns from again after each real one."),
}
METHOD = N_("The method: the rule by which values are updated. Click for the next.")
EXPLORING = N_("How it picks the moves that it tries out. Click for the other way.")
NOTCHES = 20  # key presses from one end of a slider to the other


class Tuning:
    """Each key says what it has done, through `notify`, since the controls may be out of sight."""

    def __init__(self, agent: Callable[[], Agent], notify: Callable[[str], object]) -> None:
        self._agent, self.notify = agent, notify
        self._picked = ""  # the slider that keys move

    @property
    def agent(self) -> Agent:
        return self._agent()

    @property
    def sliders(self) -> list[str]:
        return [name for name in SLIDERS if self.agent.settings.uses(name)]

    def bindings(self) -> list[Binding]:
        return [
            bind("U", self._next_method, _("The next learning method")),
            bind("E", self._next_way_to_explore, _("Explore by epsilon, or by softmax")),
        ]

    def slider_keys(self) -> Binding:
        keys = [
            Key("O", self._pick_next),
            Key(",", partial(self._nudge, -1), ("page down",)),
            Key(".", partial(self._nudge, 1), ("page up", ";")),  # where France has its full stop
        ]
        return Binding(keys, _("Pick a slider; lower it, raise it"))

    def buttons(self) -> list[Button]:
        settings = self.agent.settings
        return [
            Button(f"{settings.method} ▸", self._next_method, _(METHOD)),
            Button(f"{settings.explore} ▸", self._next_way_to_explore, _(EXPLORING)),
        ]

    def draw_sliders(self, canvas: Canvas, rows: list[FRect]) -> None:
        across = math.ceil(len(self.sliders) / len(rows))
        places = [place for row in rows for place in columns(row, across, 16)]
        for name, place in zip(self.sliders, places, strict=False):
            control, value = SLIDERS[name], getattr(self.agent.table, name)
            ink = theme.NOTICE if name == self._picked else theme.MUTED
            shown, change = self._shown(name), partial(self._set, name)
            caption = control.draw(canvas, place, value, shown, change, ink)
            term(canvas, caption, _(control.about))

    def _next_method(self) -> None:
        self._switch(method=next_after(self.agent.settings.method, self.agent.methods))

    def _next_way_to_explore(self) -> None:
        self._switch(explore=next_after(self.agent.settings.explore, WAYS_TO_EXPLORE))

    def _switch(self, **change: str) -> None:
        self.agent.adjust(**change)
        notice, settings = _("It learns by {method}, and explores by {way}"), self.agent.settings
        self.notify(notice.format(method=settings.method, way=settings.explore))

    def _pick_next(self) -> None:
        self._picked = next_after(self._picked, self.sliders)
        self._tell_of_slider()

    def _nudge(self, way: int) -> None:
        """A notch up (1) or down (-1), and at least enough to show."""
        if self._picked not in self.sliders:
            self._pick_next()
        control, value = SLIDERS[self._picked], getattr(self.agent.table, self._picked)
        notch = control.value_at(max(0, control.share_of(value) + way / NOTCHES))
        value += way * max(abs(notch - value), 10**-control.decimals)
        self._set(self._picked, round(min(max(value, 0), control.most), control.decimals))
        self._tell_of_slider()

    def _tell_of_slider(self) -> None:
        caption, value = _(SLIDERS[self._picked].caption), self._shown(self._picked)
        notice = _("{slider} is {value}. Comma and full stop change it, and O picks the next")
        self.notify(notice.format(slider=caption, value=value))

    def _shown(self, name: str) -> str:
        value = getattr(self.agent.table, name)
        if name == "alpha" and self.agent.table.own_alpha:
            return _("own")
        return f"{value:.{4 if 0.00005 <= value < 0.01 else SLIDERS[name].decimals}f}"

    def _set(self, name: str, value: float) -> None:
        self.agent.adjust(**{name: value})
