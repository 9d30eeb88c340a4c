"""Scoring a table or a bot."""

import contextlib
from os import PathLike

from snakeai.api.table import Table
from snakeai.errors import SnakeError
from snakeai.experiments import evaluation
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.snake.learner import Learner
from snakeai.snake.recording import recording
from snakeai.storage.files import check_destination
from snakeai.usercode.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.usercode.bot import BotPlayer
from snakeai.usercode.callbacks import Function

Player = Table | FileName | Function  # a table, a table's file, or a bot


def evaluate(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Results:
    """Score a table or a bot. A table always takes its best move, and learns nothing."""
    learner, games, seed = learner_of(table), whole("games", games, 1), seed_from(seed)
    place = Setup(**place_from(board, wrap, level, legend)).board(learner)
    with contextlib.ExitStack() as on_exit:
        write = None
        if record is not None:
            check_destination(as_path(record), force=True)
            write = on_exit.enter_context(recording(as_path(record), force=True))
        return evaluation.evaluate(place, learner, games, seed, record=write, keep_scores=True)


def learner_of(player: Player) -> Learner:
    if callable(player):
        return BotPlayer(player)
    if not isinstance(player, Table | str | PathLike):
        raise SnakeError(f"{player!r:.40} is not a table, a table's file or a bot")
    return (player if isinstance(player, Table) else Table.load(player))._learner
