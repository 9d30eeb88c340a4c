"""A table for a student's own code to read, change and teach."""

import copy
import math
from collections.abc import Callable
from functools import partial
from typing import Any, Self
from weakref import WeakKeyDictionary

import msgspec
import numpy as np

from snakeai.api.bound_game import BoundGame
from snakeai.api.game import AnyRewards, GameView, bound_game_of
from snakeai.arguments import MOVE_NUMBERS, FileName, checked_number, move_number, seed_from, whole
from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.jit.compiler import compiled, native
from snakeai.jit.dice import Dice
from snakeai.jit.record import Ints, array
from snakeai.learning import loop
from snakeai.learning.exploring import Policy
from snakeai.learning.methods.base import Method, Step
from snakeai.learning.table import QTable, set_value
from snakeai.limits import MAX_REWARD, MAX_STATES
from snakeai.moves import ALL_MOVES, MOVES, NAMES
from snakeai.readable import html_table
from snakeai.snake.learner import Learner
from snakeai.snake.presets import PRESETS, preset_named
from snakeai.snake.rules import ALL_BUT_REVERSE
from snakeai.snake.senses.base import Reader
from snakeai.snake.senses.mix import HEADING, BlockSenses
from snakeai.storage.files import write_bytes
from snakeai.storage.table_file import Identity, as_bytes
from snakeai.storage.tables import protect_original
from snakeai.usercode.callbacks import Function, OwnSenses
from snakeai.usercode.learner import put_together, rewards_from, taken_apart

GAME_OVER = "game over"  # after a death or a win, nothing more can be earned
NO_ROW = MAX_STATES  # for that state
NO_GAME: Any = object()  # not None, which a user might pass by mistake
STATES_SHOWN = 20
SHORTEST_REAL_GAME = 8  # of those that are cut short: fewer moves were a turn, not a game
ALLOWED = ALL_BUT_REVERSE.tolist()


def _setting(name: str) -> Any:
    """An attribute that gives a setting as it stands now, and fixes it when it is set."""

    def read(table: "Table") -> Any:
        learner = table._learner
        if name == "alpha" and learner.table.own_alpha:
            return learner.table.own_alpha.function
        return getattr(learner.table, name, getattr(learner.settings, name))

    return property(read, lambda table, value: table.adjust(**{name: value}))


def _label(name: str, must_be: str) -> Any:
    """An attribute for a part of the snake's identity, which its file keeps."""

    def write(table: "Table", text: str) -> None:
        parts = msgspec.structs.asdict(table._learner.identity or Identity()) | {name: text}
        try:
            identity = msgspec.convert(parts, Identity)
        except (msgspec.ValidationError, UnicodeError):
            identity = None
        if identity is None or not text.isprintable():
            raise SnakeError(f"{name} is {text!r:.70}, but it must be {must_be}")
        table._learner.identity = None if identity == Identity() else identity

    return property(lambda table: getattr(table._learner.identity, name, ""), write)


