"""Standard output and error, made safe against a terminal or a pipe that closes."""

import errno
import io
import sys
from typing import Any, TextIO

from snakeai.errors import SnakeError

READER_HAS_GONE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second
LINES_IN_A_BOX = 25
ERROR_IN_FRONT = 0x10 | 0x10000  # MB_ICONERROR and MB_SETFOREGROUND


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
