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
    from snakeai.runs.home import Home
    from snakeai.ui.app import App, WindowOptions
    from snakeai.ui.home.doors import Doors
    from snakeai.ui.screen import Screen


def open_window(
    home: "Home", view: "WindowOptions", force: bool, first: Callable[["Doors"], "Screen"]
) -> None:
    from snakeai.ui.app import App
    from snakeai.ui.home.doors import Doors

    check_outputs(view.screenshot, force=force, spare=[])
    with opening_dropped_files(view, home) as view, App(_("Snake AI"), view) as app:
        app.run(first(Doors(app, home)))


@contextlib.contextmanager
def opening_dropped_files(
    view: "WindowOptions", home: "Home | None" = None
) -> Iterator["WindowOptions"]:
    """Afterwards, it tells of all that was saved by the games that `home` opened."""

    def open_file(app: "App", path: Path) -> None:
        from snakeai.runs.home import Home
        from snakeai.ui.home.doors import Doors

        nonlocal home
        home = home or Home()
        Doors(app, home).open_file(path)

    try:
        yield dataclasses.replace(view, on_drop=open_file)
    finally:
        if home:
            _tell_what_was_saved(home)


def _tell_what_was_saved(home: "Home") -> None:
    for setup, keepers in home.table_keepers:
        board = options.as_words(setup.size, setup.wrap, setup.level)
        for keeper in keepers:
            tell_how_to_resume(["start", "--learn", *board], keeper)
    for teams in home.mark_keepers:
        tell_of_marks(teams)
    for problem in {scores.problem for scores in home.scores} - {""}:
        tell(problem)
