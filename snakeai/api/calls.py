"""Training and watching, in one call each."""

import sys
from typing import Any

from snakeai.api.evaluation import Player, check_output, learner_of
from snakeai.api.game import AnyRewards
from snakeai.api.table import Table, learner_in, seed_of
from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.experiments.evaluation import repeatably
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import training_for
from snakeai.folders import as_path
from snakeai.language import _
from snakeai.limits import MAX_SPEED
from snakeai.usercode.callbacks import Function


def train(
    senses: str | Function | Table = "classic",
    steps: int | None = None,
    *,
    rewards: AnyRewards | None = None,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    **settings: Any,
) -> Table:
    """Train a new table for some senses, or go on training a table that you have.

    A course starts afresh only on a table that came to it empty.
    """
    table = senses if isinstance(senses, Table) else Table(senses, seed=seed)
    steps = None if steps is None else whole("steps", steps, 0)
    seed = seed_of(table) if seed is None else seed_from(seed)
    setup, learner = Setup(**place_from(board, wrap, level, legend)), learner_in(table)
    place = setup.board(learner)
    table.adjust(**settings)
    if rewards is not None:
        table.rewards = rewards
    learner.guard_learning()
    training_for(learner, place, seed, steps, setup.names_a_board).finish()
    return table


def watch(
    table: Player,
    *,
    learn: bool = False,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    speed: int | None = None,
    ticks: int | None = None,
    screenshot: FileName | None = None,
) -> None:
    """Open the window on a table or a bot, and return when it closes. New learning is saved."""
    from snakeai.live.home import Home
    from snakeai.live.watch.live_game import LiveGame
    from snakeai.live.watch.open_tables import OpenTable, OpenTables
    from snakeai.ui.app import App, WindowOptions
    from snakeai.ui.home.navigation import Navigation
    from snakeai.ui.snake.screen import SnakeScreen

    options = WindowOptions(
        screenshot=None if screenshot is None else as_path(screenshot),
        ticks=None if ticks is None else whole("ticks", ticks, 0),
    )
    speed = None if speed is None else whole("speed", speed, 1, MAX_SPEED)
    learner = learner_of(table)
    setup, seed = Setup(**place_from(board, wrap, level, legend)), seed_from(seed)
    place = setup.board(learner)
    if options.screenshot:
        check_output(options.screenshot, setup)
    learner.guard_learning()
    tables = OpenTables(OpenTable(learner, learn))
    with repeatably(learner, seed):
        live = LiveGame(place, tables, seed, speed=speed, max_moves=options.ticks)
        try:
            with App(_("Snake AI"), options) as app:
                app.on_drop = Navigation(app, Home()).open_file
                app.run(SnakeScreen(app, live))
        finally:
            for save_target in tables.save_targets:
                if save_target.has_saved:
                    print(f"Saved {save_target.path}", file=sys.stderr)
            if live.best_scores.problem:
                print(live.best_scores.problem, file=sys.stderr)
