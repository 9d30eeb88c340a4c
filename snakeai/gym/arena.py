"""Many games on one board, all moved and observed in one compiled call each."""

import functools
import mmap
from collections.abc import Callable
from typing import Annotated

import numpy as np

from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Floats, Ints, Record
from snakeai.snake import rules
from snakeai.snake.board import MAX_CELLS, Board
from snakeai.snake.engine import native_for
from snakeai.snake.rules import Game
from snakeai.snake.senses.base import NoNotes, Senses

BODY, HEAD, FOOD, ROCK = PLANES = range(4)
FULL = 255

Games = Annotated[Ints, Game.dtype, 1]
Numbers = Annotated[Ints, np.int64, 1]
Rewards = Annotated[Floats, np.float64, 1]
Grids = Annotated[Ints, np.uint8, 3]  # by game, cell and plane


class Arena:
    def __init__(self, board: Board, count: int, senses: Senses | None) -> None:
        """With no senses, an observation is the whole grid."""
        self.board, self.senses = board, senses
        self.notes = senses.notes() if senses else NoNotes()
        # A game has room for the largest board. Mapped memory is only paid for where it is used.
        memory = mmap.mmap(-1, count * Game.dtype.itemsize, access=mmap.ACCESS_COPY)
        self.games = np.frombuffer(memory, Game.dtype)
        self.empty_grid = np.zeros((board.height, board.width, len(PLANES)), np.uint8)
        self.empty_grid[..., ROCK].flat[:] = board.rock[: board.width * board.height] * FULL

    def game(self, index: int) -> Game:
        return Game(self.games[index : index + 1])

    def reset(self, seed: int) -> None:
        native(deal_all)(self.board, self.games, seed)

    def step(self, moves: Ints) -> tuple[Floats, Ints]:
        """Rewards and endings. A game that had ended starts again instead of moving."""
        moves = np.asarray(moves)
        if moves.shape != self.games.shape or moves.dtype.kind not in "iu" or (moves >> 2).any():
            raise ValueError(f"need {len(self.games)} action(s) from 0 to 3, not {moves!r}")
        rewards, endings = np.empty(len(moves)), np.empty(len(moves), np.int64)
        native(step_all)(self.board, self.games, moves.astype(np.int64), rewards, endings)
        return rewards, endings

    def observe(self) -> Ints:
        count = len(self.games)
        if self.senses:
            states = np.empty(count, np.int64)
            _compile_sense_all(self.senses)(self.board, self.games, self.notes, states)
            return states
        grids = np.repeat(self.empty_grid[None], count, axis=0)
        native(draw_all)(self.games, grids.reshape(count, -1, len(PLANES)))
        return grids


@compiled
def deal_all(board: Board, games: Games, seed: int) -> None:
    for number in range(len(games)):
        rules.deal(board, games[number], seed, number)


@compiled
def step_all(
    board: Board, games: Games, moves: Numbers, rewards: Rewards, endings: Numbers
) -> None:
    for index in range(len(games)):
        game, reward = games[index], 0
        if game.ending != rules.PLAYING:
            rules.new_game(board, game)
        else:
            move = rules.unless_reverse(game, moves[index])
            reward = -1 if rules.kills(board, game, move) else int(rules.eats(board, game, move))
            rules.advance(board, game, move)
        rewards[index], endings[index] = reward, game.ending


@compiled
def draw_all(games: Games, grids: Grids) -> None:
    for index in range(len(games)):
        game = games[index]
        for age in range(game.length):
            cell = game.trail[(game.clock - age) % MAX_CELLS]
            grids[index, cell, BODY] = FULL - FULL * age // game.length
        grids[index, game.head, HEAD] = FULL
        grids[index, game.food, FOOD] = FULL * (game.ending != rules.WON)


@functools.cache
def _compile_sense_all(senses: Senses) -> Callable[[Board, Ints, Record, Ints], None]:
    read, game_over = senses.read, len(senses.states)

    def sense_all(board: Board, games: Games, notes: Record, states: Numbers) -> None:
        for index in range(len(games)):
            game = games[index]
            states[index] = read(board, game, notes) if rules.has_future(game) else game_over

    return native_for(senses, sense_all, senses.notes)
