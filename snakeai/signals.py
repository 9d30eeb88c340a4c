"""Requests to stop: Ctrl-C, Ctrl-Break, kill, and a terminal that closes."""

import contextlib
import signal
import threading
from collections.abc import Iterator

STOP_SIGNALS = [
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    if hasattr(signal, name)
]
HANG_UP = getattr(signal, "SIGHUP", None)


def treat_all_as_ctrl_c() -> None:
    """From now on every request raises KeyboardInterrupt, so that `finally` blocks can save."""
    for number in _heard():
        signal.signal(number, _interrupt)


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """In here a request only sets an event, so the work can stop cleanly and be saved."""
    stop = threading.Event()

    def note(number: int, _: object) -> None:
        if number == HANG_UP and usual[number] is _interrupt:
            usual[number] = signal.SIG_IGN  # for good, as in `ignore_hang_ups`
            signal.signal(number, signal.SIG_IGN)
        stop.set()

    usual = {number: signal.getsignal(number) for number in _heard()}
    try:
        for number in usual:
            signal.signal(number, note)
        yield stop
    finally:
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
