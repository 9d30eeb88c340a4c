"""The workshop's buttons. All can be reached with the mouse, and with the arrows and Enter."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import Action, MenuScreen
from snakeai.ui.theme import Colour

RADIUS = 8
STEP_WIDTH, VALUE_WIDTH = 34, 64


class Look(NamedTuple):
    fill: Colour
    ink: Colour
    is_bold: bool = False


PLAIN = Look(theme.RAISED, theme.TEXT)
QUIET = Look(theme.PANEL, theme.MUTED)
CHOSEN = Look(theme.ACCENT_DEEP, theme.ACCENT, True)
MAIN = Look(theme.ACCENT, theme.BACKGROUND, True)


class Controls(MenuScreen):
    def take_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.tab(backward=bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT))
            return True
        return super().take_event(event)

    def button(
        self,
        canvas: Canvas,
        name: Hashable,
        area: FRect,
        label: str,
        action: Action,
        look: Look = PLAIN,
        size: float = 17,
    ) -> None:
        self.item(canvas, name, area, action, look.fill, RADIUS)
        canvas.text(label, area.center, size, look.ink, "center", look.is_bold, area.width - 8)

    def stepper(
        self,
        canvas: Canvas,
        name: str,
        row: FRect,
        label: str,
        value: tuple[str, Colour],
        change: Callable[[int], object],
    ) -> FRect:
        """Its buttons are named (name, -1) and (name, 1). Gives where the label went."""
        more = FRect(row.right - STEP_WIDTH, row.top, STEP_WIDTH, row.height)
        less = more.move(-STEP_WIDTH - VALUE_WIDTH, 0)
        for step, place, sign in ((-1, less, "−"), (1, more, "+")):
            self.button(canvas, (name, step), place, sign, partial(change, step), size=20)
        text, colour = value
        middle = (more.left - VALUE_WIDTH / 2, row.centery)
        canvas.text(text, middle, 18, colour, "center", bold=True, within=VALUE_WIDTH - 4)
        return canvas.text(label, row.midleft, 17, within=less.left - row.left - 8)
