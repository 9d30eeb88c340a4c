"""Turns the options that snake commands share into the things that they name."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from snakeai.cli.console import as_command, tell
from snakeai.errors import SnakeError
from snakeai.files import check_destination, replacing
from snakeai.learning.keeper import Keeper
from snakeai.snake.brain import Brain, empty_brain, find_table, load_brain
from snakeai.snake.senses import LEVELS, senses_named


def open_brain(load: Path | None, senses: str | None) -> Brain:
    if load is None:
        return empty_brain(senses_named(senses) if senses else LEVELS[0])
    brain = load_brain(load)
    if senses and senses != brain.senses.name:
        raise SnakeError(f"{load} is a {brain.senses.name} table, not {senses}. Leave out --senses")
    return brain


def open_keeper(save: Path | None, load: Path | None, force: bool) -> Keeper:
    return Keeper(save, load and find_table(load), force)


def check_outputs(*outputs: Path | None, force: bool, spare: list[Path | None]) -> None:
    """Check the files that a command will write. None may be another's, or one in `spare`."""
    taken = [path.resolve() for path in spare if path]
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise click.UsageError(f"{path} is named twice. Give each file its own name.")
        check_destination(path, force)
        taken.append(path.resolve())


@contextlib.contextmanager
def recording(path: Path | None) -> Iterator[Callable[[bytes], object] | None]:
    if path is None:
        yield None
    else:
        with replacing(path) as file:
            yield file.write


def tell_how_to_resume(
    path: Path, command: list[str], size: tuple[int, int] | None, wrap: bool, level: str | None
) -> None:
    place = ["--board", f"{size[0]}x{size[1]}"] if size else []
    place += ["--wrap"] * wrap + (["--level", level] if level else [])
    tell(f"Saved {path}. To go on from there:")
    tell("  " + as_command(*command, "--load", path, "--save", path, *place))
