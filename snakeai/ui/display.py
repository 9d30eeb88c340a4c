"""The window itself: opening it, full screen, and screenshots."""

import contextlib
import gc
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import pygame

from snakeai.errors import SnakeError
from snakeai.jit.compiler import WINDOW_IS_OPEN
from snakeai.storage.files import replacing
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.strokes import Stroke, areas_to_paint, paint

USUAL_SIZE = (1280, 720)
SMALLEST_SIZE = (640, 480)
INVISIBLE_DRIVERS = ("offscreen", "dummy")
NO_WINDOW_ADVICE = "Use a desktop, or 'snakeai train', 'snakeai eval' or 'snakeai maze --text'"

_open: set["Display"] = set()


class Display:
    """It never quits pygame, which the user's own program may be using too."""

    def __init__(self, title: str, size: tuple[int, int] | None, may_be_invisible: bool) -> None:
        try:
            with quietly():
                pygame.display.init()
        except pygame.error as error:
            raise SnakeError(f"cannot open a window: {error}. {NO_WINDOW_ADVICE}") from None
        self.is_invisible = invisible = pygame.display.get_driver() in INVISIBLE_DRIVERS
        if invisible and not may_be_invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise SnakeError(f"there is no display to open a window on. {NO_WINDOW_ADVICE}")
        if pygame.display.get_driver() == "x11":
            # Or frames detour through OpenGL, at three times the cost.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        size = size or (USUAL_SIZE if invisible else _size_for_desktop())
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_SIZE
        self.window.set_icon(_icon())
        self.is_full_screen = False
        self._shown: Counter[Stroke] = Counter()
        _open.add(self)
        WINDOW_IS_OPEN.set()
        gc.freeze()  # or the garbage collector would go through every library, and frames wait
        pygame.register_quit(_close_all)
        pygame.key.start_text_input()  # or a key press would not say which character it typed

    @property
    def is_open(self) -> bool:
        """Whoever quits pygame closes every window."""
        return self in _open and pygame.display.get_init()

    def new_frame(self) -> Canvas:
        canvas = Canvas(self.window.get_surface().size)
        canvas.box(canvas.area, theme.BACKGROUND, 0)
        return canvas

    def show(self, canvas: Canvas) -> None:
        before, self._shown = self._shown, Counter(canvas.strokes)
        changed = [pygame.Rect(stroke.place) for stroke, _ in before.items() ^ self._shown.items()]
        if changed or canvas.stale:
            areas = areas_to_paint(changed + canvas.stale, canvas.strokes)
            paint(self.window.get_surface(), canvas.strokes, areas)
        self.window.flip()

    def forget_frame(self) -> None:
        """A window that changes its size loses its pixels, even if it changes straight back."""
        self._shown.clear()

    def toggle_full_screen(self) -> None:
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def save_screenshot(self, path: Path) -> None:
        with replacing(path) as file:
            pygame.image.save(self.window.get_surface(), file, "png")

    def close(self) -> None:
        self.window.destroy()
        if self.is_open:
            pygame.event.pump()  # or macOS would leave it on the screen
        _open.discard(self)
        if not _open:
            WINDOW_IS_OPEN.clear()
            gc.unfreeze()


def _close_all() -> None:
    """Or a window that pygame has freed would later be freed again, in place of a new one."""
    for display in [*_open]:
        display.close()


def _size_for_desktop() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    zoom = max(1.0, min(width / 1920, height / 1080))
    return min(round(USUAL_SIZE[0] * zoom), width), min(round(USUAL_SIZE[1] * zoom), height - 48)


def _icon() -> pygame.Surface:
    canvas = Canvas((64, 64), scale=1)
    canvas.box(canvas.area, theme.SNAKE_NECK, 20)
    for x in (20, 44):
        canvas.circle((x, 26), 10, theme.BRIGHT)
        canvas.circle((x, 28), 5, theme.BACKGROUND)
    return canvas.picture()


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland write their complaints straight to the process's standard error."""
    usual, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(usual, 2)
        os.close(usual)
        os.close(nowhere)
