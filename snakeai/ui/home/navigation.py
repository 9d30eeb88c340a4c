"""The ways from one screen to another: each game that `Home` makes gets its screen."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

from snakeai.language import _
from snakeai.live.arcade import Solo
from snakeai.live.drawing import CAVE, LEVEL, Drawing, MapKind, inside, point_of
from snakeai.live.home import Home, Pastime, new_seed
from snakeai.live.maze import LiveMaze, View
from snakeai.live.playback import Playback
from snakeai.live.race import Race, Rung, rival_on
from snakeai.live.show import Judging
from snakeai.live.watch.live_game import LiveGame
from snakeai.live.workshop.attempts import is_attempt
from snakeai.maze.cave_file import read_or_make_cave
from snakeai.maze.paths import best_path
from snakeai.ui.app import App
from snakeai.ui.draw.editor import EditorScreen
from snakeai.ui.draw.picker import PickerScreen, Tile, map_tiles
from snakeai.ui.home.board_screen import BoardScreen
from snakeai.ui.home.saved_screen import SavedScreen
from snakeai.ui.keys import Binding, Key, Shortcut, bind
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

    def open(self, game: Destination) -> None:
        self.app.open(self.screen_for(game))

    def screen_for(self, game: Destination) -> Screen:
        match game:
            case LiveGame():
                return SnakeScreen(self.app, game)
            case LiveMaze():
                return MazeScreen(self.app, game, self._cave_keys(game))
            case Solo():
                return PlayScreen(self.app, game, self._remember_speed)
            case Race():
                return RaceScreen(self.app, game, self._remember_speed, self._climb)
            case Drawing():
                return self._editor(game)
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
        """What to draw on. A file that was named but is not there yet can only be begun."""

        def begin(kind: MapKind) -> None:
            show = self.app.replace if new_file else self.app.open
            show(self._editor(Drawing(kind, kind.blank, new_file)))

        def change(kind: MapKind, name: str) -> None:
            self.open(Drawing.of(kind, name))

        def tiles() -> list[Tile]:
            found = [Tile(_("New cave"), "+", partial(begin, CAVE))]
            found.append(Tile(_("New level"), "+", partial(begin, LEVEL)))
            for kind in () if new_file else (CAVE, LEVEL):
                found += map_tiles(kind, partial(change, kind))
            return found

        return PickerScreen(_("Draw"), _("A CAVE FOR THE MAZE, OR A LEVEL FOR THE SNAKE"), tiles)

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

    def _editor(self, drawing: Drawing, trials: list[Shortcut] | None = None) -> Screen:
        home = self.home

        def trial(label: str, key: str, game: Callable[[], Pastime]) -> Shortcut:
            return Shortcut(label, key, lambda: self.open(game()))

        if drawing.file not in home.drawn:
            home.drawn.append(drawing.file)
        usual = [trial(_("Try it"), "Enter", lambda: home.maze(drawing.cave))]
        if drawing.kind is LEVEL:
            usual = [
                trial(_("Try it"), "Enter", lambda: home.play(home.setup_on(drawing))),
                trial(_("The champion"), "C", lambda: home.watch_champion(home.setup_on(drawing))),
            ]
        return EditorScreen(self.app, drawing, trials or usual)

    def _cave_keys(self, live: LiveMaze) -> list[Binding]:
        """The drawing lasts as long as the maze, so that a wall can be undone later."""
        drawing = Drawing(CAVE, inside(live.run.cave.rows))
        change = Key("X", partial(self._change_under_marks, live, drawing))
        return [
            Binding([change], _("Change the cave, and keep the marks"), _("change cave")),
            bind("L", partial(self._list_caves, live), _("List the other caves"), _("caves")),
        ]

    def _change_under_marks(self, live: LiveMaze, drawing: Drawing) -> None:
        def go_on() -> None:
            live.change_cave(drawing.cave)
            live.view = View.MAP
            live.clock.pause()  # a quick autopilot would have recovered before anyone looked
            self.app.back()
            self.app.notify(_("The marks are as they were. Press Tab, and watch them recover"))

        cave = live.run.cave
        rooms = accumulate(best_path(cave, live.values) or (), cave.beyond, initial=cave.start)
        drawing.old_path = [point_of(cave, room) for room in rooms][1:]
        drawing.can_resize = False  # the marks belong to these rooms
        self.app.open(self._editor(drawing, [Shortcut(_("Use this cave"), "Enter", go_on)]))

    def _list_caves(self, live: LiveMaze) -> None:
        def enter(name: str) -> None:
            maze = self.screen_for(self.home.maze_like(live, read_or_make_cave(name, new_seed())))
            self.app.back()
            self.app.replace(maze)

        def tiles() -> list[Tile]:
            new = Tile(_("New cave"), "+", lambda: self.open(Drawing(CAVE, CAVE.blank)))
            return [*map_tiles(CAVE, enter), Tile(_("Random"), "?", partial(enter, "random")), new]

        self.app.open(PickerScreen(_("Treasure maze"), _("CHOOSE A CAVE"), tiles))
