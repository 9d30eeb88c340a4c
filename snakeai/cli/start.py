from functools import partial
from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.console import tell_how_to_resume
from snakeai.cli.outputs import check_outputs


@click.command()
@options.load
@options.save
@options.senses
@click.option(
    "--learn/--no-learn", default=None, help="Update the table.  [default: yes, unless --load]"
)
@click.option("--manual", is_flag=True, help="You steer from the start.")
@options.speed
@options.board
@options.wrap
@options.level
@options.alpha
@options.gamma
@options.epsilon
@options.seed
@options.record
@options.window
@options.ticks
@options.screenshot
@options.force
def start(
    load: Path | None,
    save: Path | None,
    senses: str | None,
    learn: bool | None,
    manual: bool,
    speed: int | None,
    size: tuple[int, int] | None,
    wrap: bool,
    level: str | None,
    alpha: float | None,
    gamma: float | None,
    epsilon: float | None,
    seed: int,
    record: Path | None,
    window: tuple[int, int] | None,
    ticks: int | None,
    screenshot: Path | None,
    force: bool,
) -> None:
    """Open the window: watch the snake learn, or play it yourself."""
    from snakeai.cli import setup
    from snakeai.learning.settings import adjust
    from snakeai.limits import MAX_RECORD_BYTES
    from snakeai.runs.shelf import Shelf, Slot
    from snakeai.storage.levels import make_board
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.snake.launch import play_snake

    board = make_board(size, wrap, level)
    brain = setup.open_brain(load, senses)
    adjust(brain.table, alpha, gamma, epsilon)
    learning = load is None if learn is None else learn
    slot = Slot(brain, learning, setup.open_keeper(save, load, force))
    check_outputs(record, screenshot, force=force, spare=[load, save])

    resume = ["start", "--learn", *options.as_words(size, wrap, level)]
    shelf = Shelf(slot, announce=partial(tell_how_to_resume, resume))
    with setup.recording(record, MAX_RECORD_BYTES) as write:  # turbo could fill a disk
        play_snake(
            WindowOptions(window, screenshot, speed, ticks), board, shelf, seed, manual, write
        )
    if shelf.failure:
        raise shelf.failure
