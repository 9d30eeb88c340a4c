"""Checks on the files that a command will write, made before it starts its work."""

import os
from pathlib import Path

import click


def check_outputs(*outputs: Path | None, force: bool, spare: list[Path | None]) -> None:
    """None may be the same file as another, or as one in `spare`."""
    from snakeai.files import check_destination

    taken = [os.path.realpath(path) for path in spare if path]
    for path in filter(None, outputs):
        if os.path.realpath(path) in taken:
            raise click.UsageError(f"{path} is named twice. Give each file its own name.")
        check_destination(path, force)
        taken.append(os.path.realpath(path))
