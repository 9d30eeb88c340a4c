"""What lies behind a `Game`: machine code bound to it, to look or move a step at a time."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from snakeai.jit.compiler import compiled, native
from snakeai.snake import rules
from snakeai.snake.board import Board, Point, offset
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.rewards import CLASSIC, PLAIN, Rewards
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses import reach
from snakeai.snake.senses.base import Reader
from snakeai.snake.world import SnakeWorld

RESET = -1  # in place of a move, so that there is one function to compile
# All games share these: nobody reads the first three, and a search holds the GIL until it is done.
NO_SENSES, LOGBOOK, TALLY, FLOOD = Reader(state_count=1), Logbook(), Tally(), reach.Flood()


def _bound(function: Callable[..., Any], *scratch: object) -> Any:
    """Compiled on first use. It does so little that it is not worth letting go of the GIL."""
    return cached_property(
        lambda self: native(function, self.board, self.game, *scratch, keep_gil=True)
    )


@compiled
def to_food(board: Board, game: SnakeGame) -> Point:
    return offset(board, game.head, game.food)


@compiled
def push(world: SnakeWorld, move: int) -> float:
    if move == RESET:
        world.reset()
        return 0.0
    return world.step(rules.unless_reverse(world.game, move))[0]


class BoundGame:
    to_food: Callable[[], Point] = _bound(to_food)
    kills: Callable[[int], bool] = _bound(rules.kills)
    is_free: Callable[[int], bool] = _bound(rules.is_free)
    room: Callable[[int], int] = _bound(reach.room, FLOOD)
    reaches_tail: Callable[[int], bool] = _bound(reach.reaches_tail, FLOOD)
    steps_to_food: Callable[[int], int] = _bound(reach.steps_to_food, FLOOD)

    def __init__(self, board: Board, game: SnakeGame) -> None:
        self.board, self.game = board, game
        self.heading, self.ending = game.cell("heading"), game.cell("ending")
        self.rewards, self.has_own_rewards = CLASSIC, False
        self.push: Callable[[int], float] | None = None

    def bind_push(self) -> Callable[[int], float]:
        """It makes a move and gives the reward, unless that is for a user's function to say."""
        board, game = self.board, self.game
        rewards = PLAIN if self.rewards.function else self.rewards
        reader = rewards.needs.new_reader(board, game, False) if rewards.needs else NO_SENSES
        if rewards.needs and rules.has_future(game):
            native(Reader.look, reader, board, game, keep_gil=True)()
        world = SnakeWorld(board, game, reader, rewards.new_judge(board, game), LOGBOOK, TALLY)
        self.push = native(push, world, keep_gil=True)
        return self.push

    def pay_by(self, rewards: Rewards) -> None:
        if rewards is not self.rewards:
            self.rewards, self.push = rewards, None

    def copy_from(self, other: "BoundGame") -> None:
        self.game.memory.view(np.uint8)[:] = other.game.memory.view(np.uint8)
        if other.rewards is not self.rewards or other.rewards.needs:  # whose reader is out of date
            self.rewards, self.push = other.rewards, None
        self.has_own_rewards = other.has_own_rewards

    def has_future(self) -> bool:
        """As the learning loop sees it: starving is the end only if it is paid as a death."""
        is_cut_short = self.game.ending == rules.STARVED and not self.rewards.starving_is_death
        return is_cut_short or self.game.ending == rules.PLAYING
