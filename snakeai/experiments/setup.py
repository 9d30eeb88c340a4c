"""What a run of Snake is made of. The command line, the API and the menus all fill in this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from snakeai.api.game import AnyRewards
from snakeai.errors import SnakeError
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.levels import board_as_json, board_from_json, make_board
from snakeai.snake.presets import CLASSIC, preset_named
from snakeai.usercode.bot import BotPlayer
from snakeai.usercode.callbacks import Function, own_preset
from snakeai.usercode.learner import OwnLearner, load_learner, rewards_from


@dataclass(frozen=True)
class Setup:
    """Whatever is left out is the loaded table's, else the preset's."""

    senses: str | Function | None = None  # a preset's name, or a user's function
    rewards: AnyRewards | None = None
    tuning: Mapping[str, Any] = field(default_factory=dict)  # changes to its `Settings`
    load: Path | None = None
    bot: Function | None = None  # plays in place of a table
    size: tuple[int, int] | None = None
    wrap: bool | None = None
    level: str | None = None
    legend: str | None = None  # what the level's symbols mean
    seed: int = 0

    @property
    def names_a_board(self) -> bool:
        return bool(self.size or self.wrap or self.level or self.legend)

    def board(self, learner: Learner | None = None) -> Board:
        home = learner.home if learner and not (self.size or self.level or self.legend) else None
        if home and self.wrap in (None, home.wrap):
            return home
        if home:  # with other edges
            return board_from_json(board_as_json(home) | {"wrap": self.wrap})
        return make_board(self.size, bool(self.wrap), self.level, self.legend)

    def learner(self) -> Learner:
        if self.bot is not None:
            is_tuned = any(value is not None for value in self.tuning.values())
            if self.load or self.senses or self.rewards or is_tuned:
                raise SnakeError("a bot has no table, senses, rewards or settings. Leave those out")
            return BotPlayer(self.bot)
        learner = self._loaded(self.load) if self.load else self._empty()
        if self.rewards is not None:
            learner.pay_by(rewards_from(self.rewards))
        learner.adjust(**self.tuning)
        return learner

    def _empty(self) -> Learner:
        if callable(self.senses):
            return OwnLearner(own_preset(self.senses))
        return Learner(CLASSIC if self.senses is None else preset_named(self.senses))

    def _loaded(self, path: Path) -> Learner:
        learner = load_learner(path, self.senses if callable(self.senses) else None)
        if isinstance(self.senses, str) and preset_named(self.senses).name != learner.senses.name:
            try:
                return learner.grown(preset_named(self.senses))
            except SnakeError as error:
                raise SnakeError(f"{path}: {error}. Leave out --senses") from None
        return learner
