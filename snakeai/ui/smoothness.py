"""Keeps Python's own housekeeping from holding up a frame."""

import contextlib
import gc
import sys
from collections.abc import Iterator

# Drawing lets other threads in many times a frame. One that saves or compiles must soon hand back.
THREAD_TURN_SECONDS = 0.001
# A frame's strokes alone must not set off the garbage collector, nor a round of it grow long.
GARBAGE_THRESHOLDS = (4000, 3, 3)
OLDEST_GENERATION = 2


@contextlib.contextmanager
def short_pauses() -> Iterator[None]:
    usual_turn, usual_thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    gc.callbacks.append(_set_survivors_aside)
    try:
        yield
    finally:
        gc.callbacks.remove(_set_survivors_aside)
        gc.unfreeze()
        gc.set_threshold(*usual_thresholds)
        sys.setswitchinterval(usual_turn)


def _set_survivors_aside(phase: str, details: dict[str, int]) -> None:
    """Or the garbage collector would go through all of numba each time, for 0.1 to 0.2 s."""
    if phase == "stop" and details["generation"] == OLDEST_GENERATION:
        gc.freeze()
