"""Messages and progress bars."""

import contextlib
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click


def tell(message: str) -> None:
    """Messages go to standard error, and leave standard output to results."""
    click.echo(message, err=True)


def tell_how_to_resume(command: list[str], path: Path) -> None:
    """The command is safe to paste, whatever its file names hold."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    tell(f"Saved {path}. To go on from there:")
    tell("  " + join(["snakeai", *command, "--load", str(path), "--save", str(path)]))


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much more is done."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update
