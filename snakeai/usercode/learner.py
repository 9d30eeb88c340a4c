"""Learners that have a user's functions in them. No file holds one, so it is given again."""

from pathlib import Path
from threading import current_thread, main_thread
from typing import Any

from snakeai.api.game import AnyRewards
from snakeai.errors import SnakeError, blaming
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner, learner_from
from snakeai.snake.levels import board_as_json, board_from_json
from snakeai.snake.presets import rewards_named
from snakeai.snake.rewards import Rewards
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.table_file import SavedTable
from snakeai.storage.tables import read_table
from snakeai.usercode.callbacks import (
    Function,
    IfPicklable,
    OwnSenses,
    name_of,
    own_preset,
    own_rewards,
)
from snakeai.usercode.recognition import could_have_made, fingerprint, steady_fingerprint
from snakeai.usercode.states import OwnStates


class OwnLearner(Learner):
    """Its senses are a user's function, which may make sense on one board only."""

    senses: OwnSenses
    fingerprint: str | None = None  # of its function, on its home board
    _has_learned = False  # since then. Until it does, nothing shows that the function is right

    def settle_on(self, board: Board) -> None:
        if board is not self.home:
            self.fingerprint = None
        self.home, self._has_learned = board, True

    def snapshot(self) -> SavedTable:
        # An autosave's thread must not call the function while the game is calling it too.
        if self.home and self._has_learned and current_thread() is main_thread():
            self.fingerprint = steady_fingerprint(self.senses.function, self.home)
            self._has_learned = False
        saved, keys = super().snapshot(), self.senses.own.keys
        saved.keys = {name: keys[name] for name in saved.table if name in keys}
        saved.world = board_as_json(self.home) if self.home else None
        saved.fingerprint = self.fingerprint
        return saved


def rewards_from(rewards: AnyRewards) -> Rewards:
    return own_rewards(rewards) if callable(rewards) else rewards_named(rewards)


def load_learner(path: Path, senses: Function | None = None) -> Learner:
    """A table that learned with a user's own senses needs that function again."""
    if senses is None:
        return learner_from(read_table(path), path)
    learner = _own_learner_from(read_table(path), path, senses)
    if learner.fingerprint and learner.home:
        if fingerprint(senses, learner.home) != learner.fingerprint:
            raise SnakeError(
                f"{name_of(senses)} does not give the states of {path}. Pass the function that it "
                'learned with or, if you meant to change it, delete the file\'s "fingerprint" line'
            )
    elif not could_have_made(learner.senses, learner.home, learner.table.games):
        raise SnakeError(
            f"{name_of(senses)} does not give the states of {path}, which are like "
            f"{learner.senses.states[0]!r:.80}. Pass the function that it learned with"
        )
    return learner


def _own_learner_from(saved: SavedTable, path: Path, senses: Function) -> OwnLearner:
    if saved.senses != CUSTOM:
        raise SnakeError(f"{path} is a table for {saved.senses!r:.40} senses. Leave out senses")
    learner = OwnLearner(own_preset(senses, OwnStates(saved.table, saved.keys)), saved.settings)
    learner.restore(saved, path)
    learner.fingerprint = saved.fingerprint
    with blaming(path):
        learner.home = board_from_json(saved.world) if saved.world else None
    return learner


def taken_apart(learner: Learner) -> tuple[Any, ...]:
    """For a pickle or a copy: the rows that are in use, and users' own functions."""
    saved, senses, own_alpha = learner.snapshot(), None, learner.table.own_alpha
    if isinstance(learner.senses, OwnSenses):
        untouched = (learner.settings.initial,) * 4
        saved.table = dict.fromkeys(learner.senses.states, untouched) | saved.table
        saved.keys, senses = learner.senses.own.keys, learner.senses.function
    alpha = own_alpha and own_alpha.function
    return saved, senses, IfPicklable(learner.rewards.function), IfPicklable(alpha)


def put_together(saved: SavedTable, senses: Any, rewards: Any, alpha: Any) -> Learner:
    where = Path("the pickle")
    learner = _own_learner_from(saved, where, senses) if senses else learner_from(saved, where)
    if rewards:
        learner.pay_by(own_rewards(rewards))
    learner.adjust(alpha=alpha)
    return learner
