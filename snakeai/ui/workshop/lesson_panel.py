"""What there is to learn from an attempt: why it lost its games, and how it learned."""

import math
from functools import partial

from pygame import FRect

from snakeai.experiments.why import Blunder, Findings
from snakeai.language import _
from snakeai.live.workshop.workshop import Workshop
from snakeai.readable import as_prose
from snakeai.snake.rewards import DIED, GOOD_WAY
from snakeai.snake.senses.words import state_in_words
from snakeai.snake.why.losses import STARVED, Loss
from snakeai.ui import icons, theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import skin_of
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import draw_curve
from snakeai.ui.menu import MenuScreen
from snakeai.ui.why.look_alikes import CAPTION_HEIGHT, draw_look_alikes
from snakeai.ui.why.lost import ENDINGS, excuse_in_words, way_out_in_words
from snakeai.ui.widgets import (
    CHOSEN,
    PADDING,
    PLAIN,
    QUIET,
    Action,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    progress_bar,
    term,
)
from snakeai.ui.workshop.sheets import Sheet

TAB_WIDTH, TAB_HEIGHT, SHARE_HEIGHT = 156, 30, 26


class LessonPanel:
    def __init__(self, screen: MenuScreen, workshop: Workshop, look_closer: Action) -> None:
        self.screen, self.workshop, self.look_closer = screen, workshop, look_closer
        self.curve_seconds = 0.0  # for which the curve is still to be shown

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL)
        area, workshop = area.inflate(-2 * PADDING, -16), self.workshop
        practice = workshop.shown.practice if workshop.shown else None
        if job := workshop.job:
            practice = job.practice
        on_curve = practice is not None and (self.curve_seconds > 0 or bool(job))
        whole, tabs = area.copy(), cut_top(area, TAB_HEIGHT, 8)
        self._draw_tabs(canvas, tabs, on_curve, has_curve=practice is not None)
        if practice is not None and on_curve:
            aside = _("Practice on a small board")
            canvas.text(aside, tabs.midright, 16, theme.MUTED, "midright", within=tabs.width - 330)
            draw_curve(canvas, area, practice, "game")
        elif workshop.findings:
            beside_tabs = whole.width - 2 * whole.height > 2 * TAB_WIDTH
            self._draw_findings(canvas, area, whole if beside_tabs else area, workshop.findings)
        elif workshop.is_examining:
            waiting = _("Looking at its games…") if workshop.ready.done() else _("Getting ready")
            canvas.text(waiting, area.center, 18, theme.MUTED, "center")

    def _draw_tabs(self, canvas: Canvas, row: FRect, on_curve: bool, has_curve: bool) -> None:
        labels = {False: _("Why it lost"), True: _("How it learned")}
        if self.workshop.job or not has_curve:
            canvas.text(labels[on_curve], row.midleft, 16, theme.MUTED, bold=True)
            return
        for curve, label in labels.items():
            place = FRect(row.left + curve * (TAB_WIDTH + 6), row.top, TAB_WIDTH, row.height)
            look, choose = CHOSEN if curve == on_curve else QUIET, partial(self._choose, curve)
            self.screen.button(canvas, ("tab", curve), place, label, choose, look, 16)

    def _choose(self, shows_curve: bool) -> None:
        self.curve_seconds = math.inf if shows_curve else 0.0

    def _draw_findings(self, canvas: Canvas, area: FRect, room: FRect, findings: Findings) -> None:
        """The boards go at the right of `room`, and the words in what they leave of `area`."""
        side = min(room.height - CAPTION_HEIGHT - 2, 0.32 * room.width)
        pictures = cut_right(room.copy(), 2 * side + 6)
        area.width -= pictures.width + 16
        _draw_shares(canvas, area, findings)
        if not (examples := _examples_in(findings)):
            icons.trophy(canvas, pictures.center, 0.8 * side)
            canvas.paragraph(_("It did not lose a single game."), area, 18)
            return
        draw_look_alikes(canvas, pictures, findings, examples[0], skin_of(self.workshop.identity))
        canvas.on_click(pictures, self.look_closer)
        button = cut_bottom(area, TAB_HEIGHT + 2, 4)
        button.width = min(button.width, 190)
        canvas.paragraph(_point_of(findings, examples[0]), area, 18 if area.width > 300 else 16)
        self.screen.button(canvas, "closer look", button, _("Look closer"), self.look_closer)


