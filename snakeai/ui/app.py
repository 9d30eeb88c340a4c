"""The loop that every screen runs in: read input, let time pass, draw."""

import contextlib
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

import pygame

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.signals import stop_requests
from snakeai.ui import chrome
from snakeai.ui.canvas import Canvas, Control, Position
from snakeai.ui.display import Display
from snakeai.ui.keys import Binding, Input, Key, Push
from snakeai.ui.sound import Sounds

FRAME_RATE = 60
IDLE_SECONDS = 0.015
NOTICE_SECONDS = 2.0


class Screen(ABC):
    """What the window shows. A screen draws what its game holds, and decides nothing."""

    @abstractmethod
    def bindings(self) -> list[Binding]: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def steer(self, push: Push) -> None: ...

    @abstractmethod
    def lose_focus(self) -> None: ...

    @abstractmethod
    def is_still(self) -> bool:
        """Whether nothing will change until the user acts, so that drawing can rest."""

    @abstractmethod
    def is_finished(self) -> bool: ...

    def quitting_would_lose(self) -> str:
        """What could not be saved, if anything. Esc must then be pressed twice."""
        return ""


@dataclass
class WindowOptions:
    size: tuple[int, int] | None = None
    screenshot: Path | None = None
    speed: int | None = None
    ticks: int | None = None  # close after this many moves


class App:
    def __init__(self, title: str, options: WindowOptions) -> None:
        self.display = Display(title, options.size, may_be_invisible=bool(options.screenshot))
        self.options = options
        self.canvas = self.display.new_frame()
        self.display.window.flip()
        pygame.joystick.init()
        self.sounds = Sounds()
        self.input = Input()
        self.shows_help = False
        self._mouse: Position | None = None
        self._dragged: Control | None = None
        self._notice, self._notice_left = "", 0.0

    def __enter__(self) -> Self:
        self._on_exit = contextlib.ExitStack()
        self.stop = self._on_exit.enter_context(stop_requests())
        self._on_exit.callback(self.display.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._on_exit.close()

    def run(self, screen: Screen) -> None:
        clock, last_frame = pygame.Clock(), time.perf_counter()
        self.draw(screen)
        while (
            not self.stop.is_set() and not screen.is_finished() and not self._waits_in_vain(screen)
        ):
            events = pygame.event.get()
            if not events and not self._notice and (self.shows_help or screen.is_still()):
                time.sleep(IDLE_SECONDS)
                last_frame = time.perf_counter()
                continue
            now = time.perf_counter()
            self.frame(screen, events, now - last_frame)
            last_frame = now
            clock.tick(FRAME_RATE)
        if self.options.screenshot:
            self.draw(screen)
            self.display.save_screenshot(self.options.screenshot)

    def _waits_in_vain(self, screen: Screen) -> bool:
        """A window that is there only for its screenshot has nobody to press keys or close it."""
        is_unattended = self.display.is_invisible and self.options.screenshot is not None
        return is_unattended and (self.options.ticks is None or screen.is_still())

    def frame(self, screen: Screen, events: list[pygame.Event], seconds: float) -> None:
        for event in events:
            self._handle(screen, event)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self._notice = ""
        if not self.shows_help:
            screen.update(seconds)
        self.draw(screen)

    def draw(self, screen: Screen) -> None:
        canvas = self.canvas = self.display.new_frame(None if self.shows_help else self._mouse)
        bindings = self._bindings(screen)
        screen.draw(canvas)
        chrome.draw_key_bar(canvas, bindings)
        if self.shows_help:
            canvas.mouse = self._mouse and self._in_units(self._mouse)
            chrome.draw_help(canvas, bindings)
        if self._notice:
            chrome.draw_notice(canvas, self._notice)
        self.display.window.flip()

    def notify(self, message: str) -> None:
        self._notice, self._notice_left = message, NOTICE_SECONDS + len(message) / 40

    def _bindings(self, screen: Screen) -> list[Binding]:
        return [
            *screen.bindings(),
            Binding([Key("M", self._toggle_sound)], _("Sound on or off")),
            Binding([Key("F11", self.display.toggle_full_screen)], _("Full screen")),
            Binding([Key("Esc", partial(self._quit, screen), ("escape",))], _("Quit")),
            Binding(
                [Key("H", partial(self._open_help, screen), ("f1",))],
                _("Show or hide this list"),
                _("all keys"),
            ),
        ]

    def _handle(self, screen: Screen, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.stop.set()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._dragged = None
            screen.lose_focus()
        elif event.type == pygame.WINDOWLEAVE:
            self._mouse = None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handle_mouse(event)
        elif isinstance(pressed := self.input.read(event), Push):
            self.shows_help = False
            screen.steer(pressed)
        elif pressed == "escape" and self.shows_help:
            self.shows_help = False
        elif pressed:
            keys = (key for binding in self._bindings(screen) for key in binding.keys)
            action = next((key.action for key in keys if key.answers_to(pressed)), None)
            if action:
                self._act(action)

    def _handle_mouse(self, event: pygame.Event) -> None:
        self._mouse = self.display.in_pixels(event.pos)
        at = self._in_units(self._mouse)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            under = [control for control in self.canvas.controls if control.area.collidepoint(at)]
            if under:
                self._dragged = under[-1] if under[-1].follows_drag else None
                self._act(lambda: under[-1].press(at))
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragged = None
        elif self._dragged:
            self._dragged.press(at)

    def _act(self, action: Callable[[], object]) -> None:
        """Do what a key or a click asks, and put the help away. A failed file stops nothing."""
        showed_help = self.shows_help
        try:
            action()
        except SnakeError as error:
            self.notify(_("Sorry: {error}").format(error=error))
        if showed_help:
            self.shows_help = False

    def _in_units(self, pixel: Position) -> Position:
        return pixel[0] / self.canvas.scale, pixel[1] / self.canvas.scale

    def _open_help(self, screen: Screen) -> None:
        self.shows_help = True
        screen.lose_focus()

    def _quit(self, screen: Screen) -> None:
        at_stake = screen.quitting_would_lose()
        warning = _("Press Esc again to quit, and lose {what}").format(what=at_stake)
        if at_stake and self._notice != warning:
            screen.lose_focus()
            self.notify(warning)
        else:
            self.stop.set()

    def _toggle_sound(self) -> None:
        self.sounds.muted = not self.sounds.muted
        self.notify(_("Sound off") if self.sounds.muted else _("Sound on"))
