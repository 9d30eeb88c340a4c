"""The treasure maze for Gymnasium.

Actions: 0 up, 1 down, 2 left, 3 right.
Rewards: {"move": -0.1, "rock": -0.2, "treasure": 0.5, "beast": -10}, or as `rewards` changes them.
Slip: the chance that a move goes to one side or the other instead. FrozenLake's is 2/3.
Observations: the room, as `y * width + x` from the top left of the border.
Treasure or a beast terminates the round.
"""

import itertools
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium import spaces

from snakeai.arguments import FileName
from snakeai.gym.common import Viewer, checked_action, new_metadata, without_caches
from snakeai.jit.compiler import native
from snakeai.jit.record import Ints
from snakeai.limits import MAX_SEED
from snakeai.maze.cave_file import Rows, read_cave
from snakeai.maze.marks import SETTINGS
from snakeai.maze.rules import (
    FOUND_TREASURE,
    MET_BEAST,
    MazeRewards,
    chances,
    checked_slip,
    textbook_rewards,
)
from snakeai.maze.world import MazeWorld, world_of
from snakeai.moves import MOVES
from snakeai.prices import read_prices

if TYPE_CHECKING:
    from pygame import Surface

ENDINGS = (FOUND_TREASURE, MET_BEAST)
Info = dict[str, Any]
Transition = tuple[float, int, float, bool]


class MazeEnv(gymnasium.Env[Any, Any]):
    metadata = new_metadata()

    def __init__(
        self,
        map: FileName | Rows = "classroom",
        render_mode: str | None = None,
        *,
        desc: Rows | None = None,
        legend: str | None = None,
        slip: float = 0,
        rewards: Mapping[str, float] | str | None = None,
    ) -> None:
        """`map` is a cave's name, its file or its rows. `desc` is FrozenLake's word for rows."""
        self.cave = read_cave(map if desc is None else desc, legend)
        self.world = world_of(self.cave, seed=0)
        chosen = read_prices({} if rewards is None else rewards, MazeRewards._fields)
        self.world.rewards[:] = textbook_rewards(SETTINGS.gamma)._replace(**chosen)
        self.world.slip = checked_slip(slip)
        self.observation_space = spaces.Discrete(len(self.cave.symbols))
        self.action_space = spaces.Discrete(len(MOVES))
        self.render_mode, self.viewer = render_mode, Viewer(self, render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[int, Info]:
        super().reset(seed=seed)
        if self.world.slip:
            self.world.slip_dice.bits = int(self.np_random.integers(MAX_SEED))
        self.world.reset()
        return self._observe()

    def step(self, action: Any) -> tuple[int, float, bool, bool, Info]:
        if self.world.is_over():
            self.world.reset()
        reward, _, terminated = self._step(checked_action(action))
        truncated = self.world.is_over() and not terminated
        observation, info = self._observe()
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> Ints:
        """Every move can be made, even into rock."""
        return np.ones(len(MOVES), bool)

    @cached_property
    def P(self) -> dict[int, dict[int, list[Transition]]]:  # noqa: N802 (Gymnasium's name)
        """`P[room][action]` lists (chance, next room, reward, terminated), as in FrozenLake.
        A room that cannot be moved from leads to itself, and pays nothing."""
        world, rooms = self.world, range(len(self.cave.symbols))
        by_move = chances(world.slip).tolist()
        model = {room: {move: [(1.0, room, 0.0, True)] for move in MOVES} for room in rooms}
        for room, move in itertools.product(self.cave.open_rooms, MOVES):
            ways = zip(
                by_move[move],
                world.leads_to[room].tolist(),
                world.events[room].tolist(),
                strict=True,
            )
            model[room][move] = [
                (chance, next_room, world.rewards[event], event in ENDINGS)
                for chance, next_room, event in ways
                if chance
            ]
        return model

    @cached_property
    def _step(self) -> Callable[[int], tuple[float, int, bool]]:
        return native(MazeWorld.step, self.world, keep_gil=True)

    __getstate__ = without_caches

    def _observe(self) -> tuple[int, Info]:
        if self.render_mode == "human":
            self.render()
        return self.world.room, {"room": self.cave.names[self.world.room]}

    def render(self) -> Any:
        return self.viewer.show(self._draw)

    def _draw(self) -> "Surface":
        from snakeai.ui.maze.map_view import MapData, map_picture

        return map_picture(
            MapData(self.cave, np.zeros((len(self.cave.symbols), 4)), you=self.world.room)
        )

    def close(self) -> None:
        self.viewer.close()