class Table:
    """A Q-table. `senses` is a preset's name, blocks such as "food+danger", or your own function
    from a game to a state.

    States are names such as "food=up heading=left". Moves are "up", "down", "left" and "right".
    """

    __slots__ = (  # so that a misspelt setting is an error
        *("_learner", "_seed", "_has_rewards", "_names", "_rows", "_hand", "_readers", "_order"),
        *("_game", "_heading", "_read", "_choose", "_learn"),
    )
    _game: GameView  # the last that it looked at, which `_heading` and `_read` are for
    _read: Callable[[], int]
    _choose: Callable[..., int]
    _learn: Callable[..., bool]

    name = _label("name", "one line of at most 60 characters")
    author = _label("author", "one line of at most 60 characters")
    colour = _label("colour", 'like "#ff8800"')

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
        rewards: AnyRewards | None = None,
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        self._adopt(Setup(senses, rewards, settings).learner(), seed, rewards is not None)

    @classmethod
    def load(
        cls,
        path: FileName,
        senses: str | Function | None = None,
        *,
        rewards: AnyRewards | None = None,
        seed: int | None = None,
    ) -> Self:
        """Open a saved table. One that learned with your own senses needs that function again."""
        table, learner = cls.__new__(cls), Setup(senses, rewards, load=as_path(path)).learner()
        table._adopt(learner, seed, rewards is not None)
        return table

    def grown(self, senses: str) -> Self:
        """A new table with more blocks, which starts from what this one knows."""
        table = type(self).__new__(type(self))
        table._adopt(self._learner.grown(preset_named(senses)), self._seed, False)
        return table

    def _adopt(self, learner: Learner, seed: int | None, has_rewards: bool) -> None:
        """If the table `has_rewards`, they are paid by a game that has none of its own."""
        self._learner, self._seed, senses = learner, seed_from(seed), learner.senses
        is_plain_preset = senses.name in PRESETS and learner.rewards is learner.preset.rewards
        self._has_rewards = has_rewards or not is_plain_preset
        self._names, self._rows = senses.states, senses.state_numbers
        self._hand = HandPolicy()
        self._hand.dice.bits = self._seed
        if isinstance(senses, BlockSenses):
            headings = senses.states_without(senses.blocks.keys() - {HEADING})
            self._hand.allowed[: len(headings)] = ALL_BUT_REVERSE[headings]
        self._readers: WeakKeyDictionary[BoundGame, Callable[[], int]] = WeakKeyDictionary()
        self._order = OrderCheck(lambda: self._game is not NO_GAME and self._game.moves == 1)
        self._game, self._choose, self._learn = NO_GAME, self._first_choose, self._first_learn

    # A loop written by hand makes these three calls at every move, so they look up little, and
    # check with `try`. They are compiled on first use, so a table that is only read starts at once.

    def sense(self, game: GameView) -> str:
        """The state that the game is in. After a death or a win that is "game over"."""
        if game is not self._game:
            self._turn_to(game)
        if game.over and not bound_game_of(game).has_future():
            return GAME_OVER
        read = self._read
        return self._names[read()]

    def choose(self, state: str, game: GameView, explore: bool = True) -> str:
        """The next move, never the reverse. With `explore=False`, always the best."""
        if game is not self._game:
            self._turn_to(game)
        choose = self._choose
        try:
            return NAMES[choose(self._rows[state], self._heading[0], explore)]
        except (KeyError, TypeError):
            return NAMES[choose(self._row(state), self._heading[0], explore)]

    def update(self, state: str, move: str, reward: float, next_state: str) -> None:
        """Learn, by the table's method, from one move that led from `state` to `next_state`."""
        rows, learn = self._rows, self._learn
        try:
            row, number, next_row = rows[state], MOVE_NUMBERS[move], rows[next_state]
        except (KeyError, TypeError):
            row, number = self._row(state), move_number(move)
            next_row = NO_ROW if str(next_state) == GAME_OVER else self._row(next_state)
        if type(reward) is not float or not learn(row, number, reward, next_row):
            learn(row, number, checked_number("the reward", reward), next_row)

    def _row(self, state: object) -> int:
        if not isinstance(state, str) or state not in self._rows:
            fault = f"{state!r:.200} is not a state to move from. Get one from sense(game)"
            raise SnakeError(fault) from None
        return self._rows[state]

    def _turn_to(self, game: GameView) -> None:
        learner, senses, bound = self._learner, self._learner.senses, bound_game_of(game)
        if self._has_rewards and not (bound.has_own_rewards or learner.lacks_own_rewards):
            bound.pay_by(learner.rewards)
        self._game, self._heading = game, bound.heading
        if isinstance(senses, OwnSenses):
            self._read = self._own_reading(senses, game)
            if bound.board is not learner.home:
                self._learn = self._first_learn  # which moves its home, if it does learn here
        elif read := self._readers.get(bound):
            self._read = read
        else:
            reader = senses.new_reader(bound.board, bound.game, True)
            read = native(Reader.look, reader, bound.board, bound.game, keep_gil=True)
            self._read = self._readers[bound] = read

    def _own_reading(self, senses: OwnSenses, game: GameView) -> Callable[[], int]:
        """Own senses need not name the heading, so the moves that a state allows are noted."""
        function, row_of, heading = senses.function, senses.own.row_of, self._heading
        allowed = self._learner.table.allowed.data

        def read() -> int:
            row = row_of(function(game))
            allowed[row] |= ALLOWED[heading[0]]
            return row

        return read

    def _first_choose(self, *arguments: Any) -> int:
        self._choose = native(choose_move, self._learner.table, self._hand, keep_gil=True)
        return self._choose(*arguments)

    def _first_learn(self, *arguments: Any) -> bool:
        learner, method = self._learner, self._learner.method
        learner.require_own_alpha()
        self._settle()
        learn = native(learn_step, learner.table, method, self._hand, keep_gil=True)
        self._learn = partial(self._order.follow, method, learn) if method.needs_order else learn
        return self._learn(*arguments)

    def _settle(self) -> None:
        """It is learning on the board that it last sensed."""
        if self._game is not NO_GAME:
            self._learner.settle_on(bound_game_of(self._game).board)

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
        """A preset's name, prices such as "food=1,death=-5", or your own function."""
        return self._learner.rewards.function or self._learner.rewards.name

    @rewards.setter
    def rewards(self, rewards: AnyRewards) -> None:
        self._learner.pay_by(rewards_from(rewards))
        self._has_rewards = True
        if self._game is not NO_GAME:
            self._turn_to(self._game)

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
        if self._hand.allowed[row]:
            return int(self._hand.allowed[row])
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
        return taken_apart(self._learner), self._seed, self._has_rewards, self._hand.dice.bits

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        parts, seed, has_rewards, dice_bits = state
        self._adopt(put_together(*parts), seed, has_rewards)
        self._hand.dice.bits = dice_bits

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


