"""Whether a senses function is the one that a table learned with. A file holds no code."""

import itertools
import random
from collections.abc import Iterator

from snakeai.api.game import GameView, first_game_on
from snakeai.limits import DEFAULT_SIDE
from snakeai.moves import NAMES, STEPS
from snakeai.snake.board import Board, bare_board
from snakeai.usercode.callbacks import Function, OwnSenses
from snakeai.usercode.chance import seeded_generators
from snakeai.usercode.state_key import digest, key_of

POSITIONS, STARTS = 300, 100
WARM_UP = 20  # positions that do not count, for a function may remember the one before
OTHER_SIDES = (*range(4, 16), 20, 24, 25, 30, 32)
SMALLEST_TELLING_SIDE = 6  # on less, fine and coarse senses give much the same


def sample_positions(board: Board) -> Iterator[GameView]:
    """From a snake that mostly heads for the food. Saved tables depend on them: never change it."""
    game, chance = first_game_on(board, seed=0), random.Random(0)
    for _ in range(POSITIONS):
        if game.over:
            game.reset()
        yield game
        right, down = game.to_food
        gains = {name: dx * right + dy * down for name, (dx, dy) in zip(NAMES, STEPS, strict=True)}
        safe = [move for move in game.allowed_moves if not game.kills(move)]
        moves = [*safe, *[move for move in safe if gains[move] > 0] * 4] or NAMES
        game.move(moves[int(chance.random() * len(moves))])  # `choice` may change with Python


def sample_starts(board: Board) -> Iterator[GameView]:
    game = first_game_on(board, seed=0)
    for _ in range(STARTS):
        yield game
        game.reset()


def fingerprint(function: Function, board: Board) -> str:
    """A digest of what the function gives on the sample positions."""
    with seeded_generators(0):
        keys = [key_of(function(game)) for game in sample_positions(board)]
    return digest(" ".join(keys[WARM_UP:]).encode())


def steady_fingerprint(function: Function, board: Board) -> str | None:
    """None for a function that fails or does not repeat itself: that must not stop a save."""
    try:
        first, again = (fingerprint(function, board) for _ in range(2))
    except Exception:
        return None
    return first if first == again else None


def could_have_made(senses: OwnSenses, home: Board | None, games: int) -> bool:
    """For a table with no fingerprint, by its states alone. Format 1 did not note the board, and
    it may have learned on others before, so several are tried. The function may fail on some."""
    failures: list[Exception] = []

    def sensed(positions: Iterator[GameView]) -> list[object]:
        try:
            return [*map(senses.function, positions)]
        except Exception as failure:
            failures.append(failure)
            return []

    def others(least: int = 0) -> Iterator[Board]:
        return (bare_board(side, side) for side in OTHER_SIDES if side >= least)

    usual = home or bare_board(DEFAULT_SIDE, DEFAULT_SIDE)
    values = sensed(sample_positions(usual))
    if not home and not (values and senses.own.fits(values)):
        values = [
            value for board in others() for value in sensed(sample_positions(board))
        ] or values
    if not values:
        raise failures[0]
    boards = itertools.chain([usual], others(SMALLEST_TELLING_SIDE if home else 0))
    return senses.own.fits(values) and any(
        senses.own.knows_starts(sensed(sample_starts(board)), games) for board in boards
    )
