"""Small records of what is happening, for a renderer to draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from snakeai.jit.record import Floats
from snakeai.learning.history import POINTS, History
from snakeai.learning.journal import Update
from snakeai.learning.lesson import Lesson, lesson_of
from snakeai.learning.table import QTable, best_moves
from snakeai.moves import moves_in
from snakeai.snake.presets import Foresight
from snakeai.snake.rewards import Reward
from snakeai.snake.rules import allowed_moves, kills
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import Scene
from snakeai.snake.senses.base import sees_danger
from snakeai.snake.senses.foresight import routes
from snakeai.snake.senses.words import state_in_words


class Why(Enum):
    BEST = auto()
    TIE = auto()
    UNSEEN = auto()
    EXPLORING = auto()
    BOT = auto()
    PLAYER = auto()


@dataclass(frozen=True)
class Decision:
    """The next move, and all that it rests on."""

    state: int
    in_words: str
    values: Floats
    allowed: list[int]
    best: list[int]
    move: int
    why: Why
    deadly: list[int]  # only if the snake can sense them
    paths: Mapping[int, list[int]]


@dataclass(frozen=True)
class Feedback:
    """What came of the last move."""

    reward: Reward | None  # None if the table was opened without its own rewards
    lesson: Lesson | None  # None while learning is off


@dataclass(frozen=True)
class Moment:
    scene: Scene
    decision: Decision  # once the game is over, the one that ended it
    feedback: Feedback | None


def decision_of(run: SnakeRun) -> Decision:
    """The move that the run has planned."""
    board, game, learner, reader = run.board, run.game, run.learner, run.world.reader
    table, state = learner.table, reader.state
    values = table.values[state].copy()
    allowed = moves_in(allowed_moves(game))
    best = moves_in(best_moves(table, state, allowed_moves(game)))
    if game.by_player:
        why = Why.PLAYER
    elif learner.bot:
        why = Why.BOT
    elif run.policy.explored:
        why = Why.EXPLORING
    elif not table.visits[state] and (values == learner.settings.initial).all():
        why = Why.UNSEEN
    else:
        why = Why.TIE if len(best) > 1 else Why.BEST
    sensed = allowed if sees_danger(learner.senses) else []
    deadly = [move for move in sensed if kills(board, game, move)]
    paths = routes(board, game, reader.outlook.survey) if isinstance(reader, Foresight) else {}
    words = state_in_words(learner.senses, state)
    return Decision(state, words, values, allowed, best, run.policy.plan, why, deadly, paths)


def feedback_of(run: SnakeRun, updates: list[Update]) -> Feedback:
    """On the move that the run has just made."""
    judge, rewards = run.world.judge, run.learner.rewards
    if run.learner.lacks_own_rewards:
        return Feedback(None, None)
    reward = rewards.by_reason[judge.reason]._replace(value=judge.paid)
    return Feedback(reward, lesson_of(run.learner, updates) if run.policy.learning else None)


class Exploration:
    """How much a table was exploring at each point of its learning curve."""

    def __init__(self) -> None:
        self.amounts = np.zeros((POINTS, 2))  # by point: epsilon and temperature, 0 if not in use
        self._points = 0
        self._latest = (0.0, 0.0)

    def note(self, scores: History, table: QTable, is_learning: bool) -> None:
        """Call it often. The points that the curve has gained since run from the last amount
        to the present one."""
        amount = (0.0, table.temperature) if table.softmax else (table.epsilon, 0.0)
        amount = amount if is_learning else (0.0, 0.0)
        if scores.points > self._points:
            counts = scores.starts[self._points : scores.points + 1]
            for way, ends in enumerate(zip(self._latest, amount, strict=True)):
                between = np.interp(counts[1:], counts[[0, -1]], ends)
                self.amounts[self._points : scores.points, way] = between
        self.amounts[scores.points] = amount  # of the point that is being filled
        self._points, self._latest = scores.points, amount
