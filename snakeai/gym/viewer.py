"""Gymnasium's two ways to render. pygame is loaded only when one is used."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from snakeai.jit.record import Ints

if TYPE_CHECKING:
    from pygame import Surface

    from snakeai.ui.display import Display

METADATA: dict[str, Any] = {"render_modes": ["human", "rgb_array"], "render_fps": 12}
_dismissed: set[object] = set()  # windows whose close button was pressed


class Viewer:
    def __init__(self, mode: str | None) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode is {mode!r}, not one of {METADATA['render_modes']}")
        self.mode = mode
        self._display: Display | None = None

    def show(self, draw: Callable[[], "Surface"]) -> Ints | None:
        if self.mode is None:
            return None
        picture = draw()
        import pygame

        from snakeai.ui.display import Display

        if self.mode == "rgb_array":
            return pygame.surfarray.array3d(picture).swapaxes(0, 1).copy()
        self._display = self._display or Display("snakeai", (800, 600), may_be_invisible=False)
        if self._was_dismissed(self._display):
            self.close()
            self.mode = None  # the agent goes on, unwatched
            return None
        frame = self._display.new_frame()
        place = picture.get_rect().fit((0, 0), frame.size)
        frame.image(pygame.transform.smoothscale(picture, place.size), place)
        self._display.forget_frame()  # nobody tells it when the window is resized
        self._display.show(frame)
        time.sleep(1 / METADATA["render_fps"])
        return None

    def _was_dismissed(self, display: "Display") -> bool:
        """All windows share one queue of events, so what is meant for another is noted for it."""
        import pygame

        for event in pygame.event.get():
            if event.type == pygame.WINDOWCLOSE and event.window:
                _dismissed.add(event.window)
        return display.window in _dismissed

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_display": None}

    def close(self) -> None:
        if self._display:
            _dismissed.discard(self._display.window)
            self._display.close()
            self._display = None
