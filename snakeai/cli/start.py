from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.console import stop_requests, tell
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
    from snakeai.snake.levels import make_board
    from snakeai.snake.shelf import Shelf, Slot
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.snake.launch import run_window
    from snakeai.ui.snake.live import LiveGame

    board = make_board(size, wrap, level)
    brain = setup.open_brain(load, senses)
    adjust(brain.table, alpha, gamma, epsilon)
    learning = load is None if learn is None else learn
    shelf = Shelf(Slot(brain, learning, setup.open_keeper(save, load, force)))
    check_outputs(record, screenshot, force=force, spare=[load, save])

    with stop_requests() as stop:
        try:
            with setup.recording(record) as write:
                problem = run_window(
                    WindowOptions(window, screenshot, stop),
                    brain.senses,
                    lambda: LiveGame(board, shelf, seed, manual, speed, ticks, write),
                )
        finally:
            try:
                shelf.save_all()
            finally:
                for path in shelf.saved:
                    setup.tell_how_to_resume(path, ["start", "--learn"], size, wrap, level)
    if problem:
        tell(problem)
