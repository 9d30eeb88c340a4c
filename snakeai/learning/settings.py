"""The numbers that steer learning, and their schedule."""

from typing import Annotated

import msgspec

from snakeai.errors import SnakeError
from snakeai.learning.table import Table, follow_schedule

Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Settings(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """See `Table`. Alpha and epsilon are first values, and stay so if they have no final one."""

    alpha: Fraction
    gamma: Fraction
    epsilon: Fraction
    final_alpha: Fraction | None = None
    final_epsilon: Fraction | None = None
    half_life: Annotated[int, msgspec.Meta(ge=1, le=10**15)] = 1_000_000


def new_table(settings: Settings, moves: int = 0) -> Table:
    """A table of zeros that is `moves` moves into its schedule."""
    table = Table()
    adjust(table, settings.alpha, settings.gamma, settings.epsilon)
    if settings.final_alpha is not None:
        table.final_alpha = settings.final_alpha
    if settings.final_epsilon is not None:
        table.final_epsilon = settings.final_epsilon
    table.half_life, table.moves = settings.half_life, moves
    follow_schedule(table)
    return table


def settings_of(table: Table) -> Settings:
    return Settings(
        table.first_alpha,
        table.gamma,
        table.first_epsilon,
        final_alpha=None if table.final_alpha == table.first_alpha else table.final_alpha,
        final_epsilon=None if table.final_epsilon == table.first_epsilon else table.final_epsilon,
        half_life=table.half_life,
    )


def adjust(
    table: Table,
    alpha: float | None = None,
    gamma: float | None = None,
    epsilon: float | None = None,
) -> None:
    """Set the given numbers. One that the user sets stays where it was put: it stops decaying."""
    for name, value in (("alpha", alpha), ("gamma", gamma), ("epsilon", epsilon)):
        if value is not None and not 0 <= value <= 1:
            raise SnakeError(f"{name} is {value}, but it must be from 0 to 1")
    if alpha is not None:
        table.alpha = table.first_alpha = table.final_alpha = alpha
    if gamma is not None:
        table.gamma = gamma
    if epsilon is not None:
        table.epsilon = table.first_epsilon = table.final_epsilon = epsilon
