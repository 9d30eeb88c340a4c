"""The terminal: messages, progress bars, and commands that are safe to paste into any shell."""

import contextlib
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import click

from snakeai.language import _

if TYPE_CHECKING:
    from snakeai.storage.save_target import SaveTarget

PLAIN_ON_WINDOWS = re.compile(r"--[a-z-]+|[\w./\\][\w./\\:-]*")
ACTIVE_IN_DOUBLE_QUOTES = re.compile('[%$`"“”„]')  # cmd acts on the first, PowerShell on the rest
SINGLE_QUOTE = re.compile("['\u2018-\u201b]")  # PowerShell takes curly quotes for straight ones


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


def pasteable(words: list[str]) -> list[str]:
    """One line, or one for each Windows shell if no spelling is safe in both."""
    if sys.platform != "win32":
        return [shlex.join(words)]
    return for_windows(words)


def for_windows(words: list[str]) -> list[str]:
    in_cmd = " ".join(map(_for_cmd, words))
    if not any(map(ACTIVE_IN_DOUBLE_QUOTES.search, words)):
        return [in_cmd]
    in_powershell = " ".join(map(_for_powershell, words))
    return ["In cmd:", f"  {in_cmd}", "In PowerShell:", f"  {in_powershell}"]


def _for_cmd(word: str) -> str:
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    # cmd expands %OS% even in quotes, but not %"OS"%. A backslash before a quote must be doubled.
    parts = (re.sub(r"(\\+)$", r"\1\1", part) for part in word.split("%"))
    return "%".join(f'"{part}"' for part in parts)


def _for_powershell(word: str) -> str:
    if PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    return "'" + SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
