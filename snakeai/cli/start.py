from pathlib import Path
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.console import tell_how_to_resume
from snakeai.cli.outputs import check_outputs, recording_to
from snakeai.cli.window import opening_dropped_files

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
@options.game_window
def start(
    save: Path | None,
    learn: bool | None,
    manual: bool,
    speed: int | None,
    record: Path | None,
    window: tuple[int, int] | None,
    ticks: int | None,
    screenshot: Path | None,
    force: bool,
    **chosen: Any,
) -> None:
    """Open the window: watch the snake learn, or play it yourself."""
    from snakeai.cli.setup import open_run, setup_from, words_to_resume
    from snakeai.live.watch.open_tables import OpenTable, OpenTables
    from snakeai.storage.save_target import SaveTarget
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.snake.launch import play_snake

    setup = setup_from(chosen)
    if setup.bot and save:
        raise click.UsageError("A bot has no table to save, so leave out --save.")
    learner, board = open_run(setup)
    learning = not (setup.load or setup.bot) if learn is None else learn
    tables = OpenTables(OpenTable(learner, learning, SaveTarget(save, setup.load, force)))
    check_outputs(record, screenshot, force=force, spare=[setup.load, save])

    try:
        with (
            recording_to(record, force, MAX_WINDOW_RECORD_BYTES) as write,
            opening_dropped_files(WindowOptions(window, screenshot, speed, ticks)) as view,
        ):
            play_snake(view, board, tables, setup.seed, manual, write)
    finally:
        for save_target, own_parts in tables.save_targets.items():
            tell_how_to_resume(
                ["start", "--learn", *words_to_resume(chosen, own_parts)], save_target
            )
