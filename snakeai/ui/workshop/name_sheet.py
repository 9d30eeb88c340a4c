"""Making a snake one's own, and handing it in."""

from functools import partial
from pathlib import Path

import click
import pygame
from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.workshop.attempts import Attempt
from snakeai.live.workshop.workshop import Workshop
from snakeai.storage.table_file import Identity
from snakeai.ui import theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import skin_of
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import RADIUS, NameField
from snakeai.ui.widgets import MAIN, columns, cut_right, cut_top
from snakeai.ui.workshop.sheets import Sheet

LONGEST_NAME = 20
FIELDS = {"name": N_("The snake's name"), "author": N_("Your name")}
COLOURS = (
    "",
    "#56a0ff",
    "#b892fa",
    "#ff8ad0",
    "#ff6b6b",
    "#ffa040",
    "#ffd84d",
    "#9be05a",
    "#e8ecf5",
)
ROW, LABEL_WIDTH = 46, 190


class NameSheet(Sheet):
    title, size = N_("Name it, and hand it in"), (760, 490)

    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app, workshop)
        self.fields = {name: NameField(LONGEST_NAME) for name in FIELDS}
        for name in FIELDS:
            self.fields[name].text = getattr(workshop.identity, name)
        self.handed_in: Path | None = None
        self._is_up = False
        self.focus_on("name")

    def take_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT and not self._is_up:
            return True  # the letter of the key that opened this sheet
        if is_taken := super().take_event(event):
            self._rename(self.workshop.identity.colour)
        return is_taken

    def _rename(self, colour: str) -> None:
        name, author = (field.text.strip() for field in self.fields.values())
        if (identity := Identity(name, author, colour)) != self.workshop.identity:
            self.workshop.identity, self.handed_in = identity, None

    def keep(self) -> None:
        self.workshop.name_shown()

    def fill(self, canvas: Canvas, area: FRect, buttons: FRect) -> None:
        self._is_up = True
        for name, label in FIELDS.items():
            place = self._labelled(canvas, area, _(label))
            self.item(canvas, name, place, lambda: None, theme.BACKGROUND, RADIUS)
            self.fields[name].draw(canvas, place, "", self.focus == name, self.app.display)
        places = columns(self._labelled(canvas, area, _("Colour")), len(COLOURS), 8)
        for colour, place in zip(COLOURS, places, strict=True):
            fill = skin_of(Identity(colour=colour)).neck
            self.item(
                canvas, ("colour", colour), place, partial(self._rename, colour), fill, RADIUS
            )
            if colour == self.workshop.identity.colour:
                canvas.text("✓", place.center, 26, theme.BACKGROUND, "center", bold=True)
        canvas.box(cut_top(area.move(0, 8), 1), theme.LINE, 0)
        cut_top(area, 16)
        if attempt := self.workshop.shown:
            self._draw_hand_in(canvas, area, buttons, attempt)
        else:
            note = _("Train it first. Then you can hand it in here.")
            canvas.paragraph(note, area, 18, theme.MUTED)

    def _labelled(self, canvas: Canvas, area: FRect, label: str) -> FRect:
        row = cut_top(area, ROW, 12)
        canvas.text(label, row.midleft, 18, within=LABEL_WIDTH - 10)
        return cut_right(row, row.width - LABEL_WIDTH)

    def _draw_hand_in(self, canvas: Canvas, area: FRect, buttons: FRect, attempt: Attempt) -> None:
        def told(pattern: str, attempt: Attempt) -> str:
            return pattern.format(number=attempt.notes.number, score=f"{attempt.score.mean:.1f}")

        words = told(_("This is attempt {number}, which scores {score}."), attempt)
        canvas.text(words, cut_top(area, 34, 4).midleft, 18, within=area.width - 250)
        best = self.workshop.best()
        if best and best.score.mean > attempt.score.mean:
            place = FRect(area.right - 240, area.top - 38, 240, 34)
            label = told(_("Use your best: {score}"), best)
            self.button(canvas, "best", place, label, partial(self._use, best), size=16)
        if self.handed_in:
            saved = _("Give this file to your teacher: {name}").format(name=self.handed_in.name)
            cut_top(area, canvas.paragraph(saved, area, 18, theme.ACCENT).height, 4)
            canvas.paragraph(str(self.handed_in.parent), area, 16, theme.MUTED)
            label, action = _("Open its folder"), self._open_folder
        else:
            note = _("Its file holds its design and what it has learned, and no code.")
            canvas.paragraph(note, area, 16, theme.MUTED)
            label, action = _("Save a file to hand in"), self._hand_in
        self.button(
            canvas, "file", FRect(buttons.topleft, (280, buttons.height)), label, action, MAIN
        )

    def _use(self, attempt: Attempt) -> None:
        self.workshop.go_back_to(attempt)
        self.handed_in, self.focus = None, "file"

    def _hand_in(self) -> None:
        """With no name, it would be lost among the others' snakes."""
        if self.workshop.identity.name:
            self.handed_in = self.workshop.hand_in()
        else:
            self.focus_on("name")
            self.app.notify(_("Give it a name first."))

    def _open_folder(self) -> None:
        click.launch(str(self.handed_in), locate=True)
