"""Windows in which games can be opened, and the word on what those games saved."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from snakeai.cli import options
from snakeai.cli.console import tell, tell_how_to_resume, tell_of_marks
from snakeai.cli.outputs import check_outputs
from snakeai.language import _

if TYPE_CHECKING:
    from snakeai.live.home import Home
    from snakeai.ui.app import App, WindowOptions
    from snakeai.ui.home.navigation import Navigation
    from snakeai.ui.screen import Screen


def open_window(
    home: "Home", view: "WindowOptions", force: bool, first: Callable[["Navigation"], "Screen"]
) -> None:
    from snakeai.ui.app import App
    from snakeai.ui.home.navigation import Navigation

    check_outputs(view.screenshot, force=force, spare=[])
    with opening_dropped_files(view, home) as view, App(_("Snake AI"), view) as app:
        app.run(first(Navigation(app, home)))


@contextlib.contextmanager
def opening_dropped_files(
    view: "WindowOptions", home: "Home | None" = None
) -> Iterator["WindowOptions"]:
    """Afterwards, it tells of all that was saved by the games that `home` opened."""

    def open_file(app: "App", path: Path) -> None:
        from snakeai.live.home import Home
        from snakeai.ui.home.navigation import Navigation

        nonlocal home
        home = home or Home()
        Navigation(app, home).open_file(path)

    try:
        yield dataclasses.replace(view, on_drop=open_file)
    finally:
        if home:
            _tell_what_was_saved(home)


def _tell_what_was_saved(home: "Home") -> None:
    for setup, save_targets in home.table_save_targets:
        board = options.as_words(setup.size, setup.wrap, setup.level, setup.legend)
        for save_target in save_targets:
            tell_how_to_resume(["start", "--learn", *board], save_target)
    for teams in home.mark_save_targets:
        tell_of_marks(teams)
    for problem in {scores.problem for scores in home.scores} - {""}:
        tell(problem)
