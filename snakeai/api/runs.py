"""Training, scoring and watching, in one call each."""

import sys
from pathlib import Path

from snakeai.api.arguments import FileName, Size, board_from, seed_from, whole
from snakeai.api.own_senses import SensesFunction
from snakeai.api.table import Table
from snakeai.runs import evaluation, training
from snakeai.runs.session import Session
from snakeai.runs.shelf import Shelf, Slot


def train(
    senses: str | SensesFunction | Table = "classic",
    steps: int | None = None,
    *,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    alpha: float | None = None,
    gamma: float | None = None,
    epsilon: float | None = None,
    seed: int | None = None,
) -> Table:
    """Train a new table for some senses, or go on training a table that you have."""
    table = senses if isinstance(senses, Table) else Table(senses, seed=seed)
    table.adjust(alpha=alpha, gamma=gamma, epsilon=epsilon)
    moves = table._brain.senses.training_moves if steps is None else whole("steps", steps, 0)
    session = Session(board_from(board, wrap, level), table._brain, seed_from(seed), learning=True)
    training.train(session, moves)
    return table


def evaluate(
    table: Table | FileName,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    seed: int | None = None,
) -> evaluation.Results:
    """Score a table: always its best move, and no learning."""
    table = _opened(table)
    cores = 1 if table._own_senses else None  # Python runs on one
    place, games = board_from(board, wrap, level), whole("games", games, 1)
    return evaluation.evaluate(place, table._brain, games, seed_from(seed), cores)


def watch(
    table: Table | FileName,
    *,
    learn: bool = False,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    seed: int | None = None,
    speed: int | None = None,
    ticks: int | None = None,
    screenshot: FileName | None = None,
) -> None:
    """Open the window on a table, and return when it closes. New learning is saved, as ever."""
    from snakeai.ui.app import WindowOptions
    from snakeai.ui.snake.launch import play_snake

    options = WindowOptions(
        screenshot=None if screenshot is None else Path(screenshot),
        speed=None if speed is None else whole("speed", speed, 1, 2000),
        ticks=None if ticks is None else whole("ticks", ticks, 0),
    )
    slot = Slot(_opened(table)._brain, learn)
    shelf = Shelf(slot, announce=lambda path: print(f"Saved {path}", file=sys.stderr))
    play_snake(options, board_from(board, wrap, level), shelf, seed_from(seed))
    if shelf.failure:
        raise shelf.failure


def _opened(table: Table | FileName) -> Table:
    return table if isinstance(table, Table) else Table.load(table)
