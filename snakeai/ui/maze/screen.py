"""The maze's screen. It binds keys to what `LiveMaze` can do, and draws the view that is up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.language import _, ngettext, pgettext
from snakeai.runs.maze import words
from snakeai.runs.maze.album import blue_rooms
from snakeai.runs.maze.game import LEFT_HAND, RIGHT_HAND, MazeGame
from snakeai.runs.maze.live import LiveMaze, View
from snakeai.ui import chrome, theme
from snakeai.ui.app import App, Screen
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, speed_keys, wasd_letters
from snakeai.ui.maze import strips
from snakeai.ui.maze.map_view import SIDE_WIDTH, draw_map, map_of
from snakeai.ui.maze.room_view import draw_event, draw_plaque, draw_room
from snakeai.ui.maze.scoreboard import draw_scoreboard
from snakeai.ui.tuning import Tuning
from snakeai.ui.widgets import cut_bottom, cut_right

EVENT_SOUNDS = ("step", "bump", "win", "lose")
RELAY_PLAYERS = {"WASD": LEFT_HAND, "arrows": RIGHT_HAND}  # by `Push.source`; a gamepad is either


class MazeScreen(Screen):
    def __init__(
        self, app: App, game: MazeGame, speed: int | None = None, max_moves: int | None = None
    ) -> None:
        self.app, self.game = app, game
        self.live = LiveMaze(game, speed, max_moves)

    def bindings(self) -> list[Binding]:
        live = self.live
        if self.game.in_turn:
            return self._turn_keys()
        if live.view is View.SCOREBOARD:
            return self._scoreboard_keys()
        if live.view is View.REPLAY:
            first = [
                Binding([Key("←→")], _("One round back or on"), pgettext("key", "round")),
                self._space(_("Play or pause the replay"), _("play")),
            ]
        elif self.game.in_contest:
            first = [self._space(_("Back to the scoreboard"), _("scoreboard"))]
        else:
            first = [self._arrows()]
        leads_to: str | None = _("map")
        if live.view is View.MAP:
            leads_to = None if self.game.in_contest else _("room")
        views = [
            Binding([self._view_key("V", View.MAP)], _("View the map, or the room"), leads_to),
            Binding(
                [self._view_key("R", View.REPLAY)],
                _("Replay the marks, round by round"),
                _("replay") if live.view is not View.ROOM else None,
            ),
            *([self._next_team()] if self.game.contest else []),
            Binding([self._view_key("C", View.ARRAY)], _("The map as a program's array")),
        ]
        return [*first, *views, *([] if self.game.in_contest else self._study_keys())]

    def _turn_keys(self) -> list[Binding]:
        """The teacher's keys work only in a pause, so that no player hits one by mistake."""
        if not self.game.is_paused:
            return [self._arrows(), self._space(_("Pause, to talk or to end the turn"), _("pause"))]
        return [
            self._space(_("Start the clock again"), _("go on")),
            Binding([Key("X", self.live.end_turn)], _("End this turn now"), _("end the turn")),
            self._delete(self.live.redo_turn, _("Redo this turn"), _("redo the turn")),
        ]

    def _scoreboard_keys(self) -> list[Binding]:
        if self.game.in_contest:
            keys = [self._space(_("Start the next turn"), _("start"))]
        else:
            keys = [self._space(_("See the winner's map"), _("winner's map"))]
        if self.game.contest and self.game.contest.results:
            redo = self._delete(self.live.redo_turn, _("Redo the last turn"), _("redo the turn"))
            keys += [self._next_team(), redo]
        return keys

    def _study_keys(self) -> list[Binding]:
        live, game = self.live, self.game

        is_running = live.autopilot and not live.clock.paused

        def in_bar(caption: str, is_of_use: bool = True) -> str | None:
            return caption if is_of_use and live.view is not View.REPLAY else None

        pause = self._space(_("Pause, or show a hidden result"), None)
        return [
            Binding([Key("Tab", live.toggle_autopilot)], _("Autopilot on or off"), _("autopilot")),
            Binding([Key("N", live.step)], _("The autopilot makes one move"), in_bar(_("step"))),
            Binding([Key("B", self._step_back)], _("Take back one move"), in_bar(_("undo"))),
            Binding(
                [Key("G", self._toggle_asking)],
                _("Guess first: hide each result"),
                in_bar(_("guess"), not is_running),
            ),
            speed_keys(live.clock.slower, live.clock.faster)._replace(
                in_bar=in_bar(_("speed"), is_running)
            ),
            *([] if live.view is View.REPLAY else [pause]),
            Binding([Key("P", game.toggle_position)], _("Amnesia: hide the position")),
            *self._tuning.bindings(),
            self._delete(self._start_afresh, _("Reset: save the marks, and wipe them"), None),
            Binding([Key("K", self._save)], _("Keep: save the marks now")),
        ]

    def _arrows(self) -> Binding:
        meaning = _("Take an exit (or {keys}, or a gamepad)").format(keys=wasd_letters())
        return Binding([Key("↑↓←→")], meaning, pgettext("key", "move"))

    def _space(self, meaning: str, in_bar: str | None) -> Binding:
        return Binding([Key("Space", self.live.go_on, ("return",))], meaning, in_bar)

    def _delete(self, action: Callable[[], object], meaning: str, in_bar: str | None) -> Binding:
        return Binding([Key("Del", action, ("delete",))], meaning, in_bar)

    def _next_team(self) -> Binding:
        return Binding([Key("T", self.live.next_team)], _("Each team's map in turn"), _("teams"))

    def _view_key(self, letter: str, view: View) -> Key:
        return Key(letter, partial(self.live.toggle_view, view))

    @property
    def _tuning(self) -> Tuning:
        return Tuning(self.game.maze.marks)

    def _step_back(self) -> None:
        if not self.live.step_back():
            self.app.notify(_("There is no move left to take back"))

    def _toggle_asking(self) -> None:
        self.game.toggle_asking()
        self.app.notify(words.asking(self.game))

    def _start_afresh(self) -> None:
        self.app.notify(words.wiped(self.live.start_afresh()))

    def _save(self) -> None:
        self.app.notify(_("Saved {path}").format(path=self.game.save()))

    def steer(self, push: Push) -> None:
        player = RELAY_PLAYERS.get(push.source)
        if self.live.view in (View.MAP, View.ARRAY) and self.game.is_out_of_turn(player):
            self.app.notify(words.whose_move(self.game, wasd_letters()))
        self.live.steer(push.move, player)

    def update(self, seconds: float) -> None:
        self.live.update(seconds)
        if (event := self.live.take_fresh_event()) is not None:
            self.app.sounds.play(EVENT_SOUNDS[event])

    def keep(self) -> None:
        self.game.keep()

    def warning_on_leaving(self) -> str:
        return _("Press Esc again to leave, and lose the contest") if self.game.in_contest else ""

    def lose_focus(self) -> None:
        self.game.pause()

    def is_still(self) -> bool:
        return self.live.is_still

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def draw(self, canvas: Canvas) -> None:
        live, game = self.live, self.game
        area = chrome.draw_header(
            canvas, _("Treasure maze"), self._status(), self._figures(), live.is_paused
        )
        if game.contest and live.view is View.SCOREBOARD:
            draw_scoreboard(canvas, area, game.contest, live.show_team, live.redo_turn)
            return
        strip = cut_bottom(area, Tuning.HEIGHT)
        if live.view is View.REPLAY:
            page = live.replay.page
            strips.draw_replay(canvas, strip, live.replay)
            data = map_of(game.maze, page.values)
            data = data._replace(changed=live.replay.changed, badges=blue_rooms(page))
            draw_map(canvas, area, data, game.maze, as_array=False)
            return
        if live.view is not View.ROOM and not game.in_contest:
            self._tuning.draw(canvas, cut_right(strip, SIDE_WIDTH))
        strips.draw_last_move(canvas, strip, game)
        if live.view is View.ROOM:
            self._draw_room(canvas, area)
            return
        data, last = map_of(game.maze, game.values), game.maze.last_move
        if game.position:  # a highlight would give a hidden position away too
            changed = last.lesson.changed if last else []
            data = data._replace(you=game.maze.world.room, changed=changed)
        draw_map(canvas, area, data, game.maze, as_array=live.view is View.ARRAY)

    def _status(self) -> str:
        live = self.live
        if live.view is View.REPLAY:
            who = _("REPLAY")
        elif self.game.in_contest or live.view is View.SCOREBOARD:
            who = _("CONTEST")
        else:
            who = _("AUTOPILOT") if live.autopilot else _("YOU")
        method = self.game.maze.marks.settings.method.upper()
        return f"{who} · {_('PAUSED') if live.is_paused else method}"

    def _figures(self) -> list[tuple[str, str]]:
        live, world = self.live, self.game.maze.world
        if live.view in (View.SCOREBOARD, View.REPLAY):
            return []
        figures = [
            (world.rounds.count + 1, _("round")),
            (world.treasures, ngettext("treasure", "treasures", world.treasures)),
            (live.clock.speed, _("moves/s"))
            if live.autopilot and not live.is_paused
            else (world.moves, ngettext("move", "moves", world.moves)),
        ]
        return [(readable.count(figure), caption) for figure, caption in figures]

    def _draw_room(self, canvas: Canvas, room: FRect) -> None:
        live, game, world = self.live, self.game, self.game.maze.world
        area = draw_room(canvas, room, game.values[world.room].tolist(), live.now)
        if game.position:
            draw_plaque(canvas, area, "midtop", _("Room {name}").format(name=game.position))
        draw_event(canvas, area, world.event, world.move, live.event_age)
        if game.contest and game.in_turn:
            clock = f"{game.contest.team}   {game.contest.countdown}"
            draw_plaque(canvas, area, "midtop", clock, theme.NOTICE)
        if game.is_paused:
            draw_plaque(canvas, area, "bottomleft", _("Paused"), theme.NOTICE)
        elif game.relay_player is not None and not live.autopilot:
            corner = "bottomleft" if game.relay_player == LEFT_HAND else "bottomright"
            draw_plaque(canvas, area, corner, words.whose_move(game, wasd_letters()), theme.ACCENT)
