"""Snake for Gymnasium.

Actions: 0 up, 1 down, 2 left, 3 right. The reverse goes straight on.
Rewards: +1 for a food, -1 for a death, else 0.
Observations: the state number of any level of senses, with one more state for "game over"; or,
with `senses="grid"`, an image of four planes: body (fading toward the tail), head, food and rock.
A game is terminated by a death or a full board, and truncated by starving.
"""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from snakeai.gym.arena import FULL, Arena
from snakeai.gym.viewer import METADATA, Viewer
from snakeai.jit.record import Floats, Ints
from snakeai.limits import MAX_SEED
from snakeai.moves import MOVES
from snakeai.runs.arguments import FileName, Size, place_from, whole
from snakeai.runs.presets import preset_named
from snakeai.snake.board import START_LENGTH
from snakeai.snake.rules import ENDINGS, PLAYING, STARVED
from snakeai.snake.scene import scene_of
from snakeai.storage.levels import make_board

if TYPE_CHECKING:
    from snakeai.ui.snake.picture import BoardPicture

Info = dict[str, Any]


def _arena(count: int, senses: str, board: Size, wrap: bool, level: FileName | None) -> Arena:
    observed = None if senses == "grid" else preset_named(senses).senses
    place = make_board(**place_from(board, wrap, level))
    return Arena(place, whole("num_envs", count, 1), observed)


def _observation_space(arena: Arena) -> spaces.Space[Any]:
    if arena.senses:
        return spaces.Discrete(len(arena.senses.states) + 1)
    return spaces.Box(0, FULL, arena.empty_grid.shape, np.uint8)


def _picture_of(arena: Arena) -> "BoardPicture":
    from snakeai.ui.snake.picture import BoardPicture

    return BoardPicture(arena.board)


class SnakeEnv(gymnasium.Env[Any, Any]):
    metadata = METADATA

    def __init__(
        self,
        senses: str = "classic",
        board: Size = None,
        wrap: bool = False,
        level: FileName | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.arena = _arena(1, senses, board, wrap, level)
        self.observation_space = _observation_space(self.arena)
        self.action_space = spaces.Discrete(len(MOVES))
        self.render_mode, self.viewer = render_mode, Viewer(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        super().reset(seed=seed)
        self.arena.reset(int(self.np_random.integers(MAX_SEED)))
        return self._observe()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        game = self.arena.games[0]
        if game["ending"] != PLAYING or game["length"] == 0:
            raise gymnasium.error.ResetNeeded("no game is under way. Call reset()")
        rewards, _ = self.arena.step(np.array([action]))
        observation, info = self._observe()
        ending = int(game["ending"])
        return (
            observation,
            float(rewards[0]),
            ending not in (PLAYING, STARVED),
            ending == STARVED,
            info,
        )

    def _observe(self) -> tuple[Any, Info]:
        if self.render_mode == "human":
            self.render()
        game = self.arena.games[0]
        info = {"score": int(game["length"]) - START_LENGTH, "ending": ENDINGS[game["ending"]]}
        return self.arena.observe()[0], info

    @cached_property
    def _picture(self) -> "BoardPicture":
        return _picture_of(self.arena)

    def render(self) -> Any:
        return self.viewer.show(lambda: self._picture.draw(scene_of(self.arena.game(0))))

    def close(self) -> None:
        self.viewer.close()


class SnakeVectorEnv(VectorEnv[Any, Any, Any]):
    """Many games in one compiled call. A game that ends starts again on the following step."""

    metadata: ClassVar[Info] = METADATA | {  # type: ignore[misc]
        "render_modes": ["rgb_array"],
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        senses: str = "classic",
        board: Size = None,
        wrap: bool = False,
        level: FileName | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode == "human":
            raise ValueError("many games share no window. Use render_mode='rgb_array'")
        self.num_envs, self.arena = num_envs, _arena(num_envs, senses, board, wrap, level)
        self.single_observation_space = _observation_space(self.arena)
        self.single_action_space = spaces.Discrete(len(MOVES))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.render_mode, self.viewer = render_mode, Viewer(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Ints, Info]:
        if options:
            raise ValueError(f"reset() restarts every game, and takes no options: {list(options)}")
        super().reset(seed=seed)
        self.arena.reset(int(self.np_random.integers(MAX_SEED)))
        return self.arena.observe(), {}

    def step(self, actions: Ints) -> tuple[Ints, Floats, Ints, Ints, Info]:
        if self.arena.games["length"][0] == 0:
            raise gymnasium.error.ResetNeeded("no game is under way. Call reset()")
        rewards, endings = self.arena.step(actions)
        truncated = endings == STARVED
        return self.arena.observe(), rewards, (endings != PLAYING) & ~truncated, truncated, {}

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode is None:
            return None
        picture = _picture_of(self.arena)
        scenes = [scene_of(self.arena.game(index)) for index in range(self.num_envs)]
        return tuple(self.viewer.show(partial(picture.draw, scene)) for scene in scenes)
