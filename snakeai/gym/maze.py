"""The treasure maze for Gymnasium.

Actions: 0 up, 1 down, 2 left, 3 right.
Rewards: those of the textbook rule: -0.1 a move, -0.2 for rock, +0.5 for treasure, -10 for a beast.
Observations: the room, as `y * width + x` from the top left of the border.
Treasure or a beast terminates the round.
"""

from typing import TYPE_CHECKING, Any

import gymnasium
from gymnasium import spaces

from snakeai.api.arguments import FileName
from snakeai.gym.viewer import METADATA, Viewer
from snakeai.learning.settings import adjust
from snakeai.maze.rules import FOUND_TREASURE, MET_BEAST
from snakeai.moves import MOVES
from snakeai.runs.maze.maze import TEXTBOOK, Maze
from snakeai.storage.caves import read_cave

if TYPE_CHECKING:
    from pygame import Surface

Info = dict[str, Any]


class MazeEnv(gymnasium.Env[Any, Any]):
    metadata = METADATA

    def __init__(self, map: FileName = "classroom", render_mode: str | None = None) -> None:
        self.maze = Maze(read_cave(str(map)), TEXTBOOK, seed=0)
        adjust(self.maze.table, alpha=0)  # the agent does the learning, so the chalk stays clean
        self.observation_space = spaces.Discrete(len(self.maze.cave.marks))
        self.action_space = spaces.Discrete(len(MOVES))
        self.render_mode, self.viewer = render_mode, Viewer(render_mode)
        self.room = self.maze.cave.start

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[int, Info]:
        super().reset(seed=seed)
        self.room = self.maze.walker.room = self.maze.cave.start
        self.maze.walker.moves_this_round = 0
        return self._observe()

    def step(self, action: Any) -> tuple[int, float, bool, bool, Info]:
        if not self.action_space.contains(action):
            raise ValueError(f"need an action from 0 to 3, not {action!r}")
        walker = self.maze.walker
        ahead = self.maze.cave.beyond(walker.room, int(action))
        self.maze.walk(int(action))
        terminated = walker.step.event in (FOUND_TREASURE, MET_BEAST)
        truncated = not terminated and walker.moves_this_round == 0
        self.room = ahead if terminated else walker.room
        observation, info = self._observe()
        return observation, walker.step.reward, terminated, truncated, info

    def _observe(self) -> tuple[int, Info]:
        if self.render_mode == "human":
            self.render()
        return self.room, {"room": self.maze.cave.names[self.room]}

    def render(self) -> Any:
        return self.viewer.show(self._draw)

    def _draw(self) -> "Surface":
        from snakeai.ui.maze.map_view import Marks, map_picture

        return map_picture(Marks(self.maze.cave, self.maze.table.values, you=self.room))

    def close(self) -> None:
        self.viewer.close()
