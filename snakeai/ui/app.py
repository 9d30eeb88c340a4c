"""The loop that every screen runs in: read input, let time pass, draw."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Self

import pygame

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.signals import stop_requests
from snakeai.storage.autosave import autosaving, save_all
from snakeai.ui import chrome
from snakeai.ui.canvas import Control, Position
from snakeai.ui.display import Display
from snakeai.ui.keys import PAD_B, Binding, Input, Key, Push, action_for, bind
from snakeai.ui.screen import Screen
from snakeai.ui.sound import Sounds
from snakeai.ui.strokes import Pixel

FRAME_RATE = 60
NOTICE_SECONDS = 2.0
THREAD_TURN_SECONDS = 0.001  # a frame lets the thread that saves in many times, and must wait


class App:
    def __init__(
        self, size: Pixel | None = None, screenshot: Path | None = None, ticks: int | None = None
    ) -> None:
        """The window closes after `ticks` moves, and is then saved as `screenshot`."""
        self.display = Display(_("Snake AI"), size, may_be_invisible=bool(screenshot))
        self.screenshot, self.ticks = screenshot, ticks
        self.canvas = self.display.new_frame()
        self.display.show(self.canvas)
        pygame.joystick.init()
        self.sounds = Sounds()
        self.input = Input()
        self.on_drop: Callable[[Path], object] = lambda path: None  # of a file on the window
        self.shows_help = False
        self.screens: list[Screen] = []  # the last is shown, and Esc goes back to the one before
        self._unsaved: list[Screen] = []  # left, but their saving failed, so it is tried again
        self._mouse: Position | None = None
        self._dragged: Control | None = None
        self._notice, self._notice_left = "", 0.0

    def __enter__(self) -> Self:
        self._on_exit = contextlib.ExitStack()
        self.stop = self._on_exit.enter_context(stop_requests())
        self._on_exit.callback(self.display.close)
        self._on_exit.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        return self

    def __exit__(self, *error: object) -> None:
        self._on_exit.close()
        for screen in self.screens:
            screen.close()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        """Show a screen on top of the present one, which waits until Esc comes back to it."""
        if self.screens:
            self.screen.lose_focus()
        self.screens.append(screen)
        self._turn_page()

    def replace(self, screen: Screen) -> None:
        """Show a screen in place of the present one."""
        left, self.screens[-1] = self.screen, screen
        self._put_away(left)

    def back(self) -> None:
        """Leave the present screen. With nothing under it, close the window."""
        if len(self.screens) > 1:
            self._put_away(self.screens.pop())
        else:
            self.stop.set()

    def _put_away(self, screen: Screen) -> None:
        self._turn_page()
        screen.close()
        self._unsaved.append(screen)
        screen.keep()
        self._unsaved.remove(screen)

    def _turn_page(self) -> None:
        self.canvas.controls.clear()  # or a double click would press the last screen's button again
        self._dragged, self._notice = None, ""

    def keep(self) -> None:
        save_all(screen.keep for screen in [*self._unsaved, *self.screens])

    def run(self, screen: Screen) -> None:
        """Open a screen, and go on until the window closes."""
        self.open(screen)
        with autosaving(self.keep):
            for events, seconds in self._frames():
                self.frame(events, seconds)
            if self.screenshot:
                self.draw()
                self.display.save_screenshot(self.screenshot)

    def _frames(self) -> Iterator[tuple[list[pygame.Event], float]]:
        """The events of each frame, and the seconds since the last. A screen that has become
        still gets one more frame, to show how it ended up, and then none."""
        clock, last_frame, was_busy = pygame.Clock(), time.perf_counter(), True
        self.draw()
        while not (self.stop.is_set() or self.screen.is_finished() or self._waits_in_vain()):
            events, now = pygame.event.get(), time.perf_counter()
            is_busy = bool(events or self._notice) or not (
                self.shows_help or self.screen.is_still()
            )
            if is_busy or was_busy:
                yield events, now - last_frame
            last_frame, was_busy = now, is_busy
            clock.tick(FRAME_RATE)

    def _waits_in_vain(self) -> bool:
        """A window that is there only for its screenshot has nobody to press keys or close it."""
        is_unattended = self.display.is_invisible and self.screenshot is not None
        return is_unattended and (self.ticks is None or self.screen.is_still())

    def frame(self, events: list[pygame.Event], seconds: float) -> None:
        for event in events:
            self._handle(self.screen, event)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self._notice = ""
        if not self.shows_help:
            self.screen.update(seconds)
        self.draw()

    def draw(self) -> None:
        canvas = self.canvas = self.display.new_frame()
        canvas.mouse = None if self.shows_help else self._mouse
        bindings = self._bindings(self.screen)
        self.screen.draw(canvas)
        chrome.draw_key_bar(canvas, bindings)
        chrome.draw_explanation(canvas)
        if self.shows_help:
            canvas.mouse = self._mouse
            chrome.draw_help(canvas, bindings)
        if self._notice:
            chrome.draw_notice(canvas, self._notice)
        self.display.show(canvas)

    def notify(self, message: str) -> None:
        self._notice, self._notice_left = message, NOTICE_SECONDS + len(message) / 40

    def _bindings(self, screen: Screen) -> list[Binding]:
        can_go_back = len(self.screens) > 1
        escape = [Key("Esc", partial(self._leave, screen), (PAD_B,) * can_go_back)]
        help_key = "F1" if screen.is_typing() else "H"
        leave = _("Go back") if can_go_back else _("Quit")
        own = screen.bindings()
        takes_escape = any(key.answers_to("escape") for binding in own for key in binding.keys)
        return [
            *own,
            bind("M", self._toggle_sound, _("Sound on or off")),
            bind("F11", self.display.toggle_full_screen, _("Full screen")),
            Binding(escape, leave, _("back") if can_go_back and not takes_escape else None),
            Binding(
                [Key(help_key, partial(self._open_help, screen), ("f1",))],
                _("Show or hide this list"),
                _("all keys"),
            ),
        ]

    def _handle(self, screen: Screen, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.stop.set()
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.display.forget_frame()
            self._mouse = None  # until it next moves, its place is not known
        elif not self.shows_help and screen.take_event(event):
            return
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._dragged = None
            screen.lose_focus()
        elif event.type == pygame.DROPFILE:
            self._act(partial(self.on_drop, Path(event.file)))
        elif event.type == pygame.MOUSEWHEEL and event.y and not self.shows_help:
            screen.scroll(-1 if event.y > 0 else 1)
        elif event.type == pygame.WINDOWLEAVE:
            self._mouse = None
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._handle_mouse(event)
        elif isinstance(pressed := self.input.read(event), Push):
            self.shows_help = False
            self._act(partial(screen.steer, pressed))
        elif pressed in ("escape", PAD_B) and self.shows_help:
            self.shows_help = False
        elif pressed and (action := action_for(pressed, self._bindings(screen))):
            self._act(action)

    def _handle_mouse(self, event: pygame.Event) -> None:
        # Not by pixels, since on a HiDPI screen the mouse is reported in larger points.
        units_a_point = self.canvas.area.width / self.display.window.size[0]
        at = self._mouse = event.pos[0] * units_a_point, event.pos[1] * units_a_point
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

    def _open_help(self, screen: Screen) -> None:
        self.shows_help = True
        screen.lose_focus()

    def _leave(self, screen: Screen) -> None:
        warning = screen.warning_on_leaving()
        if warning and self._notice != warning:
            screen.lose_focus()
            self.notify(warning)
        else:
            self.back()

    def _toggle_sound(self) -> None:
        self.sounds.muted = not self.sounds.muted
        self.notify(_("Sound off") if self.sounds.muted else _("Sound on"))
