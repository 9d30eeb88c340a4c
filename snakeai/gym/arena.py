"""Many games on one board, all moved and observed in one compiled call each."""

import mmap
from collections.abc import Callable
from functools import cached_property
from typing import Annotated

import numpy as np

from snakeai.gym.outsider import NO_LEARNER, make_move
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Floats, Ints, record_at
from snakeai.learning.exploring import Policy
from snakeai.learning.methods.base import Method
from snakeai.learning.table import Table
from snakeai.snake import rules
from snakeai.snake.board import MAX_CELLS, Board
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.rewards import PLAIN
from snakeai.snake.rules import Game
from snakeai.snake.senses.base import Reader, Senses
from snakeai.snake.world import SnakeWorld

BODY, HEAD, FOOD, ROCK = PLANES = range(4)
FULL = 255
GAMES_APART = 10**12  # each environment deals from its own stretch of the seed's games

Games = Annotated[Ints, Game, 1]
Numbers = Annotated[Ints, np.int64, 1]
Rewards = Annotated[Floats, np.float64, 1]
Grids = Annotated[Ints, np.uint8, 3]  # by game, cell and plane


class Arena:
    def __init__(self, board: Board, count: int, senses: Senses | None) -> None:
        """With no senses, an observation is the whole grid."""
        self.board, self.senses = board, senses
        # A game has room for the largest board. Mapped memory is only paid for where it is used.
        memory = mmap.mmap(-1, count * Game.dtype.itemsize, access=mmap.ACCESS_COPY)
        self.games = np.frombuffer(memory, Game.dtype)
        self.states = np.zeros(count, np.int64)
        self.empty_grid = np.zeros((board.height, board.width, len(PLANES)), np.uint8)
        self.empty_grid[..., ROCK].flat[:] = board.rock[: board.width * board.height] * FULL

    def game(self, index: int) -> Game:
        game: Game = record_at(self.games, index)
        return game

    def reset(self, seed: int) -> None:
        games = self.games
        games["seed"], games["ending"] = seed, rules.NOT_DEALT
        games["next_number"] = np.arange(len(games)) * GAMES_APART
        self.step(np.zeros(len(games), np.int64))

    def step(self, moves: Ints) -> tuple[Floats, Ints]:
        """Rewards and endings. A game that had ended starts again instead of moving."""
        moves = np.asarray(moves)
        if moves.shape != self.games.shape or moves.dtype.kind not in "iu" or (moves >> 2).any():
            raise ValueError(f"need {len(self.games)} action(s) from 0 to 3, not {moves!r}")
        rewards, endings = np.empty(len(moves)), np.empty(len(moves), np.int64)
        self._step_all(self.games, moves.astype(np.int64), self.states, rewards, endings)
        return rewards, endings

    def observe(self) -> Ints:
        if self.senses:
            return self.states.copy()
        grids = np.repeat(self.empty_grid[None], len(self.games), axis=0)
        native(draw_all)(self.games, grids.reshape(len(grids), -1, len(PLANES)))
        return grids

    @cached_property
    def _step_all(self) -> Callable[..., None]:
        board, game, senses = self.board, self.game(0), self.senses
        reader = senses.new_reader(board, game, True) if senses else Reader(state_count=1)
        world = SnakeWorld(board, game, reader, PLAIN.new_judge(board, game), Logbook(), Tally())
        return native(step_all, world, Policy(), *NO_LEARNER)

    def __getstate__(self) -> dict[str, object]:
        return {name: part for name, part in vars(self).items() if name != "_step_all"}


@compiled
def step_all(
    first: SnakeWorld,
    policy: Policy,
    table: Table,
    method: Method,
    games: Games,
    moves: Numbers,
    states: Numbers,
    rewards: Rewards,
    endings: Numbers,
) -> None:
    board, _, reader, judge, logbook, tally = first
    for index in range(len(games)):
        game = record_at(games, index)
        world = SnakeWorld(board, game, reader, judge, logbook, tally)
        if world.is_over():
            world.reset()
            judge.paid = 0
        else:
            make_move(world, policy, table, method, rules.unless_reverse(game, moves[index]))
        states[index] = world.observe() if rules.has_future(game) else reader.state_count
        rewards[index], endings[index] = judge.paid, game.ending


@compiled
def draw_all(games: Games, grids: Grids) -> None:
    for index in range(len(games)):
        game = record_at(games, index)
        for age in range(game.length):
            cell = game.trail[(game.clock - age) % MAX_CELLS]
            grids[index, cell, BODY] = FULL - FULL * age // game.length
        grids[index, game.head, HEAD] = FULL
        grids[index, game.food, FOOD] = FULL * (game.ending != rules.WON)
