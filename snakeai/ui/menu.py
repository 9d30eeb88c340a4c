"""A screen of things to choose, with one in focus, for the mouse, keys and a gamepad alike."""

from collections.abc import Callable, Hashable

import pygame
from pygame import FRect

from snakeai.language import _, pgettext
from snakeai.moves import STEPS
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, next_after
from snakeai.ui.screen import Screen

Action = Callable[[], object]
RING = 3


class MenuScreen(Screen):
    """Its `draw` calls `begin`, then `item` for all that can be chosen in it."""

    def __init__(self, focus: Hashable) -> None:
        self.focus = focus
        self._items: dict[Hashable, tuple[FRect, Action]] = {}
        self._mouse_moved = False

    def bindings(self) -> list[Binding]:
        return [
            Binding([Key("↑↓←→")], _("Move about (or a gamepad)"), pgettext("key", "move")),
            Binding([Key("Enter", self.press, ("return", "space"))], _("Choose"), _("choose")),
        ]

    def take_event(self, event: pygame.Event) -> bool:
        self._mouse_moved |= event.type == pygame.MOUSEMOTION
        return False

    def focus_on(self, name: Hashable) -> None:
        self.focus = name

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

    def option(
        self, canvas: Canvas, name: Hashable, area: FRect, label: str, action: Action, is_on: bool
    ) -> None:
        self.item(canvas, name, area, action, theme.ACCENT_DEEP if is_on else theme.RAISED, 7)
        ink = theme.ACCENT if is_on else theme.TEXT
        canvas.text(label, area.center, 17, ink, "center", is_on, within=area.width - 12)

    def press(self) -> None:
        if self.focus in self._items:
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
