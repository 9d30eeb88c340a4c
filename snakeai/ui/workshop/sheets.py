"""Sheets that open over the workshop: the method, the challenges, a hint, and the code."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _
from snakeai.learning.methods import METHODS
from snakeai.learning.settings import WAYS_TO_EXPLORE
from snakeai.live.workshop.challenges import CHALLENGES, Challenge, doubt_about
from snakeai.live.workshop.design import NOTCHES, Design
from snakeai.live.workshop.workshop import Workshop
from snakeai.ui import icons, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import RADIUS, MenuScreen
from snakeai.ui.tuning import SLIDERS
from snakeai.ui.widgets import CHOSEN, MAIN, PLAIN, columns, cut_bottom, cut_right, cut_top

DONE = "done"
ROW = 40
CHOICES = (("method", N_("Method"), METHODS), ("explore", N_("Exploring"), WAYS_TO_EXPLORE))


class Sheet(MenuScreen):
    title: str
    size: tuple[int, int]
    first_focus: Hashable = DONE

    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(self.first_focus)
        self.app, self.behind, self.workshop = app, app.screen, workshop

    @abstractmethod
    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        """`buttons` is the room to the left of Done."""

    def update(self, seconds: float) -> None:
        self.behind.update(seconds)

    def is_still(self) -> bool:
        return self.behind.is_still()

    def draw(self, canvas: Canvas) -> None:
        mouse, canvas.mouse = canvas.mouse, None
        self.behind.draw(canvas)
        canvas.mouse = mouse
        canvas.controls.clear()
        canvas.writings.clear()
        canvas.dim(canvas.area)
        self.begin(canvas)
        sheet = FRect((0, 0), self.size).move_to(center=canvas.area.move(0, -20).center)
        canvas.on_click(canvas.area, self.app.back)
        canvas.on_click(sheet, lambda: None)
        canvas.box(sheet.inflate(3, 3), theme.LINE, 15)
        canvas.box(sheet, theme.PANEL, 14)
        area = sheet.inflate(-56, -44)
        canvas.text(_(self.title), cut_top(area, 36, 14).midleft, 26, bold=True, within=area.width)
        buttons = cut_bottom(area, ROW + 4, 14)
        done = cut_right(buttons, 130)
        self.fill(canvas, area, buttons)
        self.button(canvas, DONE, done, _("Close"), self.app.back)


class MethodSheet(Sheet):
    title, size = N_("How it learns"), (860, 500)

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        settings = self.workshop.design.settings
        for name, label, values in CHOICES:
            row = cut_top(area, ROW)
            places = columns(cut_right(row, row.width - 198), len(METHODS), 8)
            canvas.text(_(label), row.midleft, 17)
            for value, place in zip(values, places, strict=False):
                look = CHOSEN if value == getattr(settings, name) else PLAIN
                choose = partial(self.workshop.redesign, Design.tuned, name, value)
                self.button(canvas, value, place, value, choose, look)
        cut_top(area, 12, 0)
        for name in filter(settings.uses, NOTCHES):
            row, caption = cut_top(area, ROW), _(SLIDERS[name].caption)
            note = cut_right(row, row.width - 330, 22)
            colour = theme.ACCENT if name in self.workshop.design.tuning else theme.TEXT
            figure = readable.plain(getattr(settings, name)), colour
            nudge = partial(self.workshop.redesign, Design.nudged, name)
            self.stepper(canvas, name, row, caption[0].upper() + caption[1:], figure, nudge)
            about = _(SLIDERS[name].about)
            height = canvas.size_of_paragraph(about, note.width)[1]
            canvas.paragraph(about, note.inflate(0, height + 2 - ROW), 16, theme.MUTED)
        place = FRect(buttons.topleft, (240, buttons.height))
        reset = partial(self.workshop.redesign, replace, tuning={})
        self.button(canvas, "usual", place, _("Back to the usual"), reset)


class ChallengeSheet(Sheet):
    title, size = N_("Challenges"), (820, 590)

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        height = area.height / len(CHALLENGES) - 8
        for challenge in CHALLENGES:
            row, attempt = cut_top(area, height, 8), self.workshop.first_to_meet(challenge)
            action = partial(self._open, challenge)
            self.item(canvas, challenge, row, action, theme.RAISED, RADIUS)
            icons.stars(canvas, (row.left + 34, row.centery), 38, int(bool(attempt)), 1)
            left, right = row.left + 68, (row.right - 16, row.centery - 12 * bool(attempt))
            canvas.text(_(challenge.title), (left, right[1]), 20, bold=True)
            aside = _("Hint")
            if attempt:
                aside = _("Attempt {number}").format(number=attempt.notes.number)
                at, room = (left, row.centery + 15), row.right - left - 12
                canvas.text(_(challenge.lesson), at, 16, theme.NOTICE, within=room)
            canvas.text(f"{aside} ▸", right, 16, theme.MUTED, "midright")
        note = _("They are marked on games that it has not trained on.")
        canvas.text(note, buttons.midleft, 16, theme.MUTED, within=buttons.width)

    def _open(self, challenge: Challenge) -> None:
        self.app.back()
        if attempt := self.workshop.first_to_meet(challenge):
            self.workshop.go_back_to(attempt)
        else:
            self.app.open(HintSheet(self.app, self.workshop, challenge))


class HintSheet(Sheet):
    """A nudge first, and the answer only for whoever asks again."""

    size = (700, 330)

    def __init__(self, app: App, workshop: Workshop, challenge: Challenge) -> None:
        super().__init__(app, workshop)
        self.challenge, self.tells_answer = challenge, False
        self.title = _("Goal: {goal}").format(goal=_(challenge.title))

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        nudge, answer = map(_, self.challenge.hints)
        doubt = doubt_about(self.workshop.design) if self.challenge.wants_food else ""
        lines = {doubt: theme.BAD, nudge: theme.TEXT, answer * self.tells_answer: theme.NOTICE}
        for words in filter(None, lines):
            cut_top(area, canvas.paragraph(words, area, 20, lines[words]).height, 12)
        if not self.tells_answer:
            place = FRect(buttons.topleft, (240, buttons.height))
            self.button(canvas, "answer", place, _("Tell me the answer"), self._tell)

    def _tell(self) -> None:
        self.tells_answer, self.focus = True, DONE


class CodeSheet(Sheet):
    title, size = N_("Train the same snake with code"), (880, 500)

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        attempt = self.workshop.shown
        assert attempt
        design, seed = attempt.design, attempt.notes.seed
        ways = [
            (_("In a terminal"), design.as_command(seed), 90),
            ("Python", design.as_python(seed), 130),
        ]
        for label, code, height in ways:
            heading = cut_top(area, 34, 6)
            copy = partial(self._copy, code)
            self.button(canvas, label, cut_right(heading, 130), _("Copy"), copy, MAIN)
            canvas.text(label, heading.midleft, 18, theme.MUTED, bold=True)
            box = cut_top(area, height, 16)
            canvas.box(box, theme.BACKGROUND)
            canvas.paragraph(code, box.inflate(-28, -22), 17, theme.ACCENT)
        if attempt.notes.was_stopped:
            note = _("You stopped this one early. The code trains it to the end.")
            canvas.text(note, buttons.midleft, 16, theme.NOTICE, within=buttons.width)

    def _copy(self, code: str) -> None:
        pygame.scrap.put_text(code)
        self.app.notify(_("Copied"))
