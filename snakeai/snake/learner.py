"""A learner of Snake: an agent, with the senses and the rewards that give its table meaning."""

import dataclasses
from pathlib import Path
from typing import Any

from snakeai.errors import SnakeError
from snakeai.folders import shipped
from snakeai.language import N_
from snakeai.learning.agent import Agent
from snakeai.learning.exploring import Bot, Policy
from snakeai.learning.settings import Settings
from snakeai.snake.board import Board
from snakeai.snake.level_file import board_as_json, board_from_json
from snakeai.snake.presets import CLASSIC, PRESETS, Preset, preset_named
from snakeai.snake.rewards import Rewards
from snakeai.snake.rules import SnakeGame
from snakeai.snake.senses.base import Reader, Senses
from snakeai.storage.table_file import Identity, SavedTable, restore, snapshot
from snakeai.storage.tables import read_table
from snakeai.usercode.bot import bot_callback
from snakeai.usercode.callbacks import (
    CUSTOM,
    Function,
    IfPicklable,
    OwnRewards,
    OwnSenses,
    name_of,
    own_preset,
    own_rewards,
)
from snakeai.usercode.states import OwnStates


class Learner(Agent):
    bot: Function | None = None
    identity: Identity | None = None
    may_forget = True  # when its course starts afresh

    def __init__(self, preset: Preset, settings: Settings | None = None) -> None:
        super().__init__(settings or preset.settings)
        self.preset, self.senses, self.rewards = preset, preset.senses, preset.rewards
        self.home: Board | None = None  # own senses may make sense on one board only
        self.lacks_own_alpha = False
        if (twins := self.senses.twins()) is not None:
            self.table.twins[: len(twins)], self.table.has_twins = twins, True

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
    def reward_function(self) -> Function | None:
        return self.rewards.function if isinstance(self.rewards, OwnRewards) else None

    @property
    def lacks_own_rewards(self) -> bool:
        """It learned from a user's rewards, and was opened without them."""
        return self.rewards.name == CUSTOM and self.reward_function is None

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
        """This is the board that it learns on."""
        if isinstance(self.senses, OwnSenses):
            self.home = board

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        return Policy(learning=learning)

    def afresh(self) -> "Learner":
        """The same in all but what it has learned."""
        fresh = Learner(self.preset, self.settings)
        fresh.rewards, fresh.lacks_own_alpha = self.rewards, self.lacks_own_alpha
        fresh.table.own_alpha = self.table.own_alpha
        return fresh

    def snapshot(self) -> SavedTable:
        saved = snapshot(self, self.senses.name, self.senses.states)
        saved.identity = self.identity
        saved.rewards = None if self.rewards is self.preset.rewards else self.rewards.name
        saved.own_alpha = self.lacks_own_alpha or self.table.own_alpha is not None
        if isinstance(self.senses, OwnSenses):
            keys = self.senses.own.keys
            saved.keys = {name: keys[name] for name in saved.table if name in keys}
            saved.world = board_as_json(self.home) if self.home else None
        return saved

    def __reduce__(self) -> tuple[Any, ...]:
        """Only the rows that are in use, and users' own functions, which a file cannot hold."""
        saved, senses, own_alpha = self.snapshot(), None, self.table.own_alpha
        if isinstance(self.senses, OwnSenses):
            untouched = (self.settings.initial,) * 4
            saved.table = dict.fromkeys(self.senses.states, untouched) | saved.table
            saved.keys, senses = self.senses.own.keys, self.senses.function
        rewards, alpha = self.reward_function, own_alpha and own_alpha.function
        return _unpickled, (saved, senses, IfPicklable(rewards), IfPicklable(alpha))


def _unpickled(saved: SavedTable, senses: Any, rewards: Any, alpha: Any) -> Learner:
    learner = learner_from(saved, Path("the pickle"), senses)
    if rewards:
        learner.pay_by(own_rewards(rewards))
    learner.adjust(alpha=alpha)
    return learner


class BotPlayer(Learner):
    """A user's bot in a learner's place. It senses nothing, and its table stays empty."""

    def __init__(self, bot: Function) -> None:
        no_senses = Senses("bot", [""], Reader)
        super().__init__(
            dataclasses.replace(
                CLASSIC, senses=no_senses, summary=N_("your own code"), shipped=None
            )
        )
        self.bot = bot

    @property
    def label(self) -> str:
        return f"bot {name_of(self.bot)}"

    def get_ready_to_learn(self, board: Board) -> None:
        raise SnakeError("a bot follows its own code, and has no table to learn in")

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        assert self.bot
        return Bot(function=bot_callback(self.bot, board, game))


def rewards_from(rewards: str | Function) -> Rewards:
    return own_rewards(rewards) if callable(rewards) else preset_named(rewards, "rewards").rewards


def load_learner(path: Path, senses: Function | None = None) -> Learner:
    """A table that learned with a user's own senses needs that function again."""
    learner = learner_from(read_table(path), path, senses)
    if isinstance(own := learner.senses, OwnSenses) and not own.could_have_made_rows(learner.home):
        raise SnakeError(
            f"{name_of(senses)} does not give the states of {path}, which are like "
            f"{own.states[0]!r:.80}. Pass the function that it learned with"
        )
    return learner


def learner_from(saved: SavedTable, path: Path, senses: Function | None = None) -> Learner:
    if saved.senses == CUSTOM and senses:
        preset = own_preset(senses, OwnStates(saved.table, saved.keys))
    elif saved.senses == CUSTOM:
        raise SnakeError(f"{path} is a table for custom senses. Pass its function as senses")
    elif saved.senses not in PRESETS:
        raise SnakeError(
            f"{path} is a table for {saved.senses!r:.40}, not for the snake's senses "
            f"({', '.join(PRESETS)}). Choose another file"
        )
    elif senses:
        raise SnakeError(f"{path} is a table for {saved.senses} senses. Leave out senses")
    else:
        preset = PRESETS[saved.senses]
    try:
        learner = Learner(preset, saved.settings)
        if saved.rewards:
            is_own = saved.rewards == CUSTOM
            learner.pay_by(own_rewards(None) if is_own else rewards_from(saved.rewards))
        learner.home = board_from_json(saved.world) if saved.world and senses else None
    except SnakeError as error:
        raise SnakeError(f"{path}: {error}") from None
    learner.identity, learner.lacks_own_alpha = saved.identity, saved.own_alpha
    restore(saved, learner, preset.senses.state_numbers, path)
    return learner


def shipped_learner(preset: Preset) -> Learner:
    if preset.shipped is None:
        raise SnakeError(f"no table ships for the {preset.name} senses")
    return load_learner(shipped("trained") / preset.shipped)
