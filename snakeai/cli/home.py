from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume
from snakeai.cli.outputs import check_outputs

if TYPE_CHECKING:
    from snakeai.runs.home import Home
    from snakeai.ui.app import Screen, WindowOptions
    from snakeai.ui.home.doors import Doors

named_speed = click.option(
    "--speed",
    type=click.Choice(["slow", "normal", "fast"], case_sensitive=False),
    help="6, 8 or 12 moves a second.  [default: as last chosen in the window]",
)


@click.command()
@options.window
@options.screenshot
@options.force
def home(window: tuple[int, int] | None, screenshot: Path | None, force: bool) -> None:
    """Open the home screen, as 'snakeai' alone does."""
    from snakeai.runs.home import Home
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.home.screen import HomeScreen

    open_window(Home(), WindowOptions(window, screenshot), force, HomeScreen)


def open_window(
    home: "Home", view: "WindowOptions", force: bool, first: Callable[["Doors"], "Screen"]
) -> None:
    """Runs the window until it closes, then tells of all that was saved in it."""
    from snakeai.language import _
    from snakeai.ui.app import App
    from snakeai.ui.home.doors import Doors

    check_outputs(view.screenshot, force=force, spare=[])
    try:
        with App(_("Snake AI"), view) as app:
            app.run(first(Doors(app, home)))
    finally:
        _tell_what_was_saved(home)


def _tell_what_was_saved(home: "Home") -> None:
    for setup, shelf in home.shelves:
        board = options.as_words(setup.size, setup.wrap, setup.level)
        for slot in shelf.all_slots:
            tell_how_to_resume(["start", "--learn", *board], slot.keeper)
    for keeper in (each.keeper for game in home.mazes for each in game.expeditions):
        if keeper.has_saved:
            tell(f"Saved {keeper.path}. To go on from there, choose it on the home screen.")
    for problem in {scores.problem for scores in home.scores} - {""}:
        tell(problem)
