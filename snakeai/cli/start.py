from pathlib import Path
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume
from snakeai.cli.outputs import check_outputs, recording_to
from snakeai.cli.window import Window, empty_window, window_options

MAX_WINDOW_RECORD_BYTES = 500_000_000  # turbo could fill a disk


@click.command()
@options.load
@options.save
@options.senses
@options.rewards
@options.bot
@click.option(
    "--learn/--no-learn", default=None, help="Update the table.  [default: yes, unless --load]"
)
@click.option("--manual", is_flag=True, help="You steer from the start.")
@options.speed
@options.place
@options.tuning
@options.seed
@options.record
@options.ticks
@window_options
@options.force
def start(
    save: Path | None,
    learn: bool | None,
    manual: bool,
    speed: int | None,
    record: Path | None,
    window: Window,
    force: bool,
    **chosen: Any,
) -> None:
    """Open the window: watch the snake learn, or play it yourself."""
    from snakeai.cli.setup import open_run, setup_from, words_to_resume
    from snakeai.live.watch.live_game import LiveGame
    from snakeai.live.watch.open_tables import OpenTable
    from snakeai.storage.save_target import SaveTarget
    from snakeai.ui.snake.screen import SnakeScreen

    setup = setup_from(chosen)
    if setup.bot and save:
        raise click.UsageError("A bot has no table to save, so leave out --save.")
    learner, board = open_run(setup)
    learning = not (setup.load or setup.bot) if learn is None else learn
    table = OpenTable(learner, learning, SaveTarget(save, setup.load, force))
    check_outputs(record, window.screenshot, force=force, spare=[setup.load, save])

    with recording_to(record, force, MAX_WINDOW_RECORD_BYTES) as write:
        live = LiveGame(board, table, setup.seed, manual, speed, window.ticks, write)
        try:
            with empty_window(window) as app:
                app.run(SnakeScreen(app, live))
        finally:
            for save_target, own_parts in live.tables.save_targets.items():
                words = words_to_resume(chosen, own_parts)
                tell_how_to_resume(["start", "--learn", *words], save_target)
            if live.best_scores.problem:
                tell(live.best_scores.problem)
            if live.run.recorder:
                live.run.recorder.flush()
