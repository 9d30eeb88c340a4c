"""The danger senses, plus which moves follow the one-way streets of streets.py."""

from collections.abc import Mapping

from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record
from snakeai.learning.settings import Settings
from snakeai.moves import MOVES, SET_NAMES
from snakeai.snake.board import Board
from snakeai.snake.rules import Game, kills
from snakeai.snake.senses import classic, danger
from snakeai.snake.senses.base import Reward, Senses, combine, listed
from snakeai.snake.streets import street_moves

STATES = combine(danger.STATES, streets=SET_NAMES)

# No good move costs anything, so a move never tried, still at zero, cannot look better than it.
REWARDS = (
    Reward(1, "Closer to the food"),
    Reward(0, "Away from the food"),
    Reward(5, "Ate the food"),
    Reward(-10, "Died"),
    Reward(-5, "Passed up an open street"),
)
STRAYED = len(classic.REWARDS)  # the reasons before it are classic's


@compiled
def open_streets(board: Board, game: Game) -> int:
    """The free streets. Of two, one that has been driven since the last meal counts as closed
    (the later, if both have), because a table has no memory and could circle until it starves."""
    streets = street_moves(board, game)
    repeat, latest = 0, game.last_meal
    for move in range(len(MOVES)):
        entered = game.entered[board.neighbour[game.head, move]]
        if streets >> move & 1 and entered > latest:
            repeat, latest = 1 << move, entered
    return streets if streets == repeat else streets ^ repeat


@compiled
def read(board: Board, game: Game, notes: Record) -> int:
    return danger.read(board, game, notes) * len(SET_NAMES) + open_streets(board, game)


@compiled
def judge(board: Board, game: Game, notes: Record, move: int) -> int:
    streets = open_streets(board, game)
    if streets and not streets >> move & 1 and not kills(board, game, move):
        return STRAYED
    return classic.judge(board, game, notes, move)


def describe(facts: Mapping[str, str]) -> str:
    streets = facts["streets"]
    way = "No street is open." if streets == "none" else f"Open streets: {listed(streets)}."
    return f"{danger.describe(facts)} {way}"


SENSES = Senses(
    name="lanes",
    summary="danger, plus which moves follow the one-way streets",
    states=STATES,
    read=read,
    judge=judge,
    rewards=REWARDS,
    describe=describe,
    settings=Settings(
        alpha=0.15,
        gamma=0.5,
        epsilon=0.3,
        final_alpha=0.01,
        final_epsilon=0,
        half_life=250_000,
    ),
    training_moves=10_000_000,
    shipped="lanes.json",
    sees_danger=True,
    sees_streets=True,
)
