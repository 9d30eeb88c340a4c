"""The ways from one screen to another: each game that `Home` makes gets its screen."""

from collections.abc import Callable
from pathlib import Path

from snakeai.language import _
from snakeai.live.arcade import Solo
from snakeai.live.drawing import LEVEL, Drawing
from snakeai.live.home import Home, Pastime
from snakeai.live.ladder import Rung, rival_on
from snakeai.live.maze import LiveMaze
from snakeai.live.playback import Playback
from snakeai.live.race import Race
from snakeai.live.show import Judging
from snakeai.live.watch.live_game import LiveGame
from snakeai.live.workshop.attempts import is_attempt
from snakeai.ui.app import App
from snakeai.ui.draw.ways import DrawingWays
from snakeai.ui.home.board_screen import BoardScreen
from snakeai.ui.home.saved_screen import SavedScreen
from snakeai.ui.maze.contest_setup import ContestSetupScreen
from snakeai.ui.maze.screen import MazeScreen
from snakeai.ui.screen import Screen
from snakeai.ui.show.start_screens import JudgingScreen, SourceScreen
from snakeai.ui.snake.play_screen import PlayScreen
from snakeai.ui.snake.race_screen import LadderScreen, RaceScreen
from snakeai.ui.snake.replay_screen import ReplayScreen
from snakeai.ui.snake.screen import SnakeScreen
from snakeai.ui.workshop.screen import WorkshopScreen

Destination = Pastime | Drawing | Screen | Callable[["Navigation"], Screen]


class Navigation:
    def __init__(self, app: App, home: Home) -> None:
        self.app, self.home = app, home
        self._drawing = DrawingWays(app, home, self.screen_for)

    def open(self, game: Destination) -> None:
        self.app.open(self.screen_for(game))

    def screen_for(self, game: Destination) -> Screen:
        match game:
            case LiveGame():
                return SnakeScreen(self.app, game)
            case LiveMaze():
                return MazeScreen(self.app, game, self._drawing.cave_keys(game))
            case Solo():
                return PlayScreen(self.app, game, self._remember_speed)
            case Race():
                return RaceScreen(self.app, game, self._remember_speed, self._climb)
            case Drawing():
                return self._drawing.editor(game)
            case Playback():
                return ReplayScreen(self.app, game)
            case Judging():
                return JudgingScreen(self.app, game)
            case Screen():
                return game
        return game(self)

    def ladder(self) -> Screen:
        return LadderScreen(self.home.ladder, lambda rung: self.open(self._race_on(rung)))

    def saved(self) -> Screen:
        return SavedScreen(self._go_on_with)

    def workshop(self) -> Screen:
        home = self.home
        return WorkshopScreen(
            self.app,
            home.workshop,
            watch=lambda attempt: self.open(home.watch_attempt(attempt)),
            race=lambda attempt: self.open(home.race_attempt(attempt)),
        )

    def contest(self) -> Screen:
        return ContestSetupScreen(self.app, self.home)

    def tournament(self) -> Screen:
        return SourceScreen(self.open_file)

    def drawings(self, new_file: Path | None = None) -> Screen:
        return self._drawing.picker(new_file)

    def board(self) -> Screen:
        return BoardScreen(self.home, lambda: self.open(Drawing(LEVEL, LEVEL.blank)), self.app.back)

    def open_file(self, path: Path) -> None:
        self.app.notify(_("Opening {name}").format(name=path.name))
        self.app.draw()  # a huge table or game takes a moment
        self.open(self.home.open_file(path))

    def _go_on_with(self, path: Path) -> None:
        """An attempt goes on in the workshop, since learning on into its file would undo it."""
        if is_attempt(path):
            self.home.workshop.open(path)
            self.app.replace(self.workshop())
        else:
            self.app.replace(self.screen_for(self.home.go_on_with(path)))  # the list would go stale

    def _climb(self, rung: Rung) -> None:
        self.app.replace(self.screen_for(self._race_on(rung)))

    def _race_on(self, rung: Rung) -> Race:
        return self.home.race(rival_on(rung))

    def _remember_speed(self, speed: str) -> None:
        self.home.choose(speed=speed)
