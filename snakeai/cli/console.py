"""The terminal: messages, progress bars, commands that are safe to paste into any shell, and
streams that may close at any time."""

import contextlib
import errno
import io
import re
import shlex
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TextIO

import click

from snakeai.errors import SnakeError
from snakeai.language import _

if TYPE_CHECKING:
    from snakeai.storage.save_target import SaveTarget

PLAIN_ON_WINDOWS = re.compile(r"--[a-z-]+|[\w./\\][\w./\\:-]*")
ACTIVE_IN_DOUBLE_QUOTES = re.compile('[%$`"“”„]')  # cmd acts on the first, PowerShell on the rest
SINGLE_QUOTE = re.compile("['\u2018-\u201b]")  # PowerShell takes curly quotes for straight ones
READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
LINES_IN_A_BOX = 25
ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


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


def guard_streams() -> None:
    sys.stdout = Guarded(sys.stdout, holds_results=True)
    sys.stderr = Guarded(sys.stderr, holds_results=False)


def show_unseen_errors() -> None:
    """A Windows program that was double-clicked has no console, so they go in a message box."""
    if sys.platform == "win32" and sys.__stderr__ is None:
        import ctypes

        last_lines = sys.stderr.getvalue().splitlines()[-LINES_IN_A_BOX:]
        message = "\n".join(last_lines).removeprefix("snakeai: ")
        ctypes.windll.user32.MessageBoxW(None, message, "Snake AI", ERROR_IN_FRONT)


class Guarded:
    """Drops what nobody is left to read, because saving must never depend on printing.

    Only results that were meant for a pipe or a file stop the command when they cannot be written.
    """

    def __init__(self, stream: TextIO | None, holds_results: bool) -> None:
        self._stream = stream or io.StringIO()  # None if it was closed before the program began
        self._must_arrive = holds_results and not self._stream.isatty()
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console can print every name

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            if self._must_arrive and text:
                if error.errno in READER_HAS_GONE:  # click ends the command quietly on this
                    raise BrokenPipeError(errno.EPIPE, error.strerror) from None
                cause = str(error.strerror).lower()
                raise SnakeError(f"cannot write the output: {cause}. Send it elsewhere") from None
        return len(text)

    def flush(self) -> None:
        """Every write has done so already."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
