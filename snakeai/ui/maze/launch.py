"""Opens the maze: in a window of its own, or on top of another screen."""

from pathlib import Path

from snakeai.language import _
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.opening import game_from
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.maze.screen import MazeScreen


def play_maze(options: WindowOptions, game: MazeGame) -> None:
    with App(_("Treasure maze"), options) as app:
        app.run(MazeScreen(app, game, options.speed, options.ticks))


def open_maze(app: App, path: Path | None = None) -> None:
    """The classroom cave, or else the cave or the marks in a file."""
    app.open(MazeScreen(app, game_from(path)))
