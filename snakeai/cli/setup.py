"""Turns the options that snake commands share into the things that they name."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from snakeai.cli.console import tell
from snakeai.errors import SnakeError
from snakeai.limits import ENDLESS
from snakeai.runs.brain import Brain, empty_brain, find_table, load_brain
from snakeai.snake.senses import LEVELS, senses_named
from snakeai.storage.files import MEGABYTE, replacing
from snakeai.storage.keeper import Keeper
from snakeai.storage.original import protect_original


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
def recording(
    path: Path | None, limit: int = ENDLESS
) -> Iterator[Callable[[bytes], object] | None]:
    """Gives a function that writes games to the file, until it holds `limit` bytes."""
    if path is None:
        yield None
        return
    offered = 0

    def write(games: bytes) -> None:
        nonlocal offered
        offered += len(games)
        if offered <= limit:
            file.write(games)

    with replacing(path) as file:
        yield write
    if offered > limit:
        tell(f"{path} reached {limit // MEGABYTE} MB, so the later games are not in it.")
