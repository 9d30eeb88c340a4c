import contextlib
import linecache
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path


class SnakeError(Exception):
    """Something the user can put right. The message is one line: the cause, and what to do."""


class BotError(SnakeError):
    """Its message goes on with a picture of the position."""

    def __init__(self, message: str, position: str = "") -> None:
        super().__init__(f"{message}:\n{position}" if position else message)


@contextlib.contextmanager
def blaming(where: object) -> Iterator[None]:
    """Any `SnakeError` from in here begins by naming the file or the entry that is at fault."""
    try:
        yield
    except SnakeError as error:
        raise SnakeError(f"{where}: {error}") from None


def fault_at(file: str, number: int, fault: str) -> str:
    """For a slip in code: it names the place, and quotes the line."""
    line = linecache.getline(file, number).strip()
    return f"{Path(file).name}, line {number}: {fault}" + f" in `{line}`" * bool(line)


def require_extra(module: str, extra: str, option: str) -> None:
    if find_spec(module) is None:
        raise SnakeError(
            f'{option} needs an extra. In the project\'s folder, run: pip install ".[{extra}]"'
        )
