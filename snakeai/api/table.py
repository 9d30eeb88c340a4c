"""A table for a student's own code to read, change and teach."""

import copy
import math
from typing import Any, Self

from snakeai.api.hand_loop import GAME_OVER, HandLoop
from snakeai.experiments.report import html_table
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.learning.table import set_value
from snakeai.moves import ALL_MOVES, MOVES, NAMES
from snakeai.snake.learner import Learner
from snakeai.snake.rules import ALL_BUT_REVERSE
from snakeai.storage.files import write_bytes
from snakeai.storage.original import protect_original
from snakeai.storage.table_file import as_bytes
from snakeai.usercode.arguments import FileName, move_number, seed_from, whole
from snakeai.usercode.callbacks import Function, checked_number
from snakeai.usercode.learner import put_together, rewards_from, taken_apart

STATES_SHOWN = 20


def _setting(name: str) -> Any:
    """An attribute that gives a setting as it stands now, and fixes it when it is set."""

    def read(table: "Table") -> Any:
        learner = table._learner
        if name == "alpha" and learner.table.own_alpha:
            return learner.table.own_alpha.function
        return getattr(learner.table, name, getattr(learner.settings, name))

    return property(read, lambda table, value: table.adjust(**{name: value}))


class Table(HandLoop):
    """A Q-table. `senses` is a level's name, or your own function from a game to a state.

    States are names such as "food=up heading=left". Moves are "up", "down", "left" and "right".
    """

    __slots__ = ("_seed",)

    method = _setting("method")
    alpha = _setting("alpha")
    gamma = _setting("gamma")
    lambda_ = _setting("lambda_")
    planning = _setting("planning")
    explore = _setting("explore")
    epsilon = _setting("epsilon")
    temperature = _setting("temperature")
    initial = _setting("initial")

    def __init__(
        self,
        senses: str | Function = "classic",
        *,
        rewards: str | Function | None = None,
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        self._adopt(Setup(senses, rewards, settings).learner(), seed, rewards is not None)

    @classmethod
    def load(
        cls,
        path: FileName,
        senses: Function | None = None,
        *,
        rewards: str | Function | None = None,
        seed: int | None = None,
    ) -> Self:
        """Open a saved table. One that learned with your own senses needs that function again."""
        table, learner = cls.__new__(cls), Setup(senses, rewards, load=as_path(path)).learner()
        has_rewards = rewards is not None or learner.rewards is not learner.preset.rewards
        table._adopt(learner, seed, has_rewards)
        return table

    def _adopt(self, learner: Learner, seed: int | None, has_rewards: bool) -> None:
        self._seed = seed_from(seed)
        self._take(learner, self._seed, has_rewards)

    def save(self, path: FileName) -> None:
        protect_original(as_path(path))
        write_bytes(as_path(path), as_bytes(self._learner.snapshot()))

    def adjust(self, **settings: Any) -> None:
        """Fix some of the settings. The others keep to their schedule."""
        method = self._learner.method
        self._learner.adjust(**settings)
        if self._learner.method is not method:
            self._learn = self._first_learn

    @property
    def senses(self) -> str:
        return self._learner.senses.name

    @property
    def rewards(self) -> str | Function:
        """A level's name, or your own function."""
        return self._learner.rewards.function or self._learner.rewards.name

    @rewards.setter
    def rewards(self, rewards: str | Function) -> None:
        self._learner.pay_by(rewards_from(rewards))
        self._has_rewards = True
        if self._sensed:
            self._sensed._offer(self._learner.rewards)

    @property
    def moves_trained(self) -> int:
        return self._learner.table.moves

    @property
    def states(self) -> list[str]:
        """The states that it has learned something about."""
        return sorted(self._names[row] for row in self._learner.known_states(len(self._names)))

    def values(self, state: str) -> dict[str, float]:
        """By move. The reverse is worth minus infinity, so that it is never the best."""
        if state == GAME_OVER:
            return dict.fromkeys(NAMES, 0.0)
        row = self._row(state)
        values, allowed = self._learner.table.values[row].tolist(), self._allowed(row)
        return {NAMES[move]: values[move] if allowed >> move & 1 else -math.inf for move in MOVES}

    def set_value(self, state: str, move: str, value: float) -> None:
        row, number = self._row(state), move_number(move)
        if value != -math.inf or self._allowed(row) >> number & 1:  # as `values` gave the reverse
            set_value(self._learner.table, row, number, checked_number("the value", value))
            self._settle()

    def visits(self, state: str, move: str | None = None) -> int:
        """How many moves it has learned from in that state, or how many of them were that move."""
        table, row = self._learner.table, self._row(state)
        return int(table.visits[row] if move is None else table.tries[row, move_number(move)])

    def set_visits(self, state: str, move: str, count: int) -> None:
        table, row, count = self._learner.table, self._row(state), whole("count", count, 0)
        table.allowed[row] |= self._allowed(row)
        table.visits[row] = max(0, table.visits[row] + count - self.visits(state, move))
        table.tries[row, move_number(move)] = count

    def _allowed(self, row: int) -> int:
        """The moves that can be made in that state, with any heading that it has come with."""
        table = self._learner.table
        if self._hand.states_name_heading:
            return int(ALL_BUT_REVERSE[self._hand.heading[row]])
        allowed = int(table.allowed[row])
        if table.visits[row] > table.tries[row].sum():  # format 1 did not note the moves
            allowed |= sum(1 << move for move in MOVES if table.values[row, move])
        return allowed or ALL_MOVES

    def __repr__(self) -> str:
        return f"<{self._title()}>"

    def _title(self) -> str:
        counts = f"{len(self.states):,} states, {self.moves_trained:,} moves trained"
        return f"Table of {self.senses} senses, by {self.method}: {counts}"

    def _repr_html_(self) -> str:
        states = sorted(self.states, key=self.visits, reverse=True)
        rows = [["state", *NAMES, "best", "visits"]]
        for state in states[:STATES_SHOWN]:
            values = self.values(state)
            cells = ["-" if value == -math.inf else f"{value:z.2f}" for value in values.values()]
            best = " or ".join(move for move in NAMES if values[move] == max(values.values()))
            rows.append([state, *cells, best, f"{self.visits(state):,}"])
        cut = f". The {STATES_SHOWN} most visited" * (len(states) > STATES_SHOWN)
        return html_table(self._title() + cut, rows)

    def __getstate__(self) -> tuple[Any, ...]:
        headings = bytes(self._hand.heading[: len(self._names)])
        own_headings = b"" if self._hand.states_name_heading else headings
        parts = taken_apart(self._learner)
        return parts, self._seed, self._has_rewards, self._hand.dice.bits, own_headings

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        parts, seed, has_rewards, dice_bits, own_headings = state
        self._adopt(put_together(*parts), seed, has_rewards)
        self._hand.dice.bits = dice_bits
        self._hand.heading[: len(own_headings)] = [*own_headings]

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
