"""Experiments without restarting: sliders, senses, and saving, swapping or forgetting a table."""

from functools import partial

from pygame import FRect

from snakeai.learning.settings import adjust
from snakeai.snake.engine import compile_play
from snakeai.snake.senses import LEVELS
from snakeai.snake.senses.base import Senses
from snakeai.ui import theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key
from snakeai.ui.snake.live import LiveGame
from snakeai.ui.widgets import PADDING, button, columns, cut_bottom, cut_top, slider

SLIDERS = {"epsilon": "explore ε", "alpha": "learn α", "gamma": "discount γ"}


class Lab:
    HEIGHT = 94

    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live, self.shelf = app, live, live.shelf
        first = live.slot.brain.senses
        self.levels = LEVELS if first in LEVELS else [*LEVELS, first]

    @property
    def senses(self) -> Senses:
        return self.live.slot.brain.senses

    def bindings(self) -> list[Binding]:
        digits = [
            Key(str(number), partial(self.switch_senses, senses))
            for number, senses in enumerate(self.levels, start=1)
        ]
        forget = Key("Del", self.forget, ("delete", "backspace"))
        return [
            Binding(digits, ", ".join(senses.name for senses in self.levels), "senses"),
            Binding([Key("P", self.swap_shipped)], "Pretrained table, or yours"),
            Binding([Key("L", self.live.toggle_learning)], "Learning on or off"),
            Binding([Key("K", self.save)], "Keep: save the table now"),
            Binding([forget], "Forget everything (it is saved first)"),
        ]

    def switch_senses(self, senses: Senses) -> None:
        if self.app.compile(partial(compile_play, senses)):
            self.live.use(self.shelf.own(senses))
            self.app.notify(f"{senses.name}: {senses.summary}")

    def next_senses(self) -> None:
        self.switch_senses(self.levels[(self.levels.index(self.senses) + 1) % len(self.levels)])

    def swap_shipped(self) -> None:
        if self.live.slot.is_shipped:
            self.live.use(self.shelf.own(self.senses))
            self.app.notify(f"Back to your own {self.senses.name} table")
        else:
            self.live.use(self.shelf.shipped(self.senses))
            self.app.notify(f"Playing trained/{self.senses.shipped}. P brings yours back")

    def save(self) -> None:
        self.app.notify(f"Saved {self.shelf.save(self.live.slot)}")

    def forget(self) -> None:
        old = self.shelf.own(self.senses)
        self.live.use(self.shelf.start_afresh(self.senses))
        kept = f". The old one is in {old.keeper.path}" if old.keeper.has_saved else ""
        self.app.notify(f"An empty table{kept}")

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL)
        inside = area.inflate(-2 * PADDING, -16)
        is_narrow = area.width < 500
        self._draw_buttons(canvas, cut_bottom(inside, 26, gap=8), is_narrow)
        for (name, caption), column in zip(SLIDERS.items(), columns(inside, 3, 22), strict=True):
            self._draw_slider(canvas, column, name, caption[-1] if is_narrow else caption)

    def _draw_slider(self, canvas: Canvas, area: FRect, name: str, caption: str) -> None:
        table = self.live.slot.brain.table
        value = getattr(table, name)
        labels = cut_top(area, 22, gap=0)
        canvas.text(caption, labels.midleft, 15, theme.MUTED)
        shown = f"{value:.4f}" if 0.00005 <= value < 0.01 else f"{value:.2f}"
        canvas.text(shown, labels.midright, 15, anchor="midright", bold=True)
        colour = theme.ACCENT if self.live.slot.learning else theme.MUTED
        slider(canvas, area, value, lambda share: adjust(table, **{name: round(share, 2)}), colour)

    def _draw_buttons(self, canvas: Canvas, area: FRect, is_narrow: bool) -> None:
        slot = self.live.slot
        buttons = [
            (f"{self.senses.name} ▸", self.next_senses, False),
            (
                f"learning {'on' if slot.learning else 'off'}",
                self.live.toggle_learning,
                slot.learning,
            ),
            ("pretrained", self.swap_shipped, slot.is_shipped),
            ("save", self.save, False),
            ("forget all", self.forget, False),
        ][: 3 if is_narrow else None]
        for (label, action, is_on), room in zip(
            buttons, columns(area, len(buttons), 6), strict=True
        ):
            button(canvas, room, label, action, is_on)
