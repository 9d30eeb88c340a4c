from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import open_window


@click.command()
@options.named_speed
@options.place
@options.seed
@options.game_window
def play(
    speed: str | None,
    window: tuple[int, int] | None,
    ticks: int | None,
    screenshot: Path | None,
    force: bool,
    **chosen: Any,
) -> None:
    """Play Snake yourself. With no board named, it is the home screen's."""
    from snakeai.experiments.setup import Setup
    from snakeai.live.home import Home

    home, setup = Home(speed), Setup(**chosen)
    solo = home.play(
        setup if setup.names_a_board else replace(home.setup(), seed=setup.seed), ticks
    )
    check_outputs(screenshot, force=force, spare=[])
    open_window(solo, window, screenshot, ticks, home)
