"""Reading and writing users' files: a clear line when it fails, and never half a file."""

import contextlib
import itertools
import json
import os
import secrets
import shutil
import stat
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar

import msgspec

from snakeai.errors import SnakeError
from snakeai.language import N_, _

MEGABYTE = 1_000_000
RENAME_PAUSES = (0, 0.01, 0.03, 0.06, 0.1, 0.3)  # seconds
DRAFT_PREFIX = ".snakeai-draft-"  # of the hidden files that saves are first written to
GRACE_SECONDS = 60  # a draft is unlocked for an instant when it is made, and before it is renamed
CANNOT = {
    "read": N_("cannot read {path}: {cause}. Check the path, or try another"),
    "write": N_("cannot write {path}: {cause}. Check the path, or try another"),
}
Shape = TypeVar("Shape")


@contextlib.contextmanager
def explaining(verb: str, path: Path) -> Iterator[None]:
    """Turn the system's complaints about a file into one line."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise SnakeError(_(CANNOT[verb]).format(path=path, cause=cause)) from None
    except UnicodeDecodeError:
        fault = _("{path} is not Unicode text. Save it as UTF-8")
        raise SnakeError(fault.format(path=path)) from None


def read_text(path: Path, limit: int, errors: str = "strict") -> str:
    """The text of a file of at most `limit` bytes, in UTF-8 or UTF-16, with or without a BOM."""
    with explaining("read", path):
        if path.is_dir():  # Windows would say only "permission denied"
            raise SnakeError(_("{path} is a directory. Name a file").format(path=path))
        with path.open("rb") as file:
            # A pipe or a device has no size, so the read is bounded too.
            is_too_big = path.stat().st_size > limit or len(data := file.read(limit + 1)) > limit
        if is_too_big:
            fault = _("{path} is over the limit of {size:g} MB for such a file")
            raise SnakeError(fault.format(path=path, size=limit / MEGABYTE))
        text = data.decode(json.detect_encoding(data), errors)
    if not text.strip():
        raise SnakeError(_("{path} is empty. Choose another file").format(path=path))
    return text


def parse_json(text: str, where: str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            [(key, _times)] = Counter(key for key, _value in pairs).most_common(1)
            fault = _("{path} gives {key!r} twice. Remove one")
            raise SnakeError(fault.format(path=where, key=key[:80]))
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, " if "\n" in text.strip() else ""
        cause = f"{error.msg.lower().removesuffix(' at')} at {place}column {error.colno}"
        fault = _(
            "{path} is cut short or is not JSON: {cause}. Mend it there, or choose another file"
        )
        raise SnakeError(fault.format(path=where, cause=cause)) from None
    except (RecursionError, ValueError):
        fault = _("{path} nests too deeply or holds an endless number")
        raise SnakeError(fault.format(path=where)) from None


def convert(document: Any, shape: type[Shape], where: str) -> Shape:
    """Check parsed JSON against a shape, naming the field at fault."""
    try:
        return msgspec.convert(document, shape)
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        fault = str(error)[:200].replace(" - at `$.", " in `").replace("`", "'")
        advice = _("{path}: {fault}. Mend it, or choose another file")
        raise SnakeError(advice.format(path=where, fault=fault)) from None


def check_destination(path: Path, force: bool) -> None:
    """Refuse, before any work is done, a file that could not or should not be written."""
    with explaining("write", path):
        with contextlib.suppress(FileNotFoundError):
            if not stat.S_ISREG(path.stat().st_mode):
                raise SnakeError(f"{path} is a folder or a device. Name a file")
            if not force:
                raise SnakeError(f"{path} already exists. Choose another name, or add --force")
            path.open("ab").close()
        # Not with tempfile, which on Windows retries a forbidden folder two billion times.
        probe = _new_draft(_target(path).parent)
        probe.touch()
        probe.unlink()


def is_same_file(first: Path, second: Path) -> bool:
    """Whether two names lead to one file, or will once it is written."""
    first, second = _target(first), _target(second)
    with contextlib.suppress(OSError):
        return first.samefile(second)
    try:
        if not first.parent.samefile(second.parent):
            return False
        # Only the disk knows whether it tells Run.json from run.json, so try the names on it.
        draft = _new_draft(first.parent)
        probe, twin = (Path(f"{draft}{path.name}") for path in (first, second))
        probe.touch()
        is_one_name = twin.exists()
        probe.unlink()
        return is_one_name
    except OSError:
        return str(first).casefold() == str(second).casefold()


def make_folder(folder: Path) -> Path:
    """For the program's own folders, which are not there until something is saved in them."""
    with explaining("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def numbered(path: Path, gap: str = "-") -> Iterator[Path]:
    """Names to try until one is free: mine.json, mine-2.json, mine-3.json and so on."""
    yield path
    for number in itertools.count(2):
        yield path.with_stem(f"{path.stem}{gap}{number}")


def newest_first(paths: Iterable[Path]) -> list[Path]:
    """Those of them that are there."""
    times = {}
    for path in paths:
        with contextlib.suppress(OSError, ValueError):
            times[path] = path.stat().st_mtime
    return sorted(times, key=times.__getitem__, reverse=True)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a file that takes the place of `path` only once it is whole and on the disk."""
    target = _target(path)
    draft = _new_draft(target.parent)
    try:
        with explaining("write", path):
            _clear_abandoned(target.parent)
            with _writing(draft) as file:
                yield file
            if os.name == "posix" and target.exists():
                shutil.copymode(target, draft)
            if not _rename_patiently(draft, target):
                fault = _(
                    "cannot write {path}: it is open in another program, or is protected. "
                    "Close it there, or choose another name"
                )
                raise SnakeError(fault.format(path=path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def _target(path: Path) -> Path:
    """Files are written through a link, not over it. `Path.resolve` would raise on a loop."""
    return Path(os.path.realpath(path))


def _rename_patiently(draft: Path, target: Path) -> bool:
    """Windows refuses while either is open, as it often is for a moment in a virus scanner."""
    for pause in RENAME_PAUSES:
        time.sleep(pause)
        with contextlib.suppress(PermissionError):
            draft.replace(target)
            return True
    return False


def _new_draft(folder: Path) -> Path:
    return folder / f"{DRAFT_PREFIX}{secrets.token_hex(4)}.tmp"


@contextlib.contextmanager
def _writing(draft: Path) -> Iterator[IO[bytes]]:
    """The draft is locked meanwhile, and is on the disk afterwards."""
    with draft.open("xb") as file:
        with contextlib.suppress(OSError):  # on a disk with no locks, no draft is ever cleared
            _lock(file)
        yield file
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            os.utime(draft)  # however long the writing took, the grace starts now


def _clear_abandoned(folder: Path) -> None:
    """The system drops a process's locks however it dies, so an old, unlocked draft is litter."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*.tmp"):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > GRACE_SECONDS:
                with draft.open("r+b") as file:
                    _lock(file)
                draft.unlink()


def _lock(file: IO[bytes]) -> None:
    """Raises OSError if it is locked already. Windows needs none: it deletes no open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
