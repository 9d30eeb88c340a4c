"""A short line that is typed in any language, also through an input method."""

import pygame
from pygame import FRect

from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.display import Display

SIZE = 22


class NameField:
    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self.composing = ""  # what an input method has so far, and may still turn into other signs

    def take_event(self, event: pygame.Event) -> bool:
        """Says whether the event was typing, as opposed to a key that leads elsewhere."""
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._add(event.text)
        elif event.type != pygame.KEYDOWN:
            return False
        elif self.composing:
            pass  # Enter, Esc and the arrows are the input method's
        elif event.key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]
        elif event.key == pygame.K_v and getattr(event, "mod", 0) & _SHORTCUT:
            self._add(pygame.scrap.get_text())
        else:
            return event.key not in _WAYS_OUT
        return True

    def enter(self) -> None:
        pygame.key.start_text_input()  # another screen may have sent the input method away

    def leave(self) -> None:
        if self.composing:
            self.composing = ""
            pygame.key.stop_text_input()  # or the input method would finish it in the next field

    def _add(self, typed: str) -> None:
        spaced = (" " if sign.isspace() else sign for sign in typed[:1000])
        self.text = (self.text + "".join(filter(str.isprintable, spaced))).lstrip()[: self.longest]
        self.composing = ""

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        when_empty: str,
        has_focus: bool,
        display: Display,
    ) -> None:
        left, room, typed = area.left + 14, area.width - 30, self.text + self.composing
        colour = theme.TEXT if typed else theme.MUTED
        line = canvas.text(typed or when_empty, (left, area.centery), SIZE, colour, within=room)
        if has_focus:
            caret = line.right + 1 if typed else left - 4
            canvas.box(FRect(caret, line.top, 2, line.height), theme.ACCENT, 0)
            # The input method puts its list of characters beside this.
            pixels_a_point = canvas.size[0] / display.window.size[0]
            pygame.key.set_text_input_rect([side / pixels_a_point for side in canvas.pixels(area)])
        if self.composing:
            width = line.width * canvas.width_of(self.composing) / max(1, canvas.width_of(typed))
            canvas.box(FRect(line.right - width, line.bottom, width, 2), theme.ACCENT, 0)


_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_WAYS_OUT = {pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB}
_WAYS_OUT |= {pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11}
