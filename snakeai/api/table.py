"""A table for a student's own code to read, change and teach."""

import math
from collections.abc import Callable
from typing import Any, Self

from snakeai.api import calls
from snakeai.api.calls import NO_STATE
from snakeai.errors import SnakeError
from snakeai.folders import as_path
from snakeai.jit.compiler import native
from snakeai.jit.dice import Dice
from snakeai.learning.exploring import Policy
from snakeai.learning.table import set_value
from snakeai.limits import MAX_REWARD
from snakeai.moves import ALL_MOVES, MOVES, NAMES
from snakeai.runs.arguments import MOVE_NUMBERS, FileName, seed_from, whole
from snakeai.runs.game import GameView
from snakeai.runs.learner import Learner
from snakeai.runs.own import Function, OwnSenses, checked_reward
from snakeai.runs.setup import Setup
from snakeai.snake.rules import ALL_BUT_REVERSE
from snakeai.storage.files import write_text
from snakeai.storage.original import protect_original
from snakeai.storage.table_file import as_text

GAME_OVER = "game over"  # after a death or a win, nothing more can be earned
ALLOWED_BY_HEADING: list[int] = ALL_BUT_REVERSE.tolist()


def _setting(name: str) -> Any:
    """An attribute that gives a setting as it stands now, and fixes it when it is set."""

    def read(table: "Table") -> Any:
        learner = table._learner
        if name == "alpha" and learner.table.own_alpha:
            return learner.table.own_alpha.function
        return getattr(learner.table, name, getattr(learner.settings, name))

    return property(read, lambda table, value: table.adjust(**{name: value}))


