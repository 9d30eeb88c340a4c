"""Experiments without restarting: sliders, senses, and saving, swapping or forgetting a table."""

from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.runs.live import LiveGame
from snakeai.runs.presets import PRESETS, Preset
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key
from snakeai.ui.tuning import Button, Tuning


class Lab:
    HEIGHT = Tuning.HEIGHT

    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live, self.shelf = app, live, live.shelf
        self.presets = list(dict.fromkeys([*PRESETS.values(), self.preset]))

    @property
    def preset(self) -> Preset:
        return self.live.slot.learner.preset

    @property
    def _tuning(self) -> Tuning:
        return Tuning(self.live.slot.learner, self.live.slot.learning)

    def bindings(self) -> list[Binding]:
        digits = [
            Key(str(number), partial(self.switch_to, preset))
            for number, preset in enumerate(self.presets, start=1)
        ]
        forget = Key("Del", self.forget, ("delete", "backspace"))
        senses = Binding(digits, ", ".join(preset.name for preset in self.presets), _("senses"))
        if self.live.slot.learner.bot:
            return [senses]
        return [
            senses,
            *self._tuning.bindings(),
            Binding([Key("P", self.swap_shipped)], _("Pretrained table, or yours")),
            Binding([Key("L", self.live.toggle_learning)], _("Learning on or off")),
            Binding([Key("K", self.save)], _("Keep: save the table now")),
            Binding([forget], _("Forget everything (it is saved first)")),
        ]

    def switch_to(self, preset: Preset) -> None:
        self.live.use(self.shelf.own(preset))
        self.app.notify(f"{self.live.slot.learner.label}: {_(preset.summary)}")

    def next_senses(self) -> None:
        self.switch_to(self.presets[(self.presets.index(self.preset) + 1) % len(self.presets)])

    def swap_shipped(self) -> None:
        if self.live.slot.is_shipped:
            self.live.use(self.shelf.own(self.preset))
            self.app.notify(_("Back to your own {senses} table").format(senses=self.preset.name))
        else:
            self.live.use(self.shelf.shipped(self.preset))
            notice = _("Playing trained/{file}. P brings yours back")
            self.app.notify(notice.format(file=self.preset.shipped))

    def save(self) -> None:
        slot = self.live.slot
        self.app.notify(_("Saved {path}").format(path=slot.keeper.save(slot.learner)))

    def forget(self) -> None:
        old = self.shelf.own(self.preset).keeper
        self.live.use(self.shelf.start_afresh(self.preset))
        kept = _("An empty table. The old one is in {path}").format(path=old.path)
        self.app.notify(kept if old.has_saved else _("An empty table"))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        slot = self.live.slot
        senses = Button(f"{slot.learner.label} ▸", self.next_senses)
        learning = _("learning on") if slot.learning else _("learning off")
        others = [
            Button(learning, self.live.toggle_learning, slot.learning),
            Button(_("pretrained"), self.swap_shipped, slot.is_shipped),
        ]
        if not slot.learner.bot:
            self._tuning.draw(canvas, area, [senses], others if area.width > 500 else [])
