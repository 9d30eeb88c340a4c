"""Keys for the maze's text mode, from a terminal or a pipe."""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterator

import click

from snakeai.errors import SnakeError
from snakeai.moves import ARROWS
from snakeai.signals import ignore_hang_ups

# Two for Unix, and two for Windows.
CODES_BY_PREFIX = {"\x1b[": "ABDC", "\x1bO": "ABDC", "\xe0": "HPKM", "\x00": "HPKM"}
ARROW_CODES = {
    prefix + code: arrow
    for prefix, codes in CODES_BY_PREFIX.items()
    for code, arrow in zip(codes, ARROWS, strict=True)
}
KEY = re.compile("|".join([*map(re.escape, ARROW_CODES), r"\x1b\[[\d;]*.", "."]), re.DOTALL)


def read_keys(known: str) -> Iterator[str]:
    """A terminal's stray keys are ignored. A pipe's are refused, lest a script be misread."""
    if sys.stdin is None:
        return
    with contextlib.suppress(EOFError, OSError):  # Ctrl-D, or a terminal that has closed
        yield from _from_terminal(known) if _is_terminal() else _from_pipe(known)
    ignore_hang_ups()  # the game is over, and only saving is left


def _is_terminal() -> bool:
    # Windows calls NUL a terminal too, but Python opens it as a plain file.
    is_plain_file = isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)
    return sys.stdin.isatty() and not (sys.platform == "win32" and is_plain_file)


def _from_terminal(known: str) -> Iterator[str]:
    while (typed := click.getchar()) and typed != "\x1b":
        yield from (key for key in _split(typed) if key in known)


def _from_pipe(known: str) -> Iterator[str]:
    pipe = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    lines = io.TextIOWrapper(pipe, json.detect_encoding(pipe.peek()), errors="replace")
    for number, line in enumerate(lines, start=1):
        for key in _split(line.replace(",", "").rstrip("\n")):
            if key not in known:
                raise SnakeError(f"line {number} of the input: {key!r} is not a key. Use w a s d")
            yield key


def _split(typed: str) -> list[str]:
    return [ARROW_CODES.get(key, key.lower()) for key in KEY.findall(typed)]
