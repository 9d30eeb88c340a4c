"""Saves as the work goes on, because kill -9 and a closed Windows console give no warning."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator

from snakeai.errors import SnakeError
from snakeai.signals import stop_requests

SECONDS_BETWEEN_SAVES = 5.0


def save_all(saves: Iterable[Callable[[], object]]) -> None:
    """A failure is raised only after all else has been saved."""
    failures = []
    for save in saves:
        try:
            save()
        except SnakeError as error:
            failures.append(str(error))
    if failures:
        raise SnakeError(". ".join(failures))


@contextlib.contextmanager
def autosaving(save: Callable[[], object]) -> Iterator[None]:
    """Calls `save` every few seconds, and once more at the end, however the block ends.

    It runs on a thread of its own, so no frame waits for the disk and a loop that waits for a key
    is covered too. A table that is copied while it learns is still a sound table.
    """
    done = threading.Event()

    def save_until_done() -> None:
        while not done.wait(SECONDS_BETWEEN_SAVES):
            with contextlib.suppress(SnakeError):  # the last save will tell of it, if it lasts
                save()

    saver = threading.Thread(target=save_until_done, daemon=True)
    saver.start()
    try:
        yield
    finally:
        with stop_requests():  # a second Ctrl-C must not cut the last save short
            done.set()
            saver.join()
            save()
