"""What a move is paid. All of this is designed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Floats, Index, Record, array
from snakeai.language import N_
from snakeai.prices import read_prices, spell_prices
from snakeai.snake.board import Board, leads_closer
from snakeai.snake.rules import STARVED, SnakeGame, died, neck, score
from snakeai.snake.senses.base import CUSTOM, Senses
from snakeai.snake.senses.foresight import is_longer_way

# Why a move is paid what it is. Each set of rewards lists its prices in this order.
DIED, ATE, GOOD_WAY, LONG_WAY, STRAYED = range(5)
SPELLED_PRICES = ("food", "death", "move", "closer", "death_per_point")


class Judge(Record):
    """Looks at the game after a move. The reader still holds what it sensed before that move."""

    reason: Index  # why the last move was paid what it was
    paid: float
    death_per_point: float  # the longer the snake, the more a death throws away
    starving_is_death: bool  # or else it only cuts the game short
    prices: Floats = array(np.float64, 8)  # by reason

    def pay(self, board: Board, game: SnakeGame, reader: Any) -> float:
        self.reason = DIED if self.is_death(game) else self.reason_for(board, game, reader)
        self.paid = self.price(game)
        return self.paid

    def is_death(self, game: SnakeGame) -> bool:
        return died(game) or (game.ending == STARVED and self.starving_is_death)

    def reason_for(self, board: Board, game: SnakeGame, reader: Any) -> int:
        """For a move that did not kill."""
        if self.prices[GOOD_WAY] == self.prices[LONG_WAY]:
            return ATE if game.ate else GOOD_WAY
        return progress(board, game)

    def price(self, game: SnakeGame) -> float:
        stake = self.death_per_point * score(game) if self.reason == DIED else 0.0
        return float(self.prices[self.reason] + stake)


class LanesJudge(Judge):
    def reason_for(self, board: Board, game: SnakeGame, reader: Any) -> int:
        if reader.streets.moves and not reader.streets.moves >> game.heading & 1:
            return STRAYED
        return progress(board, game)


class ForesightJudge(Judge):
    def reason_for(self, board: Board, game: SnakeGame, reader: Any) -> int:
        if not reader.outlook.survey.safest >> game.heading & 1:
            return STRAYED
        if is_longer_way(reader.outlook.survey, game.heading):
            return LONG_WAY
        return ATE if game.ate else GOOD_WAY


@compiled
def progress(board: Board, game: SnakeGame) -> int:
    if game.ate:
        return ATE
    return GOOD_WAY if leads_closer(board, neck(game), game.heading, game.food) else LONG_WAY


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
    death_per_point: float = 0.0
    starving_is_death: bool = False

    def new_judge(self, board: Board, game: SnakeGame) -> Judge:
        judge = self.judge(
            death_per_point=self.death_per_point, starving_is_death=self.starving_is_death
        )
        judge.prices[: len(self.by_reason)] = [reward.value for reward in self.by_reason]
        return judge


def priced(died: float, ate: float, *others: tuple[float, str]) -> list[Reward]:
    pairs = [(died, N_("Died")), (ate, N_("Ate the food")), *others]
    return [Reward(*pair) for pair in pairs]


def other_moves(move: float = 0, closer: float = 0) -> list[tuple[float, str]]:
    """A step away costs what a step closer pays, or it would pay to go back and forth."""
    if not closer:
        return [(move, N_("Neither food nor death"))] * 2
    return [(move + closer, N_("Closer to the food")), (move - closer, N_("Away from the food"))]


def spelled_rewards(spelled: str | Mapping[str, float]) -> Rewards:
    """Such as "food=1,death=-5". What is left out pays nothing. Starving counts as a death, or
    a snake that fears death would learn to circle."""
    given = {name: price for name, price in read_prices(spelled, SPELLED_PRICES).items() if price}
    food, death, move, closer, per_point = (given.get(name, 0.0) for name in SPELLED_PRICES)
    return Rewards(
        spell_prices(given or {"food": 0.0}),
        Judge,
        priced(death, food, *other_moves(move, closer)),
        death_per_point=per_point,
        starving_is_death=True,
    )


CLASSIC = Rewards("classic", Judge, priced(-10, 10, *other_moves(closer=1)))
FOOD_AND_DEATH = spelled_rewards("food=1,death=-3,death_per_point=-0.5")
PLAIN = Rewards("plain", Judge, priced(-1, 1, *other_moves()))
LEFT_OUT = Rewards(CUSTOM, Judge, [])  # of a table that was opened without its own
