"""A screen of things to choose, with one in focus, for the mouse, keys and a gamepad alike."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from snakeai.language import _, pgettext
from snakeai.moves import STEPS
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.display import Display
from snakeai.ui.keys import Binding, Key, Push, bind, next_after
from snakeai.ui.screen import Screen
from snakeai.ui.theme import Colour
from snakeai.ui.widgets import PLAIN, Action, Look

RING, RADIUS = 3, 8
STEP_WIDTH, VALUE_WIDTH = 34, 64
TYPED_SIZE = 22
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_WAYS_OUT = {pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_TAB}
_WAYS_OUT |= {pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11}


class NameField:
    """A short line that is typed in any language, also through an input method."""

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
        line = canvas.text(
            typed or when_empty, (left, area.centery), TYPED_SIZE, colour, within=room
        )
        if has_focus:
            caret = line.right + 1 if typed else left - 4
            canvas.box(FRect(caret, line.top, 2, line.height), theme.ACCENT, 0)
            # The input method puts its list of characters beside this.
            pixels_a_point = canvas.size[0] / display.window.size[0]
            pygame.key.set_text_input_rect([side / pixels_a_point for side in canvas.pixels(area)])
        if self.composing:
            width = line.width * canvas.width_of(self.composing) / max(1, canvas.width_of(typed))
            canvas.box(FRect(line.right - width, line.bottom, width, 2), theme.ACCENT, 0)


class MenuScreen(Screen):
    """Its `draw` calls `begin`, then `item`, `button` or `stepper` for all that can be chosen."""

    def __init__(self, focus: Hashable) -> None:
        self.focus = focus
        self.fields: dict[Hashable, NameField] = {}  # the items that take typing
        self._items: dict[Hashable, tuple[FRect, Action]] = {}
        self._mouse_moved = False

    def bindings(self) -> list[Binding]:
        return [
            Binding([Key("↑↓←→")], _("Move about (or a gamepad)"), pgettext("key", "move")),
            bind("Enter", self.press, _("Choose"), _("choose")),
        ]

    def is_typing(self) -> bool:
        return self.focus in self.fields

    def take_event(self, event: pygame.Event) -> bool:
        if self.is_typing() and self.fields[self.focus].take_event(event):
            return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self.tab(backward=bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT))
            return True
        # A mouse that is nudged must not take the focus from a typist.
        self._mouse_moved |= event.type == pygame.MOUSEMOTION and not self.fields
        return False

    def focus_on(self, name: Hashable) -> None:
        if self.is_typing() and name != self.focus:
            self.fields[self.focus].leave()
        self.focus = name
        if self.is_typing():
            self.fields[name].enter()

    def tab(self, backward: bool = False) -> None:
        """Through the items in the order in which they were drawn."""
        if order := list(self._items):
            self.focus_on(next_after(self.focus, reversed(order) if backward else order))

    def begin(self, canvas: Canvas) -> None:
        """A mouse that only lies where an item has come up does not take the focus."""
        if self._mouse_moved:
            under = (name for name, (area, _action) in self._items.items() if canvas.hovers(area))
            self.focus_on(next(under, self.focus))
        self._mouse_moved, self._items = False, {}

    def item(
        self,
        canvas: Canvas,
        name: Hashable,
        area: FRect,
        action: Action,
        fill: theme.Colour = theme.PANEL,
        radius: float = 12,
    ) -> None:
        """Draws its plate, ringed if it has the focus."""

        def click() -> None:
            self.focus_on(name)
            action()

        self._items[name] = (area.copy(), action)
        if name == self.focus:
            canvas.box(area.inflate(2 * RING, 2 * RING), theme.TEXT, radius + RING)
        canvas.box(area, fill, radius)
        canvas.on_click(area.copy(), click)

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
        canvas.text(label, area.center, size, look.ink, "center", look.is_bold, area.width - 12)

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

    def press(self) -> None:
        if self.is_typing():
            self.tab()
        elif self.focus in self._items:
            self._items[self.focus][1]()

    def steer(self, push: Push) -> None:
        """To the nearest item that lies that way."""
        if self.focus not in self._items:
            self.focus_on(next(iter(self._items), self.focus))
            return
        here, (dx, dy) = self._items[self.focus][0], STEPS[push.move]
        ways = []
        for order, (area, _action) in enumerate(self._items.values()):
            across, down = area.centerx - here.centerx, area.centery - here.centery
            gap_x = abs(across) - (area.width + here.width) / 2
            gap_y = abs(down) - (area.height + here.height) / 2
            ahead, is_beside = (gap_x, gap_y < 0) if dx else (gap_y, True)
            if across * dx + down * dy > 0 and ahead >= 0 and is_beside:
                far = ahead + (0 if dx else 3 * max(0, gap_x))  # so that it keeps to its column
                ways.append((round(far / 10), abs(down if dx else across), order))
        if ways:
            self.focus_on(list(self._items)[min(ways)[-1]])
