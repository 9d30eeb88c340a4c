"""What a move is paid. All of this is designed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Index, Record, array
from snakeai.language import N_
from snakeai.snake.board import Board, distance
from snakeai.snake.rules import SnakeGame, died, neck, score
from snakeai.snake.senses import foresight, lanes
from snakeai.snake.senses.base import CUSTOM, Senses

# Why a move is paid what it is. Each set of rewards lists its prices in this order.
DIED, ATE, GOOD_WAY, LONG_WAY, STRAYED = range(5)
DEATH_COST_PER_POINT = 0.5


class Judge(Record):
    """Looks at the game after a move. The reader still holds what it sensed before that move."""

    reason: Index  # why the last move was paid what it was
    paid: float
    prices: Floats = array(np.float64, 8)  # by reason

    def pay(self, board: Board, game: SnakeGame, reader: Any) -> float:
        self.reason = DIED if died(game) else self.reason_for(board, game, reader)
        self.paid = self.price(game)
        return self.paid

    def reason_for(self, board: Board, game: SnakeGame, reader: Any) -> int:
        """For a move that did not kill."""
        return ATE if game.ate else GOOD_WAY

    def price(self, game: SnakeGame) -> float:
        return float(self.prices[self.reason])


class FoodJudge(Judge):
    def reason_for(self, board: Board, game: SnakeGame, reader: Any) -> int:
        return progress(board, game)


class ParityJudge(Judge):
    def price(self, game: SnakeGame) -> float:
        """The longer the snake, the more a death throws away."""
        stake = DEATH_COST_PER_POINT * score(game) if self.reason == DIED else 0.0
        return float(self.prices[self.reason] - stake)


class LanesJudge(Judge):
    def reason_for(self, board: Board, game: SnakeGame, reader: lanes.Lanes) -> int:
        if reader.streets and not reader.streets >> game.heading & 1:
            return STRAYED
        return progress(board, game)


class ForesightJudge(Judge):
    def reason_for(self, board: Board, game: SnakeGame, reader: foresight.Foresight) -> int:
        if not reader.survey.safest >> game.heading & 1:
            return STRAYED
        if foresight.is_longer_way(reader.survey, game.heading):
            return LONG_WAY
        return ATE if game.ate else GOOD_WAY


@compiled
def progress(board: Board, game: SnakeGame) -> int:
    if game.ate:
        return ATE
    closer = distance(board, game.head, game.food) < distance(board, neck(game), game.food)
    return GOOD_WAY if closer else LONG_WAY


class Reward(NamedTuple):
    value: float
    reason: str


@dataclass(frozen=True, eq=False)
class Rewards:
    name: str
    judge: type[Judge]
    by_reason: Sequence[Reward]
    needs: Senses | None = None  # the only senses that they go with, if any
    function: Callable[..., Any] | None = None  # if they are a user's own

    def new_judge(self, board: Board, game: SnakeGame) -> Judge:
        judge = self.judge()
        judge.prices[: len(self.by_reason)] = [reward.value for reward in self.by_reason]
        return judge


def _rewards(died: float, ate: float, *others: tuple[float, str]) -> list[Reward]:
    pairs = [(died, N_("Died")), (ate, N_("Ate the food")), *others]
    return [Reward(*pair) for pair in pairs]


NEARER, AWAY = N_("Closer to the food"), N_("Away from the food")
NOTHING = N_("Neither food nor death")
CLASSIC = Rewards("classic", FoodJudge, _rewards(-10, 10, (1, NEARER), (-1, AWAY)))
# This snake can see most deaths coming, so it is fair to punish them harder.
DANGER = Rewards("danger", FoodJudge, _rewards(-100, 10, (1, NEARER), (-1, AWAY)))
LEFT_OUT = Rewards(CUSTOM, Judge, [])  # of a table that was opened without its own
PLAIN = Rewards("plain", Judge, _rewards(-1, 1, (0, NOTHING)))
PARITY = Rewards("parity", ParityJudge, _rewards(-3, 1, (0, NOTHING)))
# No good move costs anything, so a move never tried, still at zero, cannot look better than it.
LANES = Rewards(
    "lanes",
    LanesJudge,
    _rewards(-10, 5, (1, NEARER), (0, AWAY), (-5, N_("Passed up an open street"))),
    needs=lanes.SENSES,
)
FORESIGHT = Rewards(
    "foresight",
    ForesightJudge,
    _rewards(
        -10,
        2,
        (1, N_("Took a safe, short way")),
        (-3, N_("Took the longer way")),
        (-5, N_("Passed up the safest moves")),
    ),
    needs=foresight.SENSES,
)
