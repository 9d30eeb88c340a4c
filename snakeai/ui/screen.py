"""What the window needs of a screen."""

from abc import abstractmethod

import pygame

from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Push


class Screen:
    """What the window shows. A screen draws what its game holds, and decides nothing."""

    @abstractmethod
    def bindings(self) -> list[Binding]: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def steer(self, push: Push) -> None:
        """An arrow key, WASD or a gamepad was pushed."""

    def scroll(self, pages: int) -> None:
        """The mouse's wheel was turned."""

    def take_event(self, event: pygame.Event) -> bool:
        """Sees each event first, as a text field must. True keeps it from the usual handling."""
        return False

    def is_typing(self) -> bool:
        """Whether letters go into a text field just now."""
        return False

    def lose_focus(self) -> None:
        """The user is looking elsewhere."""

    def keep(self) -> None:
        """Save what must not be lost. The app calls this every few seconds from another thread,
        when the screen is left, and when the window closes."""

    def close(self) -> None:
        """It has been left for good, so end any work that it has under way."""

    def is_still(self) -> bool:
        """Whether nothing will change until the user acts, so that drawing can rest."""
        return True

    def is_finished(self) -> bool:
        """Whether the window should close by itself."""
        return False

    def warning_on_leaving(self) -> str:
        """If leaving would cut something short, a sentence that asks for a second Esc."""
        return ""
