import functools
from collections.abc import Callable
from pathlib import Path
from typing import Self

from snakeai.api import own_senses
from snakeai.api.arguments import MOVE_NUMBERS, FileName, seed_from
from snakeai.api.game import GameView
from snakeai.api.own_senses import OwnSenses, SensesFunction
from snakeai.compiler import compiled, native
from snakeai.errors import SnakeError
from snakeai.files import write_text
from snakeai.learning import table as learning
from snakeai.learning.dice import Dice
from snakeai.learning.settings import adjust
from snakeai.learning.table_file import MAX_VALUE, as_text, restore
from snakeai.moves import NAMES
from snakeai.record import Record
from snakeai.snake.board import Board
from snakeai.snake.brain import Brain, brain_from, empty_brain, read_table
from snakeai.snake.engine import native_for
from snakeai.snake.original import protect_original
from snakeai.snake.rules import ALL_BUT_REVERSE, Game, allowed_moves, has_future
from snakeai.snake.senses import senses_named
from snakeai.snake.senses.base import Senses

GAME_OVER, NO_STATE = "game over", -1  # after a death or a win, nothing more can be earned


class Table:
    """A Q-table. `senses` is a level's name, or your own function from a game to a state.

    States are names such as "food=up heading=left". Moves are "up", "down", "left" and "right".
    """

    def __init__(
        self,
        senses: str | SensesFunction = "classic",
        *,
        alpha: float | None = None,
        gamma: float | None = None,
        epsilon: float | None = None,
        seed: int | None = None,
    ) -> None:
        level = senses_named(senses) if isinstance(senses, str) else own_senses.own_senses(senses)
        self._dice = Dice()
        self._dice.state = seed_from(seed)
        self._adopt(empty_brain(level))
        self.adjust(alpha=alpha, gamma=gamma, epsilon=epsilon)

    @classmethod
    def load(
        cls, path: FileName, senses: SensesFunction | None = None, *, seed: int | None = None
    ) -> Self:
        """Open a saved table. One that learned with your own senses needs that function again."""
        table, saved = cls(senses or "classic", seed=seed), read_table(Path(path))
        level = table._brain.senses
        if isinstance(level, OwnSenses) != (saved.senses == own_senses.NAME):
            advice = "Leave out senses" if senses else "Pass its function as senses"
            raise SnakeError(f"{path} is a table for {saved.senses} senses. {advice}")
        if isinstance(level, OwnSenses):
            table._adopt(Brain(level, restore(saved, level.state_for, level.settings, Path(path))))
        else:
            table._adopt(brain_from(saved, Path(path)))
        return table

    def _adopt(self, brain: Brain) -> None:
        self._brain, self._table = brain, brain.table
        self._names, self._numbers = brain.senses.states, brain.senses.state_numbers
        self._notes = brain.senses.notes()

    def save(self, path: FileName) -> None:
        protect_original(Path(path))
        write_text(Path(path), as_text(self._brain.snapshot()))

    def adjust(
        self,
        *,
        alpha: float | None = None,
        gamma: float | None = None,
        epsilon: float | None = None,
    ) -> None:
        """Fix some of the settings, each from 0 to 1. The others keep to their schedule."""
        adjust(self._table, alpha, gamma, epsilon)

    @property
    def senses(self) -> str:
        return self._brain.senses.name

    @property
    def moves_trained(self) -> int:
        return self._table.moves

    @property
    def states(self) -> list[str]:
        """The states that it has learned something about."""
        return list(self._brain.snapshot().table)

    def sense(self, game: GameView) -> str:
        """The state that the game is in. After a death or a win that is "game over"."""
        senses = self._brain.senses
        if isinstance(senses, OwnSenses):
            state = senses.sense(game) if has_future(game._state) else NO_STATE
        else:
            state = _compile_sense(senses)(game._board, game._state, self._notes)
        return GAME_OVER if state == NO_STATE else self._names[state]

    def values(self, state: str) -> dict[str, float]:
        if state == GAME_OVER:
            return dict.fromkeys(NAMES, 0.0)
        return dict(zip(NAMES, self._table.values[self._number(state)].tolist(), strict=True))

    def choose(self, state: str, game: GameView, *, explore: bool = True) -> str:
        """An epsilon-greedy move, never the reverse. With `explore=False`, always the best."""
        number = self._number(state)
        return NAMES[native(_choose)(self._table, number, game._state, explore, self._dice)]

    def update(self, state: str, move: str, reward: float, next_state: str) -> None:
        """The Q-learning update, for one move that led from `state` to `next_state`."""
        if not abs(reward) < MAX_VALUE:
            raise SnakeError(f"the reward is {reward}, but it must be a finite number")
        following = NO_STATE if next_state == GAME_OVER else self._number(next_state)
        native(_update)(self._table, self._number(state), MOVE_NUMBERS[move], reward, following)

    def _number(self, state: str) -> int:
        try:
            return self._numbers[state]
        except KeyError:
            raise SnakeError(f"{state!r} is not a state to move from. Use sense(game)") from None


@functools.cache
def _compile_sense(senses: Senses) -> Callable[[Board, Game, Record], int]:
    read = senses.read

    def sense(board: Board, game: Game, notes: Record) -> int:
        return read(board, game, notes) if has_future(game) else NO_STATE

    return native_for(senses, sense)


@compiled
def _choose(table: learning.Table, state: int, game: Game, explore: bool, dice: Dice) -> int:
    return learning.choose(table, state, allowed_moves(game), table.epsilon * explore, dice)[0]


@compiled
def _update(table: learning.Table, state: int, move: int, reward: float, next_state: int) -> None:
    best_next = 0.0
    if next_state != NO_STATE:
        best_next = learning.best_value(table, next_state, ALL_BUT_REVERSE[move])
    learning.update(table, state, move, reward, best_next)
