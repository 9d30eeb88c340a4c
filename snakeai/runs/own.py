"""Users' own senses, rewards and bots: plain Python functions, which the loop calls back."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np

from snakeai.errors import BotError, SnakeError
from snakeai.jit.record import Callback, call
from snakeai.language import N_
from snakeai.learning.settings import Settings
from snakeai.learning.table import STRANGER
from snakeai.limits import MAX_REWARD
from snakeai.moves import NAMES
from snakeai.runs.game import GameView
from snakeai.runs.own_states import OwnStates
from snakeai.runs.presets import Preset
from snakeai.snake import rewards
from snakeai.snake.board import Board
from snakeai.snake.rewards import Judge, Reward, Rewards
from snakeai.snake.rules import Game, unless_reverse
from snakeai.snake.senses.base import Reader, Senses

CUSTOM = "custom"
Function = Callable[[GameView], Any]
SETTINGS = Settings(0.15, 0.9, 0.05, final_alpha=0.002, final_epsilon=0.005, half_life=40_000)


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__))


class OwnReader(Reader):
    function: Callback

    def read(self, board: Board, game: Game) -> int:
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

    def new_reader(self, board: Board, game: Game, learning: bool) -> Reader:
        view, function, own = GameView(board, game), self.function, self.own

        def read_and_add() -> int:
            return own.row_of(function(view))

        def only_read() -> int:
            row = own.find(function(view))
            return STRANGER if row is None else row

        return OwnReader(state_count=STRANGER + 1, function=read_and_add if learning else only_read)


def own_preset(function: Function, own: OwnStates | None = None) -> Preset:
    own = OwnStates() if own is None else own
    senses = OwnSenses(CUSTOM, own.names, OwnReader, function, own)
    return Preset(senses, name_of(function), rewards.CLASSIC, SETTINGS, training_moves=400_000)


class OwnJudge(Judge):
    function: Callback

    def price(self, game: Game) -> float:
        return call(self.function, ())


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnRewards(Rewards):
    function: Function | None  # None for a table that was opened without it

    def new_judge(self, board: Board, game: Game) -> Judge:
        view, function = GameView(board, game), self.function

        def pay() -> float:
            return checked_reward(function(view)) if function else math.nan

        return OwnJudge(function=pay) if function else Judge()


def own_rewards(function: Function | None) -> OwnRewards:
    reasons = [Reward(math.nan, reason) for reason in (N_("Died"), N_("Ate the food"), N_("Moved"))]
    return OwnRewards(CUSTOM, OwnJudge, reasons, function=function)


def checked_reward(reward: Any) -> float:
    is_number = type(reward) in (int, float) or isinstance(reward, Real | np.bool_)
    if not is_number or not abs(reward) < MAX_REWARD:
        raise SnakeError(
            f"the reward is {reward!r:.40}, but it must be a number of size under {MAX_REWARD:g}"
        )
    return float(reward)


def bot_callback(bot: Function, board: Board, game: Game) -> Callable[[], int]:
    view = GameView(board, game)

    def failure(what: str) -> BotError:
        place = f"before move {view.moves + 1}, heading {view.heading}"
        return BotError(f"the bot {name_of(bot)} {what} {place}", position=str(view))

    def pick() -> int:
        try:
            move = bot(view)
        except Exception as error:
            raise failure(f"raised {error!r:.200}") from error
        if not isinstance(move, str) or move not in NAMES:
            raise failure(f"gave {move!r:.40}, not one of {', '.join(map(repr, NAMES))},")
        return unless_reverse(game, NAMES.index(move))

    return pick
