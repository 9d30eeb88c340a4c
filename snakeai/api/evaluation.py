"""Scoring a table or a bot."""

import contextlib
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TypeVar

from snakeai.api.table import Table, learner_in
from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.errors import SnakeError
from snakeai.experiments import evaluation
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.snake.learner import Learner
from snakeai.snake.recording import recording
from snakeai.storage.files import check_destination, is_same_file
from snakeai.storage.tables import protect_work
from snakeai.usercode.bot import BotPlayer
from snakeai.usercode.callbacks import Function

Player = Table | FileName | Function  # a table, a table's file, or a bot
Outcome = TypeVar("Outcome", bound=Results)


def evaluate(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Results:
    """Score a table or a bot. A table always takes its best move, and learns nothing."""
    place = (board, wrap, level, legend)
    return play_as_asked(evaluation.evaluate, table, games, place, seed, record)


def play_as_asked(
    play: Callable[..., Outcome],
    table: Player,
    games: int,
    place: tuple[Size, bool | None, FileName | None, str | None],
    seed: int | None,
    record: FileName | None,
) -> Outcome:
    learner, games, seed = learner_of(table), whole("games", games, 1), seed_from(seed)
    setup = Setup(**place_from(*place))
    board = setup.board(learner)
    with contextlib.ExitStack() as on_exit:
        write = None
        if record is not None:
            check_output(as_path(record), setup)
            write = on_exit.enter_context(recording(as_path(record), force=True))
        results = play(board, learner, games, seed, record=write, keep_scores=True)
    results.file = str(table) if isinstance(table, str | PathLike) else None
    results.level = setup.level
    return results


def check_output(path: Path, setup: Setup) -> None:
    """It may replace a file, but not one that the call's table, level or code came from."""
    check_destination(path, force=True)
    protect_work(path)
    if setup.level is not None and path.exists() and is_same_file(path, as_path(setup.level)):
        raise SnakeError(f"{path} holds the level. Choose another name to write to")


def learner_of(player: Player) -> Learner:
    if callable(player):
        return BotPlayer(player)
    if not isinstance(player, Table | str | PathLike):
        raise SnakeError(f"{player!r:.40} is not a table, a table's file or a bot")
    return learner_in(player if isinstance(player, Table) else Table.load(player))
