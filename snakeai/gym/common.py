"""What both environments need: to check an action, to be copied, and to render."""

import copy
import time
from collections.abc import Callable
from functools import cached_property
from operator import index
from typing import TYPE_CHECKING, Any

from snakeai.jit.record import Ints
from snakeai.moves import MOVES

if TYPE_CHECKING:
    from pygame import Surface

    from snakeai.ui.display import Display

RENDER_MODES = ("human", "rgb_array")


def checked_action(action: Any) -> int:
    try:
        return MOVES.index(index(action))
    except (TypeError, ValueError):
        raise ValueError(f"need an action from 0 to 3, not {action!r}") from None


def without_caches(part: object) -> dict[str, object]:
    """What to pickle or copy. Machine code is bound to addresses, so a copy must bind its own."""
    return {
        name: value
        for name, value in vars(part).items()
        if not isinstance(getattr(type(part), name, None), cached_property)
    }


def new_metadata(**changes: Any) -> dict[str, Any]:
    return {"render_modes": [*RENDER_MODES], "render_fps": 12} | changes


class Viewer:
    """pygame is loaded only when something is drawn."""

    def __init__(self, env: Any, mode: str | None) -> None:
        if mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is {mode!r}, not one of {[*RENDER_MODES]}")
        env.metadata = copy.deepcopy(env.metadata)  # so that a change to it affects no other
        self.env, self.mode = env, mode
        self._display: Display | None = None

    def show(self, draw: Callable[[], "Surface"]) -> Ints | None:
        if self.mode is None:
            return None
        picture = draw()
        import pygame

        from snakeai.ui.display import Display

        if self.mode == "rgb_array":
            return pygame.surfarray.array3d(picture).swapaxes(0, 1).copy()
        if not (self._display and self._display.is_open):
            self.close()
            self._display = Display("snakeai", (800, 600), may_be_invisible=False)
        if _was_dismissed(self._display):
            self.close()
            self.mode = None  # the agent goes on, unwatched
            return None
        frame = self._display.new_frame()
        place = picture.get_rect().fit((0, 0), frame.size)
        frame.image(pygame.transform.smoothscale(picture, place.size), place)
        self._display.forget_frame()  # nobody tells it when the window is resized
        self._display.show(frame)
        time.sleep(1 / self.env.metadata["render_fps"])
        return None

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_display": None}

    def close(self) -> None:
        if self._display:
            self._display.close()
            self._display = None


def _was_dismissed(display: "Display") -> bool:
    """All windows share one queue of events, the user's own too, so the others' stay in it."""
    import pygame

    closings = pygame.event.get(pygame.WINDOWCLOSE)
    for event in closings:
        if event.window is not display.window:
            pygame.event.post(event)
    return any(event.window is display.window for event in closings)
