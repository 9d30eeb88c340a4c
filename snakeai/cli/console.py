"""Messages, progress bars and Ctrl-C."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator

import click

STOP_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


def tell(message: str) -> None:
    """Messages go to standard error, and leave standard output to results."""
    click.echo(message, err=True)


def as_command(*words: object) -> str:
    """A command line that is safe to paste, whatever its file names hold."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["snakeai", *map(str, words)])


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much more is done."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update


@contextlib.contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """In here Ctrl-C and SIGTERM only set an event, so the work can stop cleanly and be saved."""
    stop = threading.Event()
    usual = {number: signal.signal(number, lambda *_: stop.set()) for number in STOP_SIGNALS}
    try:
        yield stop
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
