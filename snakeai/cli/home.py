from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.window import open_window


@click.command()
@options.window
@options.screenshot
@options.force
def home(window: tuple[int, int] | None, screenshot: Path | None, force: bool) -> None:
    """Open the home screen, as 'snakeai' alone does."""
    from snakeai.live.home import Home
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.home.screen import HomeScreen

    open_window(Home(), WindowOptions(window, screenshot), force, HomeScreen)