class Table:
    """A Q-table. `senses` is a level's name, or your own function from a game to a state.

    States are names such as "food=up heading=left". Moves are "up", "down", "left" and "right".
    """

    __slots__ = (  # so that a misspelt setting is an error
        *("_learner", "_seed", "_dice", "_rows", "_names", "_allowed"),
        *("_game", "_read", "_choose", "_learn"),
    )
    _choose: Callable[..., int]
    _learn: Callable[..., None]

    alpha, gamma, epsilon = _setting("alpha"), _setting("gamma"), _setting("epsilon")
    method, lambda_, planning = _setting("method"), _setting("lambda_"), _setting("planning")
    explore, temperature, initial = (
        _setting("explore"),
        _setting("temperature"),
        _setting("initial"),
    )

    def __init__(
        self,
        senses: str | Function = "classic",
        *,
        rewards: str | Function | None = None,
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        self._adopt(Setup(senses, rewards, settings).learner(), seed_from(seed))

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
        table = cls.__new__(cls)
        table._adopt(Setup(senses, rewards, load=as_path(path)).learner(), seed_from(seed))
        return table

    def _adopt(self, learner: Learner, seed: int) -> None:
        senses = learner.senses
        self._learner, self._seed, self._dice = learner, seed, Dice(bits=seed)
        self._names, self._rows = senses.states, senses.state_numbers
        self._allowed = AllowedMoves(learner)
        self._game: GameView | None = None
        self._rebind()

    def _rebind(self) -> None:
        """Each call is compiled on first use, so that a table that is only read starts at once."""
        learner = self._learner

        def choose(*arguments: Any) -> int:
            self._choose = native(calls.choose, learner.table, Policy(), self._dice, keep_gil=True)
            return self._choose(*arguments)

        def learn(*arguments: Any) -> None:
            if self._game:
                learner.settle_on(self._game._board)
            learner.require_own_alpha()
            self._learn = native(calls.learn, learner.table, learner.method, keep_gil=True)
            self._learn(*arguments)

        self._choose, self._learn = choose, learn

    def save(self, path: FileName) -> None:
        protect_original(as_path(path))
        write_text(as_path(path), as_text(self._learner.snapshot()))

    def adjust(self, **settings: Any) -> None:
        """Fix some of the settings. The others keep to their schedule."""
        self._learner.adjust(**settings)
        self._rebind()

    @property
    def senses(self) -> str:
        return self._learner.senses.name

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
        values, allowed = self._learner.table.values[row].tolist(), self._allowed.ever(row)
        return {NAMES[move]: values[move] if allowed >> move & 1 else -math.inf for move in MOVES}

    def set_value(self, state: str, move: str, value: float) -> None:
        set_value(self._learner.table, self._row(state), MOVE_NUMBERS[move], checked_reward(value))

    def visits(self, state: str, move: str | None = None) -> int:
        """How many moves it has learned from in that state, or how many of them were that move."""
        table, row = self._learner.table, self._row(state)
        return int(table.visits[row] if move is None else table.tries[row, MOVE_NUMBERS[move]])

    def set_visits(self, state: str, move: str, count: int) -> None:
        table, row, count = self._learner.table, self._row(state), whole("count", count, 0)
        table.visits[row] = max(0, table.visits[row] + count - self.visits(state, move))
        table.tries[row, MOVE_NUMBERS[move]] = count
        table.allowed[row] |= self._allowed.ever(row)

    def sense(self, game: GameView) -> str:
        """The state that the game is in. After a death or a win that is "game over"."""
        if game is not self._game:
            self._look_at(game)
        row = self._read()
        return GAME_OVER if row == NO_STATE else self._names[row]

    def choose(self, state: str, game: GameView, explore: bool = True) -> str:
        """The next move, never the reverse. With `explore=False`, always the best."""
        try:
            row = self._rows[state]
        except KeyError:
            raise _unknown(state) from None
        return NAMES[self._choose(row, game._heading[0], explore)]

    def update(self, state: str, move: str, reward: float, next_state: str) -> None:
        """Learn, by the table's method, from one move that led from `state` to `next_state`."""
        if not abs(reward) < MAX_REWARD:
            checked_reward(reward)
        try:
            row, next_row = self._rows[state], self._rows.get(next_state, NO_STATE)
        except KeyError:
            raise _unknown(state) from None
        if next_row == NO_STATE and next_state != GAME_OVER:
            raise _unknown(next_state)
        allowed = self._allowed
        self._learn(row, allowed[row], MOVE_NUMBERS[move], reward, next_row, allowed[next_row])

    def _row(self, state: str) -> int:
        if state not in self._rows:
            raise _unknown(state)
        return self._rows[state]

    def _look_at(self, game: GameView) -> None:
        senses, board, position = self._learner.senses, game._board, game._state
        self._game, allowed, heading = game, self._allowed, game._heading
        self._rebind()

        def read_own() -> int:
            assert isinstance(senses, OwnSenses)
            if game.ending not in (None, "starved"):
                return NO_STATE
            row = senses.own.row_of(senses.function(game))
            allowed[row] = ALLOWED_BY_HEADING[heading[0]]
            return row

        self._read: Callable[[], int] = read_own
        if not isinstance(senses, OwnSenses):
            reader = senses.new_reader(board, position, learning=True)
            self._read = native(calls.read, reader, board, position, keep_gil=True)

    def __repr__(self) -> str:
        counts = f"{len(self.states):,} states, {self.moves_trained:,} moves trained"
        return f"<Table of {self.senses} senses, by {self.method}: {counts}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._learner, self._seed, self._dice.bits)


class AllowedMoves(dict[int, int]):
    """By row. A level's state names its heading. Own senses may not, so theirs are the moves of the
    game that was last sensed in that state."""

    def __init__(self, learner: Learner) -> None:
        self.learner = learner

    def __missing__(self, row: int) -> int:
        self[row] = ALL_MOVES if row == NO_STATE else self.ever(row)
        return self[row]

    def ever(self, row: int) -> int:
        if heading := self.learner.senses.facts(row).get("heading"):
            return ALLOWED_BY_HEADING[MOVE_NUMBERS[heading]]
        table = self.learner.table
        if table.visits[row] and not table.allowed[row]:  # format 1 did not note them
            return sum(1 << move for move in MOVES if table.values[row, move]) or ALL_MOVES
        return int(table.allowed[row] | self.get(row, 0)) or ALL_MOVES


def _unpickled(learner: Learner, seed: int, dice_bits: int) -> Table:
    table = Table.__new__(Table)
    table._adopt(learner, seed)
    table._dice.bits = dice_bits
    return table


def _unknown(state: object) -> SnakeError:
    return SnakeError(f"{state!r} is not a state to move from. Get one from sense(game)")
