"""Opens the window for any command, and afterwards tells what was saved in it."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume, tell_of_marks

if TYPE_CHECKING:
    from snakeai.live.home import Home
    from snakeai.ui.home.navigation import Destination


class Window(NamedTuple):
    size: tuple[int, int] | None
    screenshot: Path | None
    ticks: int | None


def window_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command gets --window, --screenshot and any --ticks as one `window`."""

    @options.window
    @options.screenshot
    @functools.wraps(command)
    def with_window(window: Any, screenshot: Any, ticks: Any = None, **others: Any) -> None:
        command(window=Window(window, screenshot, ticks), **others)

    return with_window


def open_window(first: "Destination", window: Window, home: "Home | None" = None) -> None:
    from snakeai.live.home import Home
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.home.navigation import run_window

    home = home or Home()
    try:
        run_window(first, WindowOptions(*window), home)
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
