"""Training and watching, in one call each."""

import sys
from typing import Any

from snakeai.api.evaluation import Player, check_output, learner_of
from snakeai.api.table import Table
from snakeai.experiments.evaluation import repeatably
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import training_for
from snakeai.folders import as_path
from snakeai.live.watch.open_tables import OpenTable, OpenTables
from snakeai.usercode.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.usercode.callbacks import Function


def train(
    senses: str | Function | Table = "classic",
    steps: int | None = None,
    *,
    rewards: str | Function | None = None,
    board: Size = None,
    wrap: bool | None = None,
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


def watch(
    table: Player,
    *,
    learn: bool = False,
    board: Size = None,
    wrap: bool | None = None,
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
    setup, seed = Setup(**place_from(board, wrap, level)), seed_from(seed)
    place = setup.board(learner)
    if options.screenshot:
        check_output(options.screenshot, setup)
    learner.guard_learning()
    tables = OpenTables(OpenTable(learner, learn))
    try:
        with repeatably(learner, seed):
            play_snake(options, place, tables, seed)
    finally:
        if isinstance(table, Table):
            table._start_over()
        for save_target in tables.save_targets:
            if save_target.has_saved:
                print(f"Saved {save_target.path}", file=sys.stderr)
