"""The two games that people play themselves."""

from dataclasses import replace
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import Window, open_window, window_options


@click.command()
@options.named_speed
@options.place
@options.seed
@options.ticks
@window_options
@options.force
def play(speed: str | None, window: Window, force: bool, **chosen: Any) -> None:
    """Play Snake yourself. With no board named, it is the home screen's."""
    from snakeai.experiments.setup import Setup
    from snakeai.live.home import Home

    home, setup = Home(speed), Setup(**chosen)
    if not setup.names_a_board:
        setup = replace(home.setup(), seed=setup.seed)
    solo = home.play(setup, window.ticks)
    check_outputs(window.screenshot, force=force, spare=[])
    open_window(solo, window, home)


@click.command()
@click.option(
    "--against",
    metavar="NAME|FILE",
    help="classic, danger, parity, lanes, champion, a table's file, or FILE.py:NAME for a bot.  "
    "[default: choose on the ladder]",
)
@click.option("--senses", metavar="FILE.py:NAME", help="For a table that learned with your own.")
@click.option("--run-code", is_flag=True, help="Take those from the .py of the table's name.")
@options.named_speed
@options.place
@options.seed
@options.ticks
@window_options
@options.force
def race(
    against: str | None,
    senses: str | None,
    run_code: bool,
    speed: str | None,
    window: Window,
    force: bool,
    **chosen: Any,
) -> None:
    """Race a table or a bot, on two boards side by side."""
    from snakeai.experiments.setup import Setup
    from snakeai.live.home import Home
    from snakeai.live.race import rival_named
    from snakeai.ui.home.navigation import Navigation

    check_outputs(window.screenshot, force=force, spare=[])
    home, setup = Home(speed), Setup(**chosen)
    if against is not None:
        rival = rival_named(against, setup, senses, run_code)
        game = home.race(rival, setup.seed, window.ticks)
        open_window(game, window, home)
    elif setup.names_a_board or window.ticks is not None or senses or run_code:
        raise click.UsageError("Name a rival with --against, or leave out the other options.")
    else:
        open_window(Navigation.ladder, window, home)
