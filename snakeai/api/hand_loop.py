"""Sense, choose and update: the calls of a loop that a student writes by hand.

They run at every move, so they check with `try` and look up little. Each is compiled on first
use, so that a table that is only read starts at once.
"""

import functools
from collections.abc import Callable
from typing import Any

from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.moves import NAMES
from snakeai.snake.learner import Learner
from snakeai.snake.rules import ALL_BUT_REVERSE, PLAYING, STARVED
from snakeai.snake.senses.base import Senses
from snakeai.usercode import by_hand
from snakeai.usercode.arguments import MOVE_NUMBERS, move_number
from snakeai.usercode.by_hand import NO_STATE, Hand
from snakeai.usercode.callbacks import OwnSenses, checked_number
from snakeai.usercode.game_view import GameView

GAME_OVER = "game over"  # after a death or a win, nothing more can be earned


class HandLoop:
    __slots__ = (  # so that a misspelt setting is an error
        *("_learner", "_names", "_rows", "_hand", "_has_rewards"),
        *("_sensed", "_read", "_choose", "_learn"),
    )
    _sensed: GameView | None  # the last game
    _read: Callable[[], int]
    _choose: Callable[..., int]
    _learn: Callable[..., bool]

    def _take(self, learner: Learner, seed: int, has_rewards: bool) -> None:
        """If the table `has_rewards` that were chosen for it, games that it senses pay those."""
        self._learner, self._has_rewards = learner, has_rewards
        self._names, self._rows = learner.senses.states, learner.senses.state_numbers
        self._hand = Hand()
        self._hand.dice.bits = seed
        if not isinstance(learner.senses, OwnSenses):
            self._hand.states_name_heading = True
            self._hand.heading[: len(self._names)] = _headings(learner.senses)
        self._start_over()

    def sense(self, game: GameView) -> str:
        """The state that the game is in. After a death or a win that is "game over"."""
        if game is not self._sensed:
            self._turn_to(game)
        read = self._read
        row = read()
        return GAME_OVER if row == NO_STATE else self._names[row]

    def choose(self, state: str, game: GameView, explore: bool = True) -> str:
        """The next move, never the reverse. With `explore=False`, always the best."""
        if game is not self._sensed:
            self._turn_to(game)
        choose = self._choose
        try:
            return NAMES[choose(self._rows[state], explore)]
        except (KeyError, TypeError):
            return NAMES[choose(self._row(state), explore)]

    def update(self, state: str, move: str, reward: float, next_state: str) -> None:
        """Learn, by the table's method, from one move that led from `state` to `next_state`."""
        rows, learn = self._rows, self._learn
        try:
            row, number, next_row = rows[state], MOVE_NUMBERS[move], rows[next_state]
        except (KeyError, TypeError):
            row, number = self._row(state), move_number(move)
            next_row = NO_STATE if str(next_state) == GAME_OVER else self._row(next_state)
        if type(reward) is not float or not learn(row, number, reward, next_row):
            learn(row, number, checked_number("the reward", reward), next_row)

    def _row(self, state: object) -> int:
        if not isinstance(state, str) or state not in self._rows:
            raise SnakeError(
                f"{state!r:.200} is not a state to move from. Get one from sense(game)"
            ) from None
        return self._rows[state]

    def _first_learn(self, *arguments: Any) -> bool:
        learner = self._learner
        learner.require_own_alpha()
        self._settle()
        self._learn = native(
            by_hand.learn, learner.table, learner.method, self._hand, keep_gil=True
        )
        return self._learn(*arguments)

    def _settle(self) -> None:
        """It is learning on the board that it last sensed."""
        if self._sensed:
            self._learner.settle_on(self._sensed._board)

    def _start_over(self) -> None:
        """The method, the rewards or the home board may have changed."""
        self._sensed, self._learn = None, self._first_learn

    def _turn_to(self, game: GameView) -> None:
        """The game keeps the calls that are bound to it, so a loop can take turns with many."""
        if not isinstance(game, GameView):
            raise SnakeError(f"{game!r:.40} is not a game. Make one with snakeai.Game()")
        learner, rewards = self._learner, self._learner.rewards
        if self._has_rewards and not learner.lacks_own_rewards:
            game._offer(rewards)
        if not game._bound or game._bound[0] is not self._hand:
            choose = native(by_hand.choose, learner.table, self._hand, game._game, keep_gil=True)
            game._bound = self._hand, self._reading(game), choose
        self._sensed, (_, self._read, self._choose) = game, game._bound
        if game._board is not learner.home and isinstance(learner.senses, OwnSenses):
            self._learn = self._first_learn  # which moves its home, if it does learn here

    def _reading(self, game: GameView) -> Callable[[], int]:
        senses, parts = self._learner.senses, (game._board, game._game)
        if isinstance(senses, OwnSenses):
            return self._own_reading(senses, game)
        return native(by_hand.sense, senses.new_reader(*parts, True), *parts, keep_gil=True)

    def _own_reading(self, senses: OwnSenses, game: GameView) -> Callable[[], int]:
        """Own senses need not name the heading, so it is noted here."""
        function, row_of = senses.function, senses.own.row_of
        headings, allowed = self._hand.heading.data, self._learner.table.allowed.data
        allowed_by_heading = ALL_BUT_REVERSE.tolist()

        def read() -> int:
            if game._ending[0] not in (PLAYING, STARVED):
                return NO_STATE
            row = row_of(function(game))
            headings[row] = heading = game._heading[0]
            allowed[row] |= allowed_by_heading[heading]
            return row

        return read


@functools.cache
def _headings(senses: Senses) -> list[int]:
    return [MOVE_NUMBERS[senses.facts(state)["heading"]] for state in range(len(senses.states))]
