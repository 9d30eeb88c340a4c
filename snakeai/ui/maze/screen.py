"""The maze's screen. It draws the view that `LiveMaze` has up."""

from pygame import FRect

from snakeai import readable
from snakeai.language import _, ngettext
from snakeai.live.maze import LiveMaze, View
from snakeai.maze import words
from snakeai.maze.album import blue_rooms
from snakeai.maze.play import LEFT_HAND, RIGHT_HAND, MazeGame
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Push, wasd_letters
from snakeai.ui.maze import strips
from snakeai.ui.maze.controls import Controls
from snakeai.ui.maze.map_view import SIDE_WIDTH, draw_map, map_of
from snakeai.ui.maze.room_view import draw_event, draw_plaque, draw_room
from snakeai.ui.maze.scoreboard import draw_scoreboard
from snakeai.ui.screen import Screen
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
        self.controls = Controls(app, self.live)

    def bindings(self) -> list[Binding]:
        return self.controls.bindings()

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
            data = data._replace(changed=live.replay.changed, blue=blue_rooms(page))
            draw_map(canvas, area, data, game.maze, as_array=False)
            return
        if live.view is not View.ROOM and not game.in_contest:
            Tuning(game.maze.marks).draw(canvas, cut_right(strip, SIDE_WIDTH))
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
            (world.rounds.count, ngettext("round", "rounds", world.rounds.count)),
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
