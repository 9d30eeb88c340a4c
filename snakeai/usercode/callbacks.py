"""Users' own senses and rewards: plain Python functions, which the loop calls back."""

import copy
import math
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from snakeai.api.game import GameView
from snakeai.arguments import checked_number
from snakeai.jit.record import Callback, call
from snakeai.language import N_
from snakeai.learning.settings import Settings
from snakeai.learning.table import STRANGER
from snakeai.snake import rewards
from snakeai.snake.board import Board
from snakeai.snake.presets import Drill, Preset
from snakeai.snake.rewards import Judge, Reward, Rewards
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import CUSTOM, Reader, Senses
from snakeai.usercode.states import OwnStates

Function = Callable[[GameView], Any]
SETTINGS = Settings(0.15, 0.9, 0.05, final_alpha=0.002, final_epsilon=0.005, half_life=40_000)


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


class IfPicklable:
    """Unpickles as its function. A table can play without it, so one that cannot be pickled, such
    as a lambda, is left behind, as it is by a table file."""

    def __init__(self, function: object) -> None:
        self.function = function

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            return pickle.loads, (pickle.dumps(self.function),)
        except (pickle.PicklingError, AttributeError, TypeError):
            return type(None), ()

    def __deepcopy__(self, memo: dict[int, Any]) -> object:
        return copy.deepcopy(self.function, memo)


class OwnReader(Reader):
    function: Callback

    def read(self, board: Board, game: SnakeGame) -> int:
        return int(call(self.function, ()))


@dataclass(frozen=True, eq=False)
class OwnSenses(Senses):
    """Its states are not known in advance: each gets the next free row when it is first met."""

    function: Function
    own: OwnStates

    @property
    def state_numbers(self) -> dict[str, int]:
        return self.own.rows

    def facts(self, state: int) -> dict[str, str]:
        return {}

    def new_reader(self, board: Board, game: SnakeGame, learning: bool) -> Reader:
        view, function, own = GameView(board, game), self.function, self.own
        seen = own.seen

        def read_and_add() -> int:
            value = function(view)
            try:
                if type(value) is tuple:  # the commonest kind, spared two calls
                    return seen[value]
            except (KeyError, TypeError):
                pass
            return own.row_of(value)

        def only_read() -> int:
            row = own.find(function(view))
            return STRANGER if row is None else row

        return OwnReader(state_count=STRANGER + 1, function=read_and_add if learning else only_read)


def own_preset(function: Function, own: OwnStates | None = None) -> Preset:
    own = OwnStates() if own is None else own
    senses = OwnSenses(CUSTOM, own.names, OwnReader, function, own)
    return Preset(senses, name_of(function), rewards.CLASSIC, SETTINGS, Drill(400_000))


class OwnJudge(Judge):
    function: Callback

    def price(self, game: SnakeGame) -> float:
        return call(self.function, ())


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnRewards(Rewards):
    function: Function

    def new_judge(self, board: Board, game: SnakeGame) -> Judge:
        view, function = GameView(board, game), self.function
        return OwnJudge(function=lambda: checked_number("the reward", function(view)))


def own_rewards(function: Function) -> OwnRewards:
    reasons = [Reward(math.nan, reason) for reason in (N_("Died"), N_("Ate the food"), N_("Moved"))]
    return OwnRewards(CUSTOM, OwnJudge, reasons, function=function)
