"""Sets up a position by hand, and asks some senses about it."""

from snakeai.live.watch.moment import feedback_of
from snakeai.moves import LETTERS, NAMES
from snakeai.snake.board import cell_at
from snakeai.snake.levels import make_board
from snakeai.snake.rules import enter, slither
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import facts
from tests.support import empty


def position(senses, size, tail, moves, food, length=None, hungry_for=0):
    """The snake has come from `tail` by `moves`. Unless told, it is as long as that trail."""
    board = make_board(size)
    run = SnakeRun(board, empty(senses.name), seed=0, learning=False)
    run.world.reset()
    game = run.game
    game.clock += 1000  # long after the starting snake has gone
    enter(game, cell_at(board, tail))
    for letter in moves:
        slither(board, game, LETTERS.index(letter))
    game.length = length or len(moves) + 1
    game.food = cell_at(board, food)
    game.last_meal = game.clock - hungry_for
    run.world.reader.look(board, game)
    return run


def sensed(run):
    return facts(run.learner.senses.states[run.world.observe()])


def reason_for(run, move):
    """Make the move, and give the reason for its reward."""
    run.plan(NAMES.index(move))
    return feedback_of(run, run.play_watched()).reward.reason


def favourites(learner, state):
    """The moves with the highest value. Reversing is not a choice."""
    heading = facts(learner.senses.states[state])["heading"]
    values = dict(zip(NAMES, learner.table.values[state], strict=True))
    del values[REVERSE[heading]]
    return {move for move, value in values.items() if value == max(values.values())}


def members(moves):
    return set(moves.split("+")) - {"none"}


REVERSE = {"up": "down", "down": "up", "left": "right", "right": "left"}