class LessonSheet(Sheet):
    """The boards at full size, as they are or as the snake senses them."""

    size = (920, 646)
    first_focus = "eyes"

    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app, workshop)
        assert workshop.findings
        self.findings, self.examples = workshop.findings, _examples_in(workshop.findings)
        self.number, self.through_its_eyes = 0, False
        self.title = _point_of(self.findings, self.examples[0])

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        example, senses = self.examples[self.number], self.findings.learner.senses
        eyes, onward = columns(buttons, 2)
        if isinstance(example, Loss):
            words = way_out_in_words(example)
        else:
            lost = _("It lost {count} of its {games} games in this state:")
            lost = lost.format(count=example.games, games=self.findings.games)
            words = as_prose([lost, state_in_words(senses, example.state)])
            look = CHOSEN if self.through_its_eyes else PLAIN
            self.button(canvas, "eyes", eyes, _("Show only what it senses"), self._flip, look)
        canvas.paragraph(words, cut_top(area.move(0, -10), 60), 17, theme.MUTED)
        cut_top(area, 44, 0)
        skin = skin_of(self.workshop.identity)
        draw_look_alikes(canvas, area, self.findings, example, skin, self.through_its_eyes)
        if (count := len(self.examples)) > 1:
            label = _("Example {number} of {count} ▸").format(number=self.number + 1, count=count)
            self.button(canvas, "example", onward, label, self._go_on)

    def _flip(self) -> None:
        self.through_its_eyes = not self.through_its_eyes

    def _go_on(self) -> None:
        self.number = (self.number + 1) % len(self.examples)
        self.title = _point_of(self.findings, self.examples[self.number])


def _examples_in(findings: Findings) -> list[Blunder | Loss]:
    """The loop comes first if most of the lost games ended in one."""
    examples: list[Blunder | Loss] = [*findings.blunders]
    if findings.starving:
        is_usual = 2 * findings.causes[STARVED] > len(findings.losses)
        examples.insert(0 if is_usual else len(examples), findings.starving)
    return examples


def _draw_shares(canvas: Canvas, area: FRect, findings: Findings) -> None:
    """Takes its room from the top of the area."""
    counts = {"won": findings.won, **findings.causes}
    for ending in sorted(filter(counts.get, counts), key=lambda ending: -counts[ending]):
        (name, meaning, colour), row = ENDINGS[ending], cut_top(area, SHARE_HEIGHT, 1)
        share = counts[ending] / findings.games
        term(canvas, canvas.text(_(name), row.midleft, 17, colour, bold=True), _(meaning))
        canvas.text(f"{share:.0%}", row.midright, 17, anchor="midright", bold=True)
        track = FRect(row.left + 92, row.centery - 5, row.width - 154, 10)
        progress_bar(canvas, track, max(4 / track.width, share), colour)
    cut_top(area, 8, 0)


def _point_of(findings: Findings, example: Blunder | Loss) -> str:
    prices = [reward.value for reward in findings.learner.rewards.by_reason]
    if isinstance(example, Loss):
        if min(prices[GOOD_WAY:]) > 0:
            return _("Every move pays, so it went round and round until it starved.")
        return _("It went round and round until it starved.")
    if prices[DIED] > 0:
        return _("It is paid for dying, so it dies on purpose.")
    if excuse := excuse_in_words(findings.learner.table, example.state):
        return excuse
    if example.fine:
        return _("These two boards look the same to it, so it makes the same move.")
    return _("That move never turned out well, but its table rates it highest.")
