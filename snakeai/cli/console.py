"""Messages and progress bars. Neither can fail, because `streams` guards standard error."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import click

from snakeai.cli.quoting import pasteable
from snakeai.language import _

if TYPE_CHECKING:
    from snakeai.storage.save_target import SaveTarget


def tell(message: str) -> None:
    """Messages go to standard error, and leave standard output to results."""
    click.echo(message, file=sys.stderr)


def tell_how_to_resume(command: list[str], save_target: "SaveTarget") -> None:
    if not save_target.has_saved:
        return
    if save_target.notice:
        tell(save_target.notice)
    path = save_target.path
    tell(_("Saved {path}. To go on from there:").format(path=path))
    for line in pasteable(["snakeai", *command, "--load", str(path), "--save", str(path)]):
        tell(f"  {line}")


def tell_of_marks(teams: dict["SaveTarget", str]) -> None:
    for save_target, team in teams.items():
        if not team:
            tell_how_to_resume(["maze"], save_target)
        elif save_target.has_saved:
            tell(_("Saved the marks of {team} in {path}").format(team=team, path=save_target.path))


@contextlib.contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much more is done."""
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield bar.update
