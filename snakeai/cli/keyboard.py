"""Keys for the maze's text mode, from a terminal or a pipe."""

import io
import json
import re
import sys
from collections.abc import Iterator

import click

from snakeai.errors import SnakeError
from snakeai.moves import ARROWS

ARROW_CODES = {
    prefix + code: arrow
    for prefixes, codes in (
        (("\x1b[", "\x1bO"), "ABDC"),
        (("\xe0", "\x00"), "HPKM"),
    )  # Unix, Windows
    for prefix in prefixes
    for code, arrow in zip(codes, ARROWS, strict=True)
}
KEY = re.compile("|".join([*map(re.escape, ARROW_CODES), r"\x1b\[[\d;]*.", "."]), re.DOTALL)


def read_keys(known: str) -> Iterator[str]:
    """A terminal's stray keys are ignored. A pipe's are refused, lest a script be misread."""
    if sys.stdin.isatty():
        yield from (key for key in _from_terminal() if key in known)
        return
    pipe = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    lines = io.TextIOWrapper(pipe, json.detect_encoding(pipe.peek()), errors="replace")
    for number, line in enumerate(lines, start=1):
        for key in _split(line.replace(",", "").rstrip("\n")):
            if key not in known:
                raise SnakeError(f"line {number} of the input: {key!r} is not a key. Use w a s d")
            yield key


def _from_terminal() -> Iterator[str]:
    try:
        while (typed := click.getchar()) not in ("", "\x1b"):
            yield from _split(typed)
    except EOFError:
        return


def _split(typed: str) -> list[str]:
    return [ARROW_CODES.get(key, key.lower()) for key in KEY.findall(typed)]