def learner_in(table: Table) -> Learner:
    """For the other calls. They may change its method, rewards or board, so it looks again."""
    table._game, table._learn = NO_GAME, table._first_learn
    return table._learner


def seed_of(table: Table) -> int:
    return table._seed


class HandPolicy(Policy):
    """For a loop written by hand: a policy, with what the learning loop would ask of its world."""

    dice: Dice
    allowed: Ints = array(np.uint8, NO_ROW + 1)  # by state, if the states name the heading


@compiled
def choose_move(table: QTable, hand: HandPolicy, state: int, heading: int, explore: bool) -> int:
    hand.learning = explore
    return hand.pick(table, state, ALL_BUT_REVERSE[heading], hand.dice)


@compiled
def learn_step(
    table: QTable,
    method: Method,
    hand: HandPolicy,
    state: int,
    move: int,
    reward: float,
    next_state: int,
) -> bool:
    """Gives whether the reward was sound. If it was not, nothing is learned."""
    if not abs(reward) < MAX_REWARD:
        return False
    ended = next_state == NO_ROW
    next_allowed = hand.allowed[next_state] or ALL_BUT_REVERSE[move]
    step = Step(state, move, reward, 0 if ended else next_state, next_allowed, ended)
    loop.learn(table, method, step, hand.allowed[state], ended)
    return True


class OrderCheck:
    """A method that links each step to the last takes any other for the start of a new game. Steps
    from games that take turns would all be such starts, and it would silently be Q-learning."""

    def __init__(self, game_has_just_begun: Callable[[], bool]) -> None:
        self.game_has_just_begun = game_has_just_begun
        self.end, self.length = NO_ROW, 0  # of the path so far
        self.left_off: set[int] = set()  # the ends of the latest short paths

    def follow(
        self,
        method: Method,
        learn: Callable[..., bool],
        row: int,
        move: int,
        reward: float,
        to: int,
    ) -> bool:
        is_new_path = row != self.end
        goes_back = is_new_path and self.end != NO_ROW and row in self.left_off
        if goes_back and not self.game_has_just_begun():
            raise SnakeError(
                f"{method.name} learns from one game's moves in order, and this step goes back to "
                "an earlier game. Finish one game first, or use q-learning or dyna-q"
            )
        if not learn(row, move, reward, to):
            return False
        if is_new_path:
            self.left_off.add(self.end)
            self.length = 0
        self.end, self.length = to, self.length + 1
        if self.length == SHORTEST_REAL_GAME:
            self.left_off.clear()
        return True
