"""Reading and writing users' files: a clear line when it fails, and never half a file."""

import contextlib
import json
import os
import secrets
import shutil
import stat
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from snakeai.errors import SnakeError

MEGABYTE = 1_000_000


def shipped(name: str) -> Path:
    """The folder `assets` or `trained`: inside the package once installed, beside it in a clone."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


@contextlib.contextmanager
def explaining(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's complaints about a file into one line."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise SnakeError(f"cannot {verb} {path}: {cause}. Check the path, or try another") from None
    except UnicodeDecodeError:
        raise SnakeError(f"{path} is not Unicode text. Save it as UTF-8") from None


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, in UTF-8 or UTF-16, with or without a BOM."""
    with explaining("read", path), path.open("rb") as file:
        # A pipe or a device has no size, so the read is bounded too.
        if path.stat().st_size > limit or len(data := file.read(limit + 1)) > limit:
            raise SnakeError(f"{path} is over the limit of {limit / MEGABYTE:g} MB for such a file")
        text = data.decode(json.detect_encoding(data))
    if not text.strip():
        raise SnakeError(f"{path} is empty. Choose another file")
    return text


def parse_json(text: str, where: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise SnakeError(f"{where} gives {key[:80]!r} twice. Remove one")
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, " if "\n" in text.strip() else ""
        raise SnakeError(
            f"{where} is cut short or is not JSON: {error.msg.lower().removesuffix(' at')} at "
            f"{place}column {error.colno}. Mend it there, or choose another file"
        ) from None
    except (RecursionError, ValueError):
        raise SnakeError(f"{where} nests too deeply or holds an endless number") from None


def check_destination(path: Path, force: bool) -> None:
    """Refuse, before any work is done, a file that could not or should not be written."""
    with explaining("write", path):
        with contextlib.suppress(FileNotFoundError):
            if not stat.S_ISREG(path.stat().st_mode):
                raise SnakeError(f"{path} is a folder or a device. Name a file")
            if not force:
                raise SnakeError(f"{path} already exists. Choose another name, or add --force")
            path.open("ab").close()
        tempfile.TemporaryFile(dir=path.resolve().parent).close()


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a file that takes the place of `path` only once it is whole and on the disk."""
    target = path.resolve()  # write through a link, not over it
    draft = target.with_name(f".snakeai-{secrets.token_hex(4)}.tmp")
    try:
        with explaining("write", path):
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())
