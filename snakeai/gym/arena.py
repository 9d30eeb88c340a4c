"""Many games on one board, all moved in one compiled call."""

import mmap
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated

import numpy as np

from snakeai.api.game import GameView
from snakeai.gym.common import without_caches
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints, record_at
from snakeai.limits import ENDLESS, MAX_SEED
from snakeai.moves import MOVES, OPPOSITE
from snakeai.snake import rules
from snakeai.snake.board import Board
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.rewards import PLAIN
from snakeai.snake.rules import STARVED, SnakeGame
from snakeai.snake.scene import scene_of
from snakeai.snake.senses.base import Reader, Senses
from snakeai.snake.world import SnakeWorld

if TYPE_CHECKING:
    from pygame import Surface

    from snakeai.ui.board.picture import BoardPicture

# The rows of `Arena.facts`, which has a column for each game.
MOVE, STATE, REWARD, TERMINATED, TRUNCATED, SCORE, ENDING = FACTS = range(7)
WAIT = -1  # in place of a move

Games = Annotated[Ints, SnakeGame, 1]
Facts = Annotated[Ints, np.int64, 2]


class Arena:
    def __init__(
        self, board: Board, count: int, senses: Senses | None, max_moves: int = ENDLESS
    ) -> None:
        self.board, self.senses, self.max_moves = board, senses, max_moves
        # A game has room for the largest board. Mapped memory is only paid for where it is used.
        memory = mmap.mmap(-1, count * SnakeGame.dtype.itemsize, access=mmap.ACCESS_COPY)
        self.games = np.frombuffer(memory, SnakeGame.dtype)
        self.facts = np.zeros((len(FACTS), count), np.int64)
        self.is_dealt = False

    def reset(self, seeds: Mapping[int, int | None], any_seed: Callable[[], int]) -> None:
        """Deal these games anew: the first of a seed or, with None, the next of the same seed."""
        self.facts[MOVE] = WAIT
        for index, seed in seeds.items():
            self.facts[[MOVE, TRUNCATED], index] = 0, True
            if seed is not None or not self.is_dealt:
                self.games["seed"][index] = (any_seed() if seed is None else seed) & MAX_SEED
                self.games["next_number"][index] = 0
        self.is_dealt = True
        self.step()

    @cached_property
    def step(self) -> Callable[[], None]:
        """Makes each game's `MOVE`, and fills in its other facts. One that ended starts again."""
        board, game, senses = self.board, record_at(self.games, 0), self.senses
        reader = senses.new_reader(board, game, True) if senses else Reader(state_count=1)
        world = SnakeWorld(board, game, reader, PLAIN.new_judge(board, game), Logbook(), Tally())
        return partial(native(step_all, world), self.games, self.facts, self.max_moves)

    @cached_property
    def views(self) -> list[GameView]:
        return [GameView(self.board, record_at(self.games, n)) for n in range(len(self.games))]

    def action_masks(self) -> Ints:
        reverses = np.take(OPPOSITE, self.games["heading"])
        return np.asarray(reverses[:, None] != MOVES)

    def draw(self, index: int) -> "Surface":
        return self._picture.draw(scene_of(record_at(self.games, index)))

    @cached_property
    def _picture(self) -> "BoardPicture":
        from snakeai.ui.board.picture import BoardPicture

        return BoardPicture(self.board)

    __getstate__ = without_caches


@compiled
def step_all(first: SnakeWorld, games: Games, facts: Facts, max_moves: int) -> None:
    board, _, reader, judge, logbook, tally = first
    for index in range(len(games)):
        if facts[MOVE, index] == WAIT:
            continue
        game = record_at(games, index)
        world = SnakeWorld(board, game, reader, judge, logbook, tally)
        if facts[TERMINATED, index] or facts[TRUNCATED, index]:
            world.reset()
            judge.paid = 0
        else:
            world.step(rules.unless_reverse(game, facts[MOVE, index]))
        ended = not rules.has_future(game)
        facts[STATE, index] = reader.state_count if ended else world.observe()
        facts[REWARD, index], facts[TERMINATED, index] = judge.paid, ended
        facts[TRUNCATED, index] = game.ending == STARVED or game.moves >= max_moves
        facts[SCORE, index], facts[ENDING, index] = rules.score(game), game.ending
