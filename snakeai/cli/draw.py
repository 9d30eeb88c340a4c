from functools import partial
from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.outputs import check_outputs
from snakeai.cli.window import open_window


@click.command()
@click.argument("file", type=options.FILE, required=False)
@options.legend
@options.window
@options.screenshot
@options.force
def draw(
    file: Path | None,
    legend: str | None,
    window: tuple[int, int] | None,
    screenshot: Path | None,
    force: bool,
) -> None:
    """Draw a cave for the maze, or a level for the snake. FILE may be new."""
    from snakeai.live.drawing import Drawing, kind_of
    from snakeai.storage.files import check_destination
    from snakeai.storage.maps import names_a_map
    from snakeai.ui.home.navigation import Navigation

    check_outputs(screenshot, force=force, spare=[file])
    if file and names_a_map(file):
        open_window(Drawing.of(kind_of(str(file), legend), str(file), legend), window, screenshot)
    elif legend:
        raise click.UsageError("--legend goes with a FILE that holds a map.")
    else:
        if file:
            check_destination(file, force=True)
        open_window(partial(Navigation.drawings, new_file=file), window, screenshot)
