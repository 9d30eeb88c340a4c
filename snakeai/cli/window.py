"""Opens the window for any command, and afterwards tells what was saved in it."""

import contextlib
import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume, tell_of_marks

if TYPE_CHECKING:
    from snakeai.live.home import Home
    from snakeai.ui.app import App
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


@contextlib.contextmanager
def empty_window(window: Window, home: "Home | None" = None) -> Iterator["App"]:
    """It loads no screen but those that are run in it, until a file is dropped on it."""
    from snakeai.ui.app import App

    def open_file(path: Path) -> None:
        from snakeai.live.home import Home
        from snakeai.ui.home.navigation import Navigation

        nonlocal home
        home = home or Home()
        Navigation(app, home).open_file(path)

    try:
        with App(*window) as app:
            app.on_drop = open_file
            yield app
    finally:
        if home:
            _tell_what_was_saved(home)


def open_window(first: "Destination", window: Window, home: "Home | None" = None) -> None:
    """On a screen from which there are ways to others."""
    from snakeai.live.home import Home
    from snakeai.ui.home.navigation import Navigation

    home = home or Home()
    with empty_window(window, home) as app:
        app.run(Navigation(app, home).screen_for(first))


def _tell_what_was_saved(home: "Home") -> None:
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
