"""Training with no window."""

from collections.abc import Callable
from threading import Event

import numpy as np

from snakeai.runs.session import Session

REPORT_SECONDS = 0.05


def train(
    session: Session,
    moves: int,
    stop: Event | None = None,
    progress: Callable[[int], object] = lambda moves: None,
) -> None:
    """Make `moves` moves, or fewer if `stop` is set. Either way the table is whole."""
    while moves > 0 and not (stop and stop.is_set()):
        made = session.play_for(REPORT_SECONDS, moves)
        moves -= made
        progress(made)


def stretches(moves: int, count: int) -> list[int]:
    """Split training into at most `count` parts that grow longer, as most is learned early."""
    ends = np.geomspace(min(moves, 100), moves, count).round().astype(int).tolist()
    lengths: list[int] = np.diff([0, *sorted({*ends[:-1], moves})]).tolist()
    return lengths
