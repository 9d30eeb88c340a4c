"""The hidden files that saves are written to, and the clearing of those that a crash left."""

import contextlib
import os
import secrets
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

PREFIX = ".snakeai-draft-"
GRACE_SECONDS = 60  # a draft is unlocked for an instant when it is made, and before it is renamed


def new_draft(folder: Path) -> Path:
    return folder / f"{PREFIX}{secrets.token_hex(4)}.tmp"


@contextlib.contextmanager
def writing(draft: Path) -> Iterator[IO[bytes]]:
    """The draft is locked meanwhile, and is on the disk afterwards."""
    with draft.open("xb") as file:
        with contextlib.suppress(OSError):  # on a disk with no locks, no draft is ever cleared
            _lock(file)
        yield file
        file.flush()
        os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            os.utime(draft)  # however long the writing took, the grace starts now


def clear_abandoned(folder: Path) -> None:
    """The system drops a process's locks however it dies, so an old, unlocked draft is litter."""
    for draft in folder.glob(f"{PREFIX}*.tmp"):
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
