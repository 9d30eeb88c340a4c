"""The home screen, and the two of its screens in which people make things."""

from functools import partial
from pathlib import Path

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
