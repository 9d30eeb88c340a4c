"""The maze's screen. It draws the view that `LiveMaze` has up."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.language import _, ngettext
from snakeai.live import maze_words as words
from snakeai.live.clock import clock_text
from snakeai.live.maze import LEFT_HAND, RIGHT_HAND, LiveMaze, View
from snakeai.maze.cave import ROCK
from snakeai.maze.marks import CLASSROOM
from snakeai.maze.true_values import gap_of
from snakeai.moves import ARROWS, DOWN, RIGHT
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Push, wasd_letters
from snakeai.ui.maze import panels
from snakeai.ui.maze.controls import Controls
from snakeai.ui.maze.map_view import MapData, draw_array, draw_map_panel, map_of
from snakeai.ui.maze.room_view import draw_event, draw_plaque, draw_room
from snakeai.ui.podium import Podium
from snakeai.ui.screen import Screen
from snakeai.ui.widgets import cut_bottom, cut_right

LONGEST_FRAME = 0.5  # a closed lid does not run down a team's clock
EVENT_SOUNDS = ("step", "bump", "win", "lose")
RELAY_PLAYERS = {"WASD": LEFT_HAND, "arrows": RIGHT_HAND}  # by `Push.source`; a gamepad is either


class MazeScreen(Screen):
    def __init__(self, app: App, live: LiveMaze, cave_keys: Sequence[Binding] = ()) -> None:
        self.app, self.live = app, live
        self.controls = Controls(app, live, cave_keys)
        self._flicker = 0.0  # seconds for which the torches have burned
        self._sounded = live.run.last_move
        self._podium = Podium()

    def bindings(self) -> list[Binding]:
        return self.controls.bindings()

    def steer(self, push: Push) -> None:
        live, player = self.live, RELAY_PLAYERS.get(push.source)
        if live.view is View.REPLAY:
            (live.replay.step_on if push.move in (RIGHT, DOWN) else live.replay.step_back)()
        elif live.view in (View.MAP, View.ARRAY) and live.is_out_of_turn(player):
            self.app.notify(words.whose_move(live, wasd_letters()))
        elif live.view is not View.SCOREBOARD:
            live.push(push.move, player)

    def update(self, seconds: float) -> None:
        live = self.live
        if live.event_age == 0 and live.run.last_move is not self._sounded:
            self._sounded = live.run.last_move
            self.app.sounds.play(EVENT_SOUNDS[live.run.world.event])
        self._flicker += 0 if live.is_paused else seconds
        live.update(min(seconds, LONGEST_FRAME))
        if live.contest and live.contest.is_over:
            self._podium.update(seconds, self.app.sounds)
        else:
            self._podium = Podium()

    def keep(self) -> None:
        self.live.keep()

    def warning_on_leaving(self) -> str:
        if problem := self.live.contest_problem:
            warning = _("Press Esc again to leave, and lose the contest: {problem}")
            return warning.format(problem=problem)
        if self.live.in_contest:
            return _("Press Esc again to leave. Finished turns are kept, under Earlier contests")
        return ""

    def lose_focus(self) -> None:
        if self.live.in_turn:
            self.live.clock.pause()

    def is_still(self) -> bool:
        live = self.live
        if live.view is View.SCOREBOARD and live.contest and live.contest.is_over:
            return self._podium.is_still
        if live.view is View.ROOM:
            return live.is_paused and live.event_age > 2  # until then, the torches flicker
        return live.is_paused or not (live.autopilot or live.view is View.REPLAY)

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def draw(self, canvas: Canvas) -> None:
        live, title = self.live, _("Treasure maze")
        area = chrome.draw_header(canvas, title, self._status(), self._figures(), live.is_paused)
        if live.view is View.SCOREBOARD:
            panels.draw_scoreboard(canvas, area, live, self._podium)
        elif live.view is View.ROOM:
            panels.draw_last_move(canvas, cut_bottom(area, panels.STRIP_HEIGHT), live)
            self._draw_room(canvas, area)
        else:
            self._draw_map(canvas, area)

    def _draw_map(self, canvas: Canvas, area: FRect) -> None:
        live, data = self.live, self._map_data()
        side = cut_right(area, min(400, 0.37 * area.width))
        draw_strip = panels.draw_replay if live.view is View.REPLAY else panels.draw_last_move
        draw_strip(canvas, cut_bottom(area, panels.STRIP_HEIGHT), live)
        if not (live.view is View.REPLAY or live.in_contest):
            panels.draw_settings(canvas, side, live, self.controls.tuning)
        room = data.you
        if live.view is View.ARRAY:
            draw_array(canvas, area, data.cave)
        else:
            room = draw_map_panel(canvas, area, data, live.run.marks.team) or room
        panels.draw_side(canvas, side, live, data, room)

    def _map_data(self) -> MapData:
        live, run = self.live, self.live.run
        if live.view is View.REPLAY:
            place = live.replay.position
            before, shown = live.replayed[max(0, place - 1)], live.replayed[place]
            turned = shown.positive_rooms().items()
            blue = {room: since for room, since in turned if run.cave.symbols[room] != ROCK}
            data = map_of(run, shown.values)
            return data._replace(changed=np.argwhere(shown.values != before.values), blue=blue)
        data = map_of(run, live.values)
        if live.shows_true_values and live.view is View.MAP:
            data = data._replace(gap=gap_of(run.marks, live.values))
        if live.position:  # a highlight would give a hidden position away too
            changed = run.last_move.lesson.changed if run.last_move else []
            data = data._replace(you=run.world.room, changed=changed)
        return data

    def _status(self) -> str:
        live = self.live
        if live.view is View.REPLAY:
            who = _("REPLAY")
        elif self.live.in_contest or live.view is View.SCOREBOARD:
            who = _("CONTEST")
        else:
            who = _("AUTOPILOT") if live.autopilot else _("YOU")
        method = live.run.marks.settings.method
        method = _("CLASSROOM") if method == CLASSROOM else method.upper()  # the others are names
        return f"{who} · {_('PAUSED') if live.is_paused else method}"

    def _figures(self) -> list[tuple[str, str]]:
        live, world = self.live, self.live.run.world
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
        live, world = self.live, self.live.run.world
        area = draw_room(canvas, room, live.values[world.room].tolist(), self._flicker)
        if live.position:
            draw_plaque(canvas, area, "midtop", _("Room {name}").format(name=live.position))
        draw_event(canvas, area, world.event, world.way, live.event_age)
        if live.run.last_move and world.way != world.move:
            slipped = _("You slipped {way}!").format(way=readable.move_name(world.way))
            draw_plaque(canvas, area, "topright", f"{slipped} {ARROWS[world.way]}", theme.BAD)
        if live.contest and live.in_turn:
            clock = f"{live.contest.team}   {clock_text(live.contest.seconds_left)}"
            draw_plaque(canvas, area, "midtop", clock, theme.NOTICE)
        if live.is_paused:
            draw_plaque(canvas, area, "bottomleft", _("Paused"), theme.NOTICE)
        elif live.relay_player is not None and not live.autopilot:
            corner = "bottomleft" if live.relay_player == LEFT_HAND else "bottomright"
            draw_plaque(canvas, area, corner, words.whose_move(live, wasd_letters()), theme.ACCENT)
