from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import open_window


@click.command()
@options.window
@options.screenshot
@options.force
def workshop(window: tuple[int, int] | None, screenshot: Path | None, force: bool) -> None:
    """Design a snake, train it, see why it fails, and do better. It needs no code."""
    from snakeai.ui.home.navigation import Navigation

    check_outputs(screenshot, force=force, spare=[])
    open_window(Navigation.workshop, window, screenshot)
