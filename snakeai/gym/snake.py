"""Snake for Gymnasium.

Actions: 0 up, 1 down, 2 left, 3 right. The reverse goes straight on.
Rewards: +1 for a food, -1 for a death, else 0.
Observations: see observers.py.
A game is terminated by a death or a full board, and truncated by starving.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from snakeai.api.game import GameView
from snakeai.arguments import FileName, Size, place_from, whole
from snakeai.gym.arena import ENDING, MOVE, REWARD, SCORE, TERMINATED, TRUNCATED, Arena
from snakeai.gym.common import Viewer, checked_action, new_metadata
from snakeai.gym.observers import observer_for
from snakeai.jit.record import Floats, Ints
from snakeai.limits import ENDLESS, MAX_SEED
from snakeai.moves import MOVES
from snakeai.snake.levels import make_board
from snakeai.snake.presets import preset_named
from snakeai.snake.rules import ENDINGS
from snakeai.usercode.callbacks import Function

Info = dict[str, Any]
ENDING_NAMES = np.array(ENDINGS, "U8")  # numpy copies items of 32 bytes quickest
NO_GAME = "no game is under way. Call reset()"


def _arena(
    count: int, senses: str | Function, place: dict[str, Any], max_moves: int = ENDLESS
) -> Arena:
    built_in = None if callable(senses) or senses == "grid" else preset_named(senses).senses
    return Arena(make_board(**place), count, built_in, max_moves)


class SnakeEnv(gymnasium.Env[Any, Any]):
    metadata = new_metadata()

    def __init__(
        self,
        senses: str | Function = "classic",
        board: Size = None,
        wrap: bool = False,
        level: FileName | None = None,
        render_mode: str | None = None,
        legend: str | None = None,
    ) -> None:
        self.arena = _arena(1, senses, place_from(board, wrap, level, legend))
        self.observer = observer_for(self.arena, senses)
        self.observation_space = self.observer.space()
        self.action_space = spaces.Discrete(len(MOVES))
        self.render_mode, self.viewer = render_mode, Viewer(self, render_mode)
        self.is_under_way = False

    @property
    def game(self) -> GameView:
        """For a table or a bot to look at. Only `step` moves it."""
        if not self.arena.is_dealt:
            raise gymnasium.error.ResetNeeded(NO_GAME)
        return self.arena.views[0]

    def action_masks(self) -> Ints:
        """True for every action but the reverse."""
        return np.asarray(self.arena.action_masks()[0])

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        super().reset(seed=seed)
        self.arena.reset({0: seed}, lambda: int(self.np_random.integers(MAX_SEED)))
        observation, *_, info = self._outcome()
        return observation, info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        if not self.is_under_way:
            raise gymnasium.error.ResetNeeded(NO_GAME)
        self.arena.facts[MOVE, 0] = checked_action(action)
        self.arena.step()
        return self._outcome()

    def _outcome(self) -> tuple[Any, float, bool, bool, Info]:
        if self.render_mode == "human":
            self.render()
        facts = self.arena.facts.ravel().tolist()
        terminated, truncated = bool(facts[TERMINATED]), bool(facts[TRUNCATED])
        self.is_under_way = not (terminated or truncated)
        info = {"score": facts[SCORE], "ending": ENDINGS[facts[ENDING]]}
        return self.observer.observe()[0], float(facts[REWARD]), terminated, truncated, info

    def render(self) -> Any:
        return self.viewer.show(partial(self.arena.draw, 0))

    def close(self) -> None:
        self.viewer.close()


class SnakeVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games in one compiled call. A game that ends starts again on the following step."""

    metadata = new_metadata(render_modes=["rgb_array"], autoreset_mode=AutoresetMode.NEXT_STEP)

    def __init__(
        self,
        num_envs: int = 1,
        senses: str | Function = "classic",
        board: Size = None,
        wrap: bool = False,
        level: FileName | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        legend: str | None = None,
    ) -> None:
        if render_mode == "human":
            raise ValueError("many games share no window. Use render_mode='rgb_array'")
        self.num_envs = whole("num_envs", num_envs, 1)
        limit = ENDLESS
        if max_episode_steps not in (None, -1):  # both are Gymnasium's words for no limit
            limit = whole("max_episode_steps", max_episode_steps, 1)
        self.arena = _arena(self.num_envs, senses, place_from(board, wrap, level, legend), limit)
        self.observer = observer_for(self.arena, senses)
        self.single_observation_space = self.observer.space()
        self.single_action_space = spaces.Discrete(len(MOVES))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode, self.viewer = render_mode, Viewer(self, render_mode)

    def action_masks(self) -> Ints:
        return self.arena.action_masks()

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Ints, Info]:
        """As in Gymnasium's own vector environments, one seed stands for seed, seed + 1, ..., and
        `options={"reset_mask": mask}` restarts only some of the games."""
        mask = self._reset_mask(options or {})
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, int(seed) + self.num_envs)
        given = [None] * self.num_envs if seed is None else seed
        seeds = [None if each is None else whole("seed", each, 0, 2**128) for each in given]
        if len(seeds) != self.num_envs:
            raise ValueError(f"need {self.num_envs} seeds, not {len(seeds)}")
        chosen = {index: each for index, each in enumerate(seeds) if mask[index]}
        self.arena.reset(chosen, lambda: int(self.np_random.integers(MAX_SEED)))
        return self.observer.observe(), self._info() | {"_score": mask, "_ending": mask.copy()}

    def _reset_mask(self, options: Info) -> Ints:
        if options.keys() - {"reset_mask"}:
            raise ValueError(f"reset() takes no option but reset_mask: {list(options)}")
        mask = np.array(options.get("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != bool:
            raise ValueError(f"reset_mask needs {self.num_envs} bools, not {mask!r}")
        if not (self.arena.is_dealt or mask.all()):
            raise gymnasium.error.ResetNeeded(NO_GAME)
        return mask

    def step(self, actions: Ints) -> tuple[Ints, Floats, Ints, Ints, Info]:
        if not self.arena.is_dealt:
            raise gymnasium.error.ResetNeeded(NO_GAME)
        moves, facts = np.asarray(actions), self.arena.facts
        is_whole = moves.shape == (self.num_envs,) and moves.dtype.kind in "iu"
        if not is_whole or np.bitwise_or.reduce(moves) >> 2:
            raise ValueError(f"need {self.num_envs} action(s) from 0 to 3, not {moves!r}")
        facts[MOVE] = moves
        self.arena.step()
        ended = facts[TERMINATED].astype(bool), facts[TRUNCATED].astype(bool)
        return self.observer.observe(), facts[REWARD].astype(float), *ended, self._info()

    def _info(self) -> Info:
        """In Gymnasium's form, where `_score` says which of the games have a `score`."""
        facts = self.arena.facts
        scores, endings = facts[SCORE].copy(), ENDING_NAMES.take(facts[ENDING])
        every = scores >= 0
        return {"score": scores, "_score": every, "ending": endings, "_ending": every.copy()}

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(self.viewer.show(partial(self.arena.draw, n)) for n in range(self.num_envs))
