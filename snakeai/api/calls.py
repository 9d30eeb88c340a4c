"""Training, scoring and watching, in one call each."""

import contextlib
import sys
from os import PathLike
from typing import Any

from snakeai.api.table import Table
from snakeai.errors import SnakeError
from snakeai.experiments import evaluation
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import training_for
from snakeai.folders import as_path
from snakeai.live.watch.open_tables import OpenTable, OpenTables
from snakeai.snake.learner import BotPlayer, Learner
from snakeai.snake.recording import recording
from snakeai.storage.files import check_destination
from snakeai.usercode.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.usercode.callbacks import Function

Player = Table | FileName | Function  # a table, a table's file, or a bot


def train(
    senses: str | Function | Table = "classic",
    steps: int | None = None,
    *,
    rewards: str | Function | None = None,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    seed: int | None = None,
    **settings: Any,
) -> Table:
    """Train a new table for some senses, or go on training a table that you have.

    A course starts afresh only on a table that came to it empty.
    """
    table = senses if isinstance(senses, Table) else Table(senses, seed=seed)
    steps = None if steps is None else whole("steps", steps, 0)
    seed = table._seed if seed is None else seed_from(seed)
    setup, learner = Setup(**place_from(board, wrap, level)), table._learner
    place = setup.board(learner)
    table.adjust(**settings)
    if rewards is not None:
        table.rewards = rewards
    learner.guard_learning()
    try:
        training_for(learner, place, seed, steps, setup.names_a_board).finish()
    finally:
        table._start_over()
    return table


def evaluate(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Results:
    """Score a table or a bot. A table always takes its best move, and learns nothing."""
    learner, games, seed = learner_of(table), whole("games", games, 1), seed_from(seed)
    place = Setup(**place_from(board, wrap, level)).board(learner)
    with contextlib.ExitStack() as on_exit:
        write = None
        if record is not None:
            check_destination(as_path(record), force=True)
            write = on_exit.enter_context(recording(as_path(record), force=True))
        return evaluation.evaluate(place, learner, games, seed, record=write, keep_scores=True)


def watch(
    table: Player,
    *,
    learn: bool = False,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    seed: int | None = None,
    speed: int | None = None,
    ticks: int | None = None,
    screenshot: FileName | None = None,
) -> None:
    """Open the window on a table or a bot, and return when it closes. New learning is saved."""
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.snake.launch import play_snake

    options = WindowOptions(
        screenshot=None if screenshot is None else as_path(screenshot),
        speed=None if speed is None else whole("speed", speed, 1, 2000),
        ticks=None if ticks is None else whole("ticks", ticks, 0),
    )
    learner = learner_of(table)
    place = Setup(**place_from(board, wrap, level)).board(learner)
    learner.guard_learning()
    tables = OpenTables(OpenTable(learner, learn))
    try:
        play_snake(options, place, tables, seed_from(seed))
    finally:
        if isinstance(table, Table):
            table._start_over()
        for save_target in tables.save_targets:
            if save_target.has_saved:
                print(f"Saved {save_target.path}", file=sys.stderr)


def learner_of(player: Player) -> Learner:
    if callable(player):
        return BotPlayer(player)
    if not isinstance(player, Table | str | PathLike):
        raise SnakeError(f"{player!r:.40} is not a table, a table's file or a bot")
    return (player if isinstance(player, Table) else Table.load(player))._learner
