"""A learner of Snake: an agent, with the senses and the rewards that give its table meaning."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from snakeai.errors import SnakeError, blaming
from snakeai.folders import shipped
from snakeai.language import _
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Policy
from snakeai.learning.settings import Settings
from snakeai.snake.board import Board
from snakeai.snake.presets import Preset, preset_named, rewards_named
from snakeai.snake.rewards import LEFT_OUT, Rewards
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import CUSTOM
from snakeai.snake.senses.blocks import AnyBlocks
from snakeai.snake.senses.mix import BlockSenses
from snakeai.storage.table_file import Identity, SavedTable, restore, snapshot
from snakeai.storage.tables import read_table


class Learner(Agent):
    bot: Callable[..., Any] | None = None  # a user's function, if that plays in the table's place
    bot_name = ""
    identity: Identity | None = None
    home: Board | None = None  # the board that it plays on when none is named
    lacks_own_alpha = False  # it learned with a user's alpha, and was opened without it
    may_forget = True  # when its course starts afresh

    def __init__(self, preset: Preset, settings: Settings | None = None) -> None:
        super().__init__(settings or preset.settings)
        self.preset, self.senses, self.rewards = preset, preset.senses, preset.rewards
        if preset.course:
            self.share_between_headings()

    def share_between_headings(self) -> None:
        assert isinstance(self.senses, BlockSenses)
        self.table.twins[: len(self.senses.states)], self.table.has_twins = self.senses.twins, True

    @property
    def label(self) -> str:
        return self.preset.name

    @property
    def own_parts(self) -> list[str]:
        """Which of "senses" and "rewards" are a user's function."""
        names = {"senses": self.senses.name, "rewards": self.rewards.name}
        return [part for part, name in names.items() if name == CUSTOM]

    @property
    def calls_python(self) -> bool:
        return bool(self.own_parts) or self.bot is not None

    @property
    def lacks_own_rewards(self) -> bool:
        return self.rewards is LEFT_OUT

    def pay_by(self, rewards: Rewards) -> None:
        if rewards.needs not in (None, self.senses):
            raise SnakeError(
                f"the {rewards.name} rewards go only with the {rewards.name} senses, whose "
                "findings they judge by"
            )
        self.rewards = rewards

    def adjust(self, **changes: Any) -> None:
        super().adjust(**changes)
        self.lacks_own_alpha &= changes.get("alpha") is None

    def get_ready_to_learn(self, board: Board) -> None:
        """A file cannot hold a function, and going on without it would silently learn otherwise."""
        if self.lacks_own_rewards:
            raise SnakeError("this table learned from your own rewards. To go on, give them again")
        self.require_own_alpha()
        self.settle_on(board)

    def require_own_alpha(self) -> None:
        if self.lacks_own_alpha:
            raise SnakeError("this table learned with your own alpha. To go on, give one again")

    def guard_learning(self) -> None:
        """For a table that may have no file to fall back on."""
        self.may_forget = self.known_states(len(self.senses.states)).size == 0

    def settle_on(self, board: Board) -> None:
        """This is the board that it learns on. Built-in senses suit any."""

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        return Policy(learning=learning)

    def afresh(self) -> Self:
        """The same in all but what it has learned."""
        fresh = type(self)(self.preset, self.settings)
        fresh.rewards, fresh.lacks_own_alpha = self.rewards, self.lacks_own_alpha
        fresh.identity, fresh.table.own_alpha = self.identity, self.table.own_alpha
        return fresh

    def grown(self, preset: Preset) -> "Learner":
        """With more blocks. Each splits a state, and the parts start with the whole's values."""
        old, new = self.senses, preset.senses
        if not (isinstance(old, BlockSenses) and isinstance(new, BlockSenses)) or (
            old.blocks.keys() - new.blocks.keys() or new.reader is not AnyBlocks
        ):
            raise SnakeError(f"it is a {old.name} table, and {new.name} is not that plus blocks")
        learner = Learner(preset)
        if old.reader is AnyBlocks:  # the design is its maker's, but how long to learn is not
            learner.use_settings(replace(self.settings, half_life=preset.settings.half_life))
            learner.rewards, learner.lacks_own_alpha = self.rewards, self.lacks_own_alpha
        wholes = new.states_without(new.blocks.keys() - old.blocks.keys())
        learner.table.values[: len(wholes)] = self.table.values[wholes]
        learner.table.games, learner.identity = self.table.games, self.identity
        return learner

    def snapshot(self) -> SavedTable:
        saved = snapshot(self, self.senses.name, self.senses.states)
        saved.identity = self.identity
        saved.rewards = None if self.rewards is self.preset.rewards else self.rewards.name
        saved.own_alpha = self.lacks_own_alpha or self.table.own_alpha is not None
        return saved

    def restore(self, saved: SavedTable, path: Path) -> None:
        """The reverse of `snapshot`, for a learner that was made with the file's settings."""
        with blaming(path):
            if saved.rewards:
                self.pay_by(LEFT_OUT if saved.rewards == CUSTOM else rewards_named(saved.rewards))
        self.identity, self.lacks_own_alpha = saved.identity, saved.own_alpha
        restore(saved, self, self.senses.state_numbers, path)


def learner_from(saved: SavedTable, path: Path) -> Learner:
    if saved.senses == CUSTOM:
        raise SnakeError(f"{path} is a table for custom senses. Pass its function as senses")
    try:
        preset = preset_named(saved.senses)
    except SnakeError:
        fault = _(
            "{path} is a table for {senses!r}, not for any of the snake's senses. "
            "Choose another file"
        )
        raise SnakeError(fault.format(path=path, senses=saved.senses[:40])) from None
    with blaming(path):
        learner = Learner(preset, saved.settings)
    learner.restore(saved, path)
    return learner


def shipped_learner(preset: Preset) -> Learner:
    if preset.shipped is None:
        raise SnakeError(f"no table ships for the {preset.name} senses")
    path = shipped("trained") / preset.shipped
    return learner_from(read_table(path), path)
