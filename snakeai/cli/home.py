from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import open_window


@click.command()
@click.argument("file", type=options.FILE, required=False)
@options.window
@options.screenshot
@options.force
def home(
    file: Path | None, window: tuple[int, int] | None, screenshot: Path | None, force: bool
) -> None:
    """Open the home screen, or a table, a map or a record. 'snakeai [FILE]' does the same."""
    from snakeai.live.compile_ahead import start_compiling_ahead
    from snakeai.live.home import Home
    from snakeai.ui.home.screen import HomeScreen

    check_outputs(screenshot, force=force, spare=[file])
    if not screenshot:
        start_compiling_ahead()
    home = Home()
    open_window(home.open_file(file) if file else HomeScreen, window, screenshot, home=home)
