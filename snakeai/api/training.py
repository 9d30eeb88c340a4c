"""Training, in one call."""

from typing import Any

from snakeai.api.game import AnyRewards
from snakeai.api.table import Table, learner_in, seed_of
from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.experiments.evaluation import repeatably
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import training_for
from snakeai.usercode.callbacks import Function


def train(
    senses: str | Function | Table = "classic",
    steps: int | None = None,
    *,
    rewards: AnyRewards | None = None,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    **settings: Any,
) -> Table:
    """Train a new table for some senses, or go on training a table that you have.

    A course starts afresh only on a table that came to it empty.
    """
    table = senses if isinstance(senses, Table) else Table(senses, seed=seed)
    steps = None if steps is None else whole("steps", steps, 0)
    seed = seed_of(table) if seed is None else seed_from(seed)
    setup, learner = Setup(**place_from(board, wrap, level, legend)), learner_in(table)
    place = setup.board(learner)
    table.adjust(**settings)
    if rewards is not None:
        table.rewards = rewards
    learner.guard_learning()
    with repeatably(learner, seed):
        training_for(learner, place, seed, steps, setup.names_a_board).finish()
    return table
