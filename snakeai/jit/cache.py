"""Keeps machine code between runs. numba does the saving, but checks nothing: a damaged file can
crash the process, and a change to a function in another file goes unnoticed."""

import contextlib
import functools
import hashlib
import re
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from snakeai.folders import cache_folder

Code = TypeVar("Code")
COMPILED_PACKAGES = ("jit", "learning", "snake", "maze")


def cached(name: str, build: Callable[[Path | None], Code]) -> Code:
    """Gives `build` a folder to load from or save in, which is either sound or empty."""
    try:
        folder = _folder_for_this_version() / name
        if _is_sound(folder):
            _seal(folder)  # numba hangs or goes elsewhere if it cannot write, so find out first
            code = build(folder)
            _seal(folder)
            return code
        draft = folder.with_name(f"draft-{secrets.token_hex(4)}")  # others may be compiling too
        draft.mkdir(parents=True)
        code = build(draft)
    except OSError:  # a read-only home or a full disk costs start-up time, nothing more
        return build(None)
    with contextlib.suppress(OSError):
        _seal(draft)
        _remove(folder)
        draft.rename(folder)
    _remove(draft)
    return code


def _checksum(folder: Path) -> str:
    files = sorted(folder.rglob("*.nb?"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


def _is_sound(folder: Path) -> bool:
    return (folder / _checksum(folder)).exists()


def _seal(folder: Path) -> None:
    (folder / _checksum(folder)).write_bytes(b"")


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


@functools.cache
def _folder_for_this_version() -> Path:
    """Named by a hash of the sources. Those of other versions are removed."""
    package = Path(__file__).parents[1]
    sources = [
        source
        for path in sorted(package.rglob("*.py"))
        if _may_reach_machine_code(path.relative_to(package), source := path.read_bytes())
    ]
    version = hashlib.sha256(b"".join(sources)).hexdigest()[:16]
    for other in cache_folder().glob("*"):
        if other.name != version and re.fullmatch("[0-9a-f]{16}", other.name):
            _remove(other)
    return cache_folder() / version


def _may_reach_machine_code(path: Path, source: bytes) -> bool:
    is_shared_by_all = len(path.parts) == 1
    is_core = is_shared_by_all or path.parts[0] in COMPILED_PACKAGES
    return is_core or b"@compiled" in source or b"Callback" in source
