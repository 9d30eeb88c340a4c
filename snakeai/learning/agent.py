"""An agent: a table, with the method and the settings by which it learns."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.record import Ints
from snakeai.learning.methods import METHODS
from snakeai.learning.methods.base import Method
from snakeai.learning.settings import DECAYING, Settings, adjusted
from snakeai.learning.table import QTable, follow_schedule


class Agent:
    methods: Mapping[str, type[Method]] = METHODS

    def __init__(self, settings: Settings) -> None:
        self.table, self.has_forgotten = QTable(), False
        self.settings, self.method = settings, Method()
        if settings.initial:
            self.table.values.fill(settings.initial)
        self.use_settings(settings)

    def adjust(self, **changes: Any) -> None:
        """Change some settings. None leaves one alone, and alpha may be a function of visits."""
        changes = {name: value for name, value in changes.items() if value is not None}
        sets_alpha, own_alpha = "alpha" in changes, None
        if callable(changes.get("alpha")):
            own_alpha = OwnAlpha(changes.pop("alpha"))
        self.use_settings(adjusted(self.settings, changes))
        if sets_alpha:
            self.table.own_alpha = own_alpha

    def use_settings(self, settings: Settings) -> None:
        table = self.table
        if not isinstance(settings.method, str) or settings.method not in self.methods:
            raise SnakeError(
                f"there is no method called {settings.method!r:.40}. Use {', '.join(self.methods)}"
            )
        if type(self.method) is not self.methods[settings.method]:
            self.method = self.methods[settings.method]()
        if settings.initial != self.settings.initial:
            untried = (table.values == self.settings.initial) & (table.tries == 0)
            table.values[untried] = settings.initial
        self.settings = settings
        table.gamma, table.softmax = settings.gamma, settings.explore == "softmax"
        table.lambda_, table.planning = settings.lambda_, settings.planning
        table.schedule.half_life = settings.half_life
        for name in DECAYING:
            decay, final = getattr(table.schedule, name), getattr(settings, f"final_{name}")
            decay.first = getattr(settings, name)
            decay.final = decay.first if final is None else final
        follow_schedule(table)

    def forget(self) -> None:
        """Empty the table, and start its schedule again."""
        table, self.has_forgotten = self.table, True
        table.values.fill(self.settings.initial)
        table.tries[:] = table.visits[:] = table.moves = 0
        if table.own_alpha:
            table.waiting[:] = 0
        self.method = type(self.method)()
        follow_schedule(table)

    def known_states(self, state_count: int) -> Ints:
        """The states whose rows hold anything."""
        changed = (self.table.values[:state_count] != self.settings.initial).any(axis=1)
        return np.flatnonzero(changed | (self.table.visits[:state_count] > 0))


class OwnAlpha:
    """A user's step size. `visits` counts this move in this state, this time included."""

    def __init__(self, function: Callable[[int], Any]) -> None:
        self.function = function

    def __call__(self, visits: int) -> float:
        alpha = self.function(visits)
        if not isinstance(alpha, float | int | np.number) or not 0 <= alpha <= 1:
            raise SnakeError(f"alpha({visits}) is {alpha!r:.40}, but it must be from 0 to 1")
        return float(alpha)
