"""The maze's screen: its keys, its autopilot, and which view is up."""

from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.runs.clock import Clock
from snakeai.runs.maze import words
from snakeai.runs.maze.game import MazeGame
from snakeai.ui import chrome, theme
from snakeai.ui.app import App, Screen, WindowOptions
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, speed_keys, wasd_letters
from snakeai.ui.maze.map_view import Marks, draw_map
from snakeai.ui.maze.room_view import draw_event, draw_room
from snakeai.ui.maze.scoreboard import draw_scoreboard
from snakeai.ui.tuning import Tuning
from snakeai.ui.widgets import banner, cut_bottom, cut_right

AUTOPILOT_SPEED = 3
WATCHABLE_SPEED = 4
LONGEST_FRAME = 0.5  # a closed lid does not run down a team's clock
LONG_AGO = 60.0
EVENT_SOUNDS = ("step", "bump", "win", "lose")
ROOM, MAP, ARRAY, SCOREBOARD = range(4)


def play_maze(options: WindowOptions, game: MazeGame) -> None:
    with App("Treasure maze", options) as app:
        app.run(MazeScreen(app, game, options.speed, options.ticks))


class MazeScreen(Screen):
    def __init__(
        self, app: App, game: MazeGame, speed: int | None = None, max_moves: int | None = None
    ) -> None:
        self.app, self.game = app, game
        self.clock = Clock(speed or AUTOPILOT_SPEED, max_moves)
        # --ticks is for runs with nobody at the keys, so then the autopilot makes the moves.
        self.autopilot = bool(max_moves) and not game.in_contest
        self.view = SCOREBOARD if game.in_contest else ROOM
        self.now, self.event_age = 0.0, LONG_AGO

    def bindings(self) -> list[Binding]:
        move = Binding([Key("↑↓←→")], f"Take an exit (or {wasd_letters()}, or a gamepad)", "move")
        pause = Binding([Key("Space", self._go_on, ("return",))], "Pause, or start a turn", "pause")
        if self.game.in_contest:
            return [move, pause]
        show_map, show_array = (partial(self._toggle_view, view) for view in (MAP, ARRAY))
        return [
            move,
            Binding([Key("V", show_map)], "View the map, or the room", "map"),
            Binding([Key("P", self.game.toggle_position)], "Amnesia: hide the position", "amnesia"),
            Binding([Key("Tab", self._toggle_autopilot)], "Autopilot on or off", "autopilot"),
            Binding([Key("N", self._step)], "The autopilot makes one move", "step"),
            speed_keys(self.clock.slower, self.clock.faster),
            pause,
            Binding([Key("C", show_array)], "The map as a program's array", "array"),
            *self._tuning.bindings(),
            Binding([Key("K", self._save)], "Keep: save the marks now"),
        ]

    @property
    def _tuning(self) -> Tuning:
        return Tuning(self.game.maze.marks)

    def steer(self, push: Push) -> None:
        if self.view == SCOREBOARD or self.clock.has_run_out:
            return
        if self.game.push(push.move, push.source):
            self.autopilot = self.clock.paused = False
            self._moved(1, is_watchable=True)
        elif self.view != ROOM:
            self.app.notify(
                f"It is the turn of {self.game.whose_turn}".replace("WASD", wasd_letters())
            )

    def keep(self) -> None:
        self.game.keep()

    def quitting_would_lose(self) -> str:
        return "the contest" if self.game.in_contest else ""

    def lose_focus(self) -> None:
        if self.game.in_contest and not self.game.is_between_turns:
            self.clock.paused = True

    def update(self, seconds: float) -> None:
        self.event_age += seconds
        if self.clock.paused:
            return
        self.now += seconds
        was_in_contest = self.game.in_contest
        self.game.pass_time(min(seconds, LONGEST_FRAME))
        if self.game.is_between_turns or was_in_contest != self.game.in_contest:
            self.view = SCOREBOARD
        if self.autopilot:
            self._explore(self.clock.due(seconds), self.clock.speed <= WATCHABLE_SPEED)

    def is_still(self) -> bool:
        is_resting = self.clock.paused or (self.view != ROOM and not self.autopilot)
        return is_resting and (self.view != ROOM or self.event_age > 2)

    def is_finished(self) -> bool:
        return self.clock.has_run_out

    def _explore(self, moves: int, is_watchable: bool) -> None:
        if moves:
            self.game.maze.play(moves - 1)
            self.game.maze.walk()  # the last one singly, to have its sum to show
            self._moved(moves, is_watchable)

    def _moved(self, moves: int, is_watchable: bool) -> None:
        self.clock.spend(moves)
        self.event_age = 0.0 if is_watchable and not self.clock.has_run_out else LONG_AGO
        if is_watchable:
            self.app.sounds.play(EVENT_SOUNDS[self.game.maze.world.event])

    def _step(self) -> None:
        self.autopilot = True
        self._explore(self.clock.step(), is_watchable=True)

    def _go_on(self) -> None:
        if self.view == SCOREBOARD:
            self.game.start_turn()
            self.view, self.clock.paused, self.event_age = ROOM, False, LONG_AGO
        else:
            self.clock.paused = not self.clock.paused

    def _toggle_autopilot(self) -> None:
        self.autopilot, self.clock.paused = self.clock.paused or not self.autopilot, False

    def _toggle_view(self, view: int) -> None:
        self.view = ROOM if self.view == view else view

    def _save(self) -> None:
        self.app.notify(f"Saved {self.game.save()}")

    def draw(self, canvas: Canvas) -> None:
        game, maze = self.game, self.game.maze
        area = self._draw_header(canvas)
        if game.contest and self.view == SCOREBOARD:
            draw_scoreboard(canvas, area, game.contest)
            return
        strip = cut_bottom(area, Tuning.HEIGHT)
        if self.view != ROOM:
            self._tuning.draw(canvas, cut_right(strip, 330))
        self._draw_last_move(canvas, strip)
        if self.view == ROOM:
            self._draw_room(canvas, area)
        else:
            you = maze.world.room if game.position else None
            changed = maze.lesson.changed if maze.lesson and you is not None else []
            marks = Marks(maze.cave, maze.marks.table.values, maze.marks.best_path(), you, changed)
            path_text = words.best_path_text(maze.marks)
            draw_map(canvas, area, marks, path_text, maze.world.rounds, self.view == ARRAY)

    def _draw_header(self, canvas: Canvas) -> FRect:
        game, world = self.game, self.game.maze.world
        who = "CONTEST" if game.in_contest else "AUTOPILOT" if self.autopilot else "YOU"
        figures = [
            (readable.count(world.rounds.count + 1), "round"),
            (
                readable.count(world.treasures),
                "treasure" if world.treasures == 1 else "treasures",
            ),
            (readable.count(self.clock.speed), "moves/s")
            if self.autopilot
            else (readable.count(world.moves), "move" if world.moves == 1 else "moves"),
        ]
        status = (
            f"{who} · {'PAUSED' if self.clock.paused else game.maze.marks.settings.method.upper()}"
        )
        figures = [] if self.view == SCOREBOARD else figures
        return chrome.draw_header(canvas, "Treasure maze", status, figures, self.clock.paused)

    def _draw_room(self, canvas: Canvas, room: FRect) -> None:
        game, world = self.game, self.game.maze.world
        area = draw_room(canvas, room, game.maze.marks.of(world.room), self.now)
        if game.position:
            _plaque(canvas, area, "midtop", f"Room {game.position}", theme.TEXT)
        draw_event(canvas, area, world.event, world.move, self.event_age)
        if game.contest and game.in_contest:
            _plaque(canvas, area, "midtop", f"{game.contest.team}   {game.countdown}", theme.NOTICE)
        if game.relay and not self.autopilot:
            corner = "bottomleft" if game.whose_turn.endswith("WASD") else "bottomright"
            _plaque(
                canvas, area, corner, game.whose_turn.replace("WASD", wasd_letters()), theme.ACCENT
            )
        if self.clock.paused and game.in_contest:
            canvas.dim(area, 0.0)  # no thinking time off the clock
            banner(canvas, area.center, area.width, "Paused", "Space starts the clock again")

    def _draw_last_move(self, canvas: Canvas, area: FRect) -> None:
        maze = self.game.maze
        canvas.box(area, theme.PANEL)
        lines = (
            "Each exit has a chalk mark: what that way is worth.",
            "Take one, and its mark changes.",
        )
        if maze.world.moves:
            lines = words.last_event(maze), words.last_sum(maze)
        x, room = area.centerx, area.width - 30
        canvas.text(lines[0], (x, area.top + 20), 20, theme.MUTED, "center", within=room)
        canvas.text(lines[1], (x, area.top + 50), 26, anchor="center", bold=True, within=room)
        canvas.text(
            words.last_note(maze), (x, area.top + 79), 16, theme.MUTED, "center", within=room
        )


def _plaque(canvas: Canvas, area: FRect, anchor: str, text: str, colour: theme.Colour) -> None:
    widest = area.width * (0.6 if anchor == "midtop" else 0.31)
    plate = FRect(0, 0, min(canvas.width_of(text, 30, bold=True) + 32, widest), 50)
    setattr(plate, anchor, getattr(area.inflate(-16, -16), anchor))
    canvas.box(plate, theme.BACKGROUND, 10)
    canvas.text(text, plate.center, 30, colour, "center", bold=True, within=plate.width - 24)
