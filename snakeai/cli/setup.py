"""Turns the options that snake commands share into the things that they name."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from snakeai.cli.console import as_command, tell
from snakeai.cli.options import as_board
from snakeai.errors import SnakeError
from snakeai.files import replacing
from snakeai.learning.keeper import Keeper
from snakeai.snake.brain import Brain, empty_brain, find_table, load_brain
from snakeai.snake.original import protect_original
from snakeai.snake.senses import LEVELS, senses_named


def open_brain(load: Path | None, senses: str | None) -> Brain:
    if load is None:
        return empty_brain(senses_named(senses) if senses else LEVELS[0])
    brain = load_brain(load)
    if senses and senses != brain.senses.name:
        raise SnakeError(f"{load} is a {brain.senses.name} table, not {senses}. Leave out --senses")
    return brain


def open_keeper(save: Path | None, load: Path | None, force: bool) -> Keeper:
    if save:
        protect_original(save)
    return Keeper(save, load and find_table(load), force)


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
    place = as_board(size) + ["--wrap"] * wrap + (["--level", level] if level else [])
    tell(f"Saved {path}. To go on from there:")
    tell("  " + as_command(*command, "--load", path, "--save", path, *place))
