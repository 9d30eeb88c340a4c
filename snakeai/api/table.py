from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

from snakeai.api import calls, own_senses
from snakeai.api.arguments import MOVE_NUMBERS, FileName, seed_from
from snakeai.api.calls import NO_STATE
from snakeai.api.game import GameView
from snakeai.api.own_senses import OwnSenses, SensesFunction
from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.jit.dice import Dice
from snakeai.learning.settings import adjust
from snakeai.moves import NAMES
from snakeai.runs.brain import Brain, brain_from, empty_brain, read_table
from snakeai.snake.rules import has_future
from snakeai.snake.senses import senses_named
from snakeai.storage.files import write_text
from snakeai.storage.original import protect_original
from snakeai.storage.table_file import as_text, restore

GAME_OVER = "game over"  # after a death or a win, nothing more can be earned
MAX_REWARD = 1e50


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
        self._dice = Dice().memory
        self._dice["state"] = seed_from(seed)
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
        self._notes = brain.senses.notes().memory
        self._own_senses = brain.senses if isinstance(brain.senses, OwnSenses) else None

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
        if self._own_senses:
            state = self._own_senses.sense(game) if has_future(game._state) else NO_STATE
        else:
            state = self._sense(game._board.memory, game._state.memory, self._notes)
        return GAME_OVER if state == NO_STATE else self._names[state]

    def values(self, state: str) -> dict[str, float]:
        if state == GAME_OVER:
            return dict.fromkeys(NAMES, 0.0)
        if state not in self._numbers:
            raise _unknown(state)
        return dict(zip(NAMES, self._table.values[self._numbers[state]].tolist(), strict=True))

    def choose(self, state: str, game: GameView, explore: bool = True) -> str:
        """An epsilon-greedy move, never the reverse. With `explore=False`, always the best."""
        if (row := self._numbers.get(state)) is None:
            raise _unknown(state)
        return NAMES[self._choose(self._table.memory, row, game._state.memory, explore, self._dice)]

    def update(self, state: str, move: str, reward: float, next_state: str) -> None:
        """The Q-learning update, for one move that led from `state` to `next_state`."""
        if not abs(reward) < MAX_REWARD:
            raise SnakeError(f"the reward is {reward}, but its size must be under {MAX_REWARD:g}")
        try:
            row = self._numbers[state]
            next_row = NO_STATE if next_state == GAME_OVER else self._numbers[next_state]
        except KeyError as error:
            raise _unknown(error.args[0]) from None
        self._update(self._table.memory, row, MOVE_NUMBERS[move], reward, next_row)

    # Compiled on first use, so that a table that is only loaded and read starts at once.

    @cached_property
    def _sense(self) -> Callable[..., int]:
        return calls.compile_sense(self._brain.senses)

    @cached_property
    def _choose(self) -> Callable[..., int]:
        return native(calls.choose, keep_gil=True)

    @cached_property
    def _update(self) -> Callable[..., None]:
        return native(calls.update, keep_gil=True)


def _unknown(state: object) -> SnakeError:
    return SnakeError(f"{state!r} is not a state to move from. Get one from sense(game)")
