"""Sets up a position by hand, and asks a level of senses about it."""

from snakeai.moves import LETTERS, NAMES
from snakeai.runs.brain import empty_brain
from snakeai.runs.session import Session
from snakeai.snake.board import cell_at
from snakeai.snake.rules import enter, step
from snakeai.snake.senses.base import facts
from snakeai.storage.levels import make_board


def position(senses, size, tail, moves, food, length=None, hungry_for=0):
    """The snake has come from `tail` by `moves`. Unless told, it is as long as that trail."""
    board = make_board(size)
    session = Session(board, empty_brain(senses), seed=0, learning=False)
    game = session.game
    game.clock += 1000  # long after the starting snake has gone
    enter(game, cell_at(board, tail))
    for letter in moves:
        step(board, game, LETTERS.index(letter))
    game.length = length or len(moves) + 1
    game.food = cell_at(board, food)
    game.last_meal = game.clock - hungry_for
    session.reconsider()
    return session


def sensed(session):
    return facts(session.brain.senses.states[session.pilot.state])


def reason_for(session, move):
    """Make the move, and give the reason for its reward."""
    session.pilot.move = NAMES.index(move)
    session.play(1)
    return session.brain.senses.rewards[session.pilot.lesson.reason].reason


def favourites(brain, state):
    """The moves with the highest value. Reversing is not a choice."""
    heading = facts(brain.senses.states[state])["heading"]
    values = dict(zip(NAMES, brain.table.values[state], strict=True))
    del values[REVERSE[heading]]
    return {move for move, value in values.items() if value == max(values.values())}


def members(moves):
    return set(moves.split("+")) - {"none"}


REVERSE = {"up": "down", "down": "up", "left": "right", "right": "left"}
