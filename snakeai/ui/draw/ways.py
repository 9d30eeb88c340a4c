"""The ways into the editor, and out of it into a game."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

from snakeai.language import _
from snakeai.live.drawing import CAVE, LEVEL, Drawing, MapKind, inside, point_of
from snakeai.live.home import Home, Pastime, new_seed
from snakeai.live.maze import LiveMaze, View
from snakeai.maze.cave_file import read_or_make_cave
from snakeai.maze.paths import best_path
from snakeai.ui.app import App
from snakeai.ui.draw.editor import EditorScreen
from snakeai.ui.draw.picker import PickerScreen, Tile, map_tiles
from snakeai.ui.keys import Binding, Key, Shortcut, bind
from snakeai.ui.screen import Screen


class DrawingWays:
    def __init__(self, app: App, home: Home, screen_for: Callable[[Pastime], Screen]) -> None:
        self.app, self.home, self.screen_for = app, home, screen_for

    def picker(self, new_file: Path | None) -> Screen:
        """What to draw on. A file that was named but is not there yet can only be begun."""

        def begin(kind: MapKind) -> None:
            show = self.app.replace if new_file else self.app.open
            show(self.editor(Drawing(kind, kind.blank, new_file)))

        def change(kind: MapKind, name: str) -> None:
            self.app.open(self.editor(Drawing.of(kind, name)))

        def tiles() -> list[Tile]:
            caves = [Tile(_("New cave"), "+", partial(begin, CAVE))]
            levels = [Tile(_("New level"), "+", partial(begin, LEVEL))]
            if new_file:
                return caves + levels
            return (
                caves
                + levels
                + [t for k in (CAVE, LEVEL) for t in map_tiles(k, partial(change, k))]
            )

        return PickerScreen(_("Draw"), _("A CAVE FOR THE MAZE, OR A LEVEL FOR THE SNAKE"), tiles)

    def editor(self, drawing: Drawing, trials: list[Shortcut] | None = None) -> Screen:
        home = self.home

        def trial(label: str, key: str, game: Callable[[], Pastime]) -> Shortcut:
            return Shortcut(label, key, lambda: self.app.open(self.screen_for(game())))

        if drawing.file not in home.drawn:
            home.drawn.append(drawing.file)
        usual = [trial(_("Try it"), "Enter", lambda: home.maze(drawing.cave))]
        if drawing.kind is LEVEL:
            usual = [
                trial(_("Try it"), "Enter", lambda: home.play(home.setup_on(drawing))),
                trial(_("The champion"), "C", lambda: home.watch_champion(home.setup_on(drawing))),
            ]
        return EditorScreen(self.app, drawing, trials or usual)

    def cave_keys(self, live: LiveMaze) -> list[Binding]:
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
        self.app.open(self.editor(drawing, [Shortcut(_("Use this cave"), "Enter", go_on)]))

    def _list_caves(self, live: LiveMaze) -> None:
        def enter(name: str) -> None:
            maze = self.screen_for(self.home.maze_like(live, read_or_make_cave(name, new_seed())))
            self.app.back()
            self.app.replace(maze)

        def tiles() -> list[Tile]:
            blank = Drawing(CAVE, CAVE.blank)
            new = Tile(_("New cave"), "+", lambda: self.app.open(self.editor(blank)))
            return [*map_tiles(CAVE, enter), Tile(_("Random"), "?", partial(enter, "random")), new]

        self.app.open(PickerScreen(_("Treasure maze"), _("CHOOSE A CAVE"), tiles))
