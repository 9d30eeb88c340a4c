"""Experiments without restarting: sliders, senses, and saving, swapping or forgetting a table."""

from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.learner import Learner
from snakeai.snake.presets import PRESETS, Preset
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, bind, next_after
from snakeai.ui.tuning import SLIDERS, Tuning
from snakeai.ui.widgets import Button, cut_bottom, cut_top, draw_buttons, panel

LEARNING = N_("With learning off it plays by its table as it stands, and does not explore.")
PRETRAINED = N_("Swap your table for one that has learned already.")


class TableControls:
    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live, self.tables = app, live, live.tables
        self.presets = list(dict.fromkeys([*PRESETS.values(), self.preset]))
        self.tuning = Tuning(lambda: live.learner, app.notify)

    @property
    def preset(self) -> Preset:
        return self.live.learner.preset

    def bindings(self) -> list[Binding]:
        digits = [
            Key(str(number), partial(self.switch_to, preset))
            for number, preset in enumerate(self.presets, start=1)
        ]
        forget = Key("Del", self.forget, ("backspace",))
        senses = Binding(digits, _("Other senses"))
        if self.live.learner.bot:
            return [senses]
        return [
            senses,
            *self.tuning.bindings(),
            self.tuning.slider_keys(),
            bind("P", self.swap_shipped, _("Pretrained table, or yours")),
            bind("L", self.live.toggle_learning, _("Learning on or off")),
            bind("K", self.save, _("Keep: save the table now")),
            Binding([forget], _("Forget everything (it is saved first)")),
        ]

    def switch_to(self, preset: Preset) -> None:
        before = self.live.learner
        self.live.use(self.tables.of(preset))
        learner = self.live.learner
        old = _setup_in_words(before)
        changes = [each for each in _setup_in_words(learner) if each not in old]
        notice = _("Now {senses}, and with it: {changes}") if changes else _("Now {senses}")
        self.app.notify(notice.format(senses=learner.label, changes=_(", ").join(changes)))

    def swap_shipped(self) -> None:
        if self.live.open_table.is_shipped:
            self.live.use(self.tables.of(self.preset))
            self.app.notify(_("Back to your own {senses} table").format(senses=self.preset.name))
        else:
            self.live.use(self.tables.of(self.preset, is_shipped=True))
            notice = _("Playing trained/{file}. P brings yours back")
            self.app.notify(notice.format(file=self.preset.shipped))

    def save(self) -> None:
        path = self.live.open_table.save_target.save(self.live.learner)
        self.app.notify(_("Saved {path}").format(path=path))

    def forget(self) -> None:
        old = self.tables.of(self.preset).save_target
        self.live.use(self.tables.start_afresh(self.preset))
        kept = _("An empty table. The old one is in {path}").format(path=old.path)
        self.app.notify(kept if old.has_saved else _("An empty table"))

    def table_buttons(self) -> list[Button]:
        open_table = self.live.open_table
        learn = _("Stop learning (L)") if open_table.learning else _("Let it learn (L)")
        swap = _("Your own table (P)") if open_table.is_shipped else _("A trained table (P)")
        buttons = [Button(learn, self.live.toggle_learning, _(LEARNING))]
        if self.preset.shipped and (open_table.learning or open_table.is_shipped):
            buttons.append(Button(swap, self.swap_shipped, _(PRETRAINED)))
        return buttons

    def draw(self, canvas: Canvas, area: FRect) -> None:
        inside = panel(canvas, area, _("Settings"))
        canvas.on_click(inside.copy(), lambda: None)  # or a near miss would enlarge the panel
        about = _("Its senses: {summary}. Click for the next.")
        label = _("blocks") if "+" in self.preset.name else self.preset.name
        switch = partial(self.switch_to, next_after(self.preset, self.presets))
        senses = Button(f"{label} ▸", switch, about.format(summary=_(self.preset.summary)))
        draw_buttons(canvas, cut_bottom(inside, 30, gap=6), self.table_buttons())
        draw_buttons(canvas, cut_bottom(inside, 30, gap=6), [senses, *self.tuning.buttons()])
        self.tuning.draw_sliders(canvas, [cut_top(inside, 42, gap=4) for _row in range(2)])


def _setup_in_words(learner: Learner) -> list[str]:
    if learner.bot:
        return []
    settings = learner.settings
    values = [
        f"{slider.symbol} {readable.plain(getattr(learner.table, name))}"
        for name, slider in SLIDERS.items()
        if settings.uses(name)
    ]
    rewards = _("{name} rewards").format(name=learner.rewards.name)
    return [rewards, settings.method, settings.explore, *values]
