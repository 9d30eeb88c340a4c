"""Opens the maze in a window of its own."""

from snakeai.language import _
from snakeai.maze.play import MazeGame
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.maze.screen import MazeScreen


def play_maze(options: WindowOptions, game: MazeGame) -> None:
    with App(_("Treasure maze"), options) as app:
        app.run(MazeScreen(app, game, options.speed, options.ticks))
