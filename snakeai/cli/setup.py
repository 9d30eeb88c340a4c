"""Turns the options that the snake's commands share into a `Setup`, and back into options."""

from typing import Any

from snakeai.cli import options
from snakeai.cli.console import tell
from snakeai.experiments.setup import Setup
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.senses.base import sees_streets
from snakeai.snake.streets import why_no_streets
from snakeai.usercode.loader import load_function, names_a_function


def setup_from(chosen: dict[str, Any]) -> Setup:
    fields = dict(chosen)
    tuning = options.take_tuning(fields)
    for name in ("senses", "rewards", "bot"):
        if (text := fields.get(name)) and (name == "bot" or names_a_function(text)):
            fields[name] = load_function(text)
    return Setup(tuning=tuning, **fields)


def open_run(setup: Setup) -> tuple[Learner, Board]:
    learner = setup.learner()
    board = setup.board(learner)
    if sees_streets(learner.senses) and (reason := why_no_streets(board)):
        tell(reason)
    return learner, board


def words_to_resume(chosen: dict[str, Any], own_parts: list[str]) -> list[str]:
    """The options for what a table file does not hold: the board, and users' own functions."""
    words = options.as_words(chosen["size"], chosen["wrap"], chosen["level"], chosen["legend"])
    for part in own_parts:
        if chosen[part]:
            words += [f"--{part}", chosen[part]]
    return words
