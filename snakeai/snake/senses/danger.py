"""The classic senses, plus which of the cells beside the head would kill."""

from collections.abc import Mapping

from snakeai.jit.compiler import compiled
from snakeai.learning.settings import Settings
from snakeai.moves import MOVES, SET_NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import Game, allowed_moves, kills
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Reward, Senses, combine, listed

STATES = combine(classic.STATES, danger=SET_NAMES)
# This snake can see most deaths coming, so it is fair to punish them harder.
REWARDS = (*classic.REWARDS[: classic.DIED], Reward(-100, "Died"))


@compiled
def deadly_moves(board: Board, game: Game) -> int:
    deadly = 0
    for move in range(len(MOVES)):
        deadly |= kills(board, game, move) << move
    return deadly & allowed_moves(game)


@compiled
def read(board: Board, game: Game, notes: object) -> int:
    return classic.read(board, game, notes) * len(SET_NAMES) + deadly_moves(board, game)


def describe(facts: Mapping[str, str]) -> str:
    danger = "No danger." if facts["danger"] == "none" else f"Danger {listed(facts['danger'])}."
    return f"{classic.describe(facts)} {danger}"


SENSES = Senses(
    name="danger",
    summary="classic, plus which neighbouring cells kill",
    states=STATES,
    read=read,
    judge=classic.judge,
    rewards=REWARDS,
    describe=describe,
    settings=Settings(
        alpha=0.15,
        gamma=0.95,
        epsilon=0.05,
        final_alpha=0.0005,
        final_epsilon=0.001,
        half_life=500_000,
    ),
    training_moves=10_000_000,
    shipped="danger.json",
    sees_danger=True,
)
