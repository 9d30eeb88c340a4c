"""Opens the window for any command, and afterwards tells what was saved in it."""

from pathlib import Path
from typing import TYPE_CHECKING

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume, tell_of_marks

if TYPE_CHECKING:
    from snakeai.live.home import Home
    from snakeai.ui.home.navigation import Destination


def open_window(
    first: "Destination",
    size: tuple[int, int] | None,
    screenshot: Path | None,
    ticks: int | None = None,
    home: "Home | None" = None,
) -> None:
    from snakeai.live.home import Home
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.home.navigation import run_window

    home = home or Home()
    try:
        run_window(first, WindowOptions(size, screenshot, ticks), home)
    finally:
        for setup, save_targets in home.table_save_targets:
            board = options.as_words(setup.size, setup.wrap, setup.level, setup.legend)
            for save_target in save_targets:
                tell_how_to_resume(["start", "--learn", *board], save_target)
        for teams in home.mark_save_targets:
            tell_of_marks(teams)
        for file in home.drawn:
            if file.has_saved:
                tell(file.whereabouts)
        for problem in {scores.problem for scores in home.scores} - {""}:
            tell(problem)
