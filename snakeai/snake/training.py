"""Training with no window."""

from collections.abc import Iterator

from snakeai.snake.session import Session

REPORT_SECONDS = 0.05


def train(session: Session, moves: int) -> Iterator[int]:
    """Make `moves` moves, yielding how many more are done many times a second.

    The table is whole at every yield, so a caller may stop there and keep it.
    """
    while moves > 0:
        made = session.play_for(REPORT_SECONDS, moves)
        moves -= made
        yield made
