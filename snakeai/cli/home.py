"""The home screen, and the commands that go straight to one of its screens."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import Window, open_window, window_options


@click.command()
@click.argument("file", type=options.FILE, required=False)
@window_options
@options.force
def home(file: Path | None, window: Window, force: bool) -> None:
    """Open the home screen, or a table, a map or a record. 'snakeai [FILE]' does the same."""
    from snakeai.live.compile_ahead import start_compiling_ahead
    from snakeai.live.home import Home
    from snakeai.ui.home.screen import HomeScreen

    check_outputs(window.screenshot, force=force, spare=[file])
    if not window.screenshot:
        start_compiling_ahead()
    home = Home()
    open_window(home.open_file(file) if file else HomeScreen, window, home)


@click.command()
@window_options
@options.force
def workshop(window: Window, force: bool) -> None:
    """Design a snake, train it, see why it fails, and do better. It needs no code."""
    from snakeai.ui.home.navigation import Navigation

    check_outputs(window.screenshot, force=force, spare=[])
    open_window(Navigation.workshop, window)


@click.command()
@click.argument("file", type=options.FILE, required=False)
@options.legend
@window_options
@options.force
def draw(file: Path | None, legend: str | None, window: Window, force: bool) -> None:
    """Draw a cave for the maze, or a level for the snake. FILE may be new."""
    from snakeai.live.drawing import Drawing, kind_of
    from snakeai.storage.files import check_destination
    from snakeai.storage.maps import names_a_map
    from snakeai.ui.home.navigation import Navigation

    check_outputs(window.screenshot, force=force, spare=[file])
    if file and names_a_map(file):
        open_window(Drawing.of(kind_of(str(file), legend), str(file), legend), window)
    elif legend:
        raise click.UsageError("--legend goes with a FILE that holds a map.")
    else:
        if file:
            check_destination(file, force=True)
        open_window(partial(Navigation.drawings, new_file=file), window)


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
