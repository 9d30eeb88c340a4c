"""Requests to stop: Ctrl-C, Ctrl-Break, kill, and a terminal that closes."""

import _thread
import contextlib
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, TypeVar

STOP_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]
HANG_UP = getattr(signal, "SIGHUP", None)
PATIENCE_SECONDS = 1.0  # with users' code, once a stop is requested

Function = TypeVar("Function", bound=Callable[..., Any])
_interruptible: set[CodeType] = set()


def interruptible(function: Function) -> Function:
    """Marks a function that calls a user's code, which may never return to see a request."""
    _interruptible.add(function.__code__)
    return function


def treat_all_as_ctrl_c() -> None:
    """From now on every request raises KeyboardInterrupt, so that `finally` blocks can save."""
    for number in _heard():
        signal.signal(number, _interrupt)


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """In here a request only sets an event, so the work can stop cleanly and be saved. Work
    that is stuck in a user's code is interrupted all the same, a moment later."""
    stop = threading.Event()
    reminder = threading.Timer(PATIENCE_SECONDS, _thread.interrupt_main)

    def note(number: int, frame: FrameType | None) -> None:
        if number == HANG_UP and usual[number] is _interrupt:
            usual[number] = signal.SIG_IGN  # for good, as in `ignore_hang_ups`
            signal.signal(number, signal.SIG_IGN)
        if not stop.is_set():
            stop.set()
            reminder.start()
        elif any(caller.f_code in _interruptible for caller, _ in traceback.walk_stack(frame)):
            raise KeyboardInterrupt

    usual = {number: signal.getsignal(number) for number in _heard()}
    try:
        for number in usual:
            signal.signal(number, note)
        yield stop
    finally:
        reminder.cancel()
        if reminder.is_alive():
            reminder.join()
        for number, handler in usual.items():
            signal.signal(number, handler)


def ignore_hang_ups() -> None:
    """Both the shell and the system report a closed terminal. The echo must not stop a save."""
    if HANG_UP and signal.getsignal(HANG_UP) is _interrupt:
        signal.signal(HANG_UP, signal.SIG_IGN)


def _interrupt(number: int, _: object) -> None:
    if number == HANG_UP:
        ignore_hang_ups()
    raise KeyboardInterrupt


def _heard() -> list[int]:
    """A signal that is ignored, as under nohup, stays ignored."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
