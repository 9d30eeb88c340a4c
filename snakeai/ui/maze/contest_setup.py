"""Sets up a contest: the teams, their minutes, and whether they play as a relay."""

import textwrap
from collections.abc import Hashable
from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live.clock import clock_text
from snakeai.live.drawing import CAVE
from snakeai.live.home import Home
from snakeai.live.maze_words import usual_name
from snakeai.maze.cave_file import read_cave
from snakeai.maze.contest import MAX_TEAMS, team_names
from snakeai.maze.contest_file import saved_contests
from snakeai.maze.marks import LONGEST_TEAM_NAME
from snakeai.moves import STEPS
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.draw.picker import PickerScreen, Tile, label_of, map_tiles
from snakeai.ui.keys import Binding, Key, Push, bind
from snakeai.ui.maze.screen import MazeScreen
from snakeai.ui.menu import MenuScreen, NameField
from snakeai.ui.widgets import BOLD, CHOSEN, button, columns, cut_bottom, cut_right, cut_top

SECONDS = (30, 60, 90, 120, 180, 240, 300, 360, 480, 600, 900, 1200)
ROW, GAP, NAMES_IN_A_ROW = 50, 10, 4
# What is in focus, unless it is a team's place.
TEAMS, TIME, RELAY, START, EARLIER, WHERE = "teams", "time", "relay", "start", "earlier", "where"


class ContestSetupScreen(MenuScreen):
    def __init__(self, app: App, home: Home) -> None:
        super().__init__(START)
        self.app, self.home = app, home
        self.fields = {place: NameField(LONGEST_TEAM_NAME) for place in range(MAX_TEAMS)}
        self.team_count, self.seconds, self.relay = 4, 240.0, False
        self.cave_name: str | None = None  # else a random one
        contests = saved_contests()
        self.earlier, self.picked = [each for each in contests if each.turns], 0
        if contests:
            last = contests[0]
            self.team_count, self.seconds, self.relay = len(last.teams), last.seconds, last.relay
            for place, team in enumerate(last.teams):
                self.fields[place].text = "" if team == usual_name(place) else team
        self.focus_on(0)

    def bindings(self) -> list[Binding]:
        leads_to: dict[Hashable, str] = {
            START: _("start"),
            EARLIER: _("scoreboard"),
            WHERE: _("caves"),
        }
        can_change = self.focus in (TEAMS, TIME, RELAY, EARLIER)
        return [
            Binding([Key("↑↓")], _("Choose"), _("choose")),
            Binding([Key("←→")], _("Change"), _("change") if can_change else None),
            bind("Enter", self.press, _("Go on"), leads_to.get(self.focus, _("next"))),
        ]

    def steer(self, push: Push) -> None:
        across, down = STEPS[push.move]
        if self.is_typing():
            super().steer(push)
        elif across:
            self._change(self.focus, across)
        else:  # so that the way down leads to the first name, not to the nearest
            self.tab(backward=down < 0)

    def press(self) -> None:
        if self.focus in (TEAMS, TIME, RELAY):
            self.tab()
        else:
            super().press()

    def _change(self, what: Hashable, step: int) -> None:
        self.focus_on(what)
        if what == TEAMS:
            self.team_count = min(max(1, self.team_count + step), MAX_TEAMS)
        elif what == TIME:
            beyond = (each for each in SECONDS[::step] if (each - self.seconds) * step > 0)
            self.seconds = next(beyond, self.seconds)
        elif what == RELAY:
            self.relay = not self.relay
        elif what == EARLIER:
            self.picked = min(max(0, self.picked - step), len(self.earlier) - 1)

    def _start(self) -> None:
        places = range(self.team_count)
        teams = team_names(self.fields[place].text.strip() or usual_name(place) for place in places)
        cave = read_cave(self.cave_name) if self.cave_name else None
        live = self.home.contest(teams, self.seconds, self.relay, cave)
        self.app.replace(MazeScreen(self.app, live))

    def _list_caves(self) -> None:
        def pick(name: str | None) -> None:
            if name:
                read_cave(name)  # an unfinished drawing is refused
            self.cave_name = name
            self.app.back()

        random = Tile(_("Random"), "?", partial(pick, None), is_on=self.cave_name is None)
        tiles = [random, *map_tiles(CAVE, pick, self.cave_name)]
        self.app.open(PickerScreen(_("Treasure maze"), _("CHOOSE A CAVE"), lambda: tiles))

    def _open_earlier(self) -> None:
        live = self.home.earlier_contest(self.earlier[self.picked])
        self.app.replace(MazeScreen(self.app, live))

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        area = chrome.draw_header(canvas, _("Treasure maze"), _("CONTEST"))
        canvas.box(area, theme.PANEL)
        area = area.inflate(min(-48, 860 - area.width), min(-40, 580 - area.height))
        rules = _(
            "Each team in turn explores the same dark cave, turned another way. Every round starts "
            "in a random room, so only the chalk marks help. Most treasures wins."
        )
        top = cut_top(area, 80)
        where = cut_right(top, 240, 24).inflate(0, ROW - top.height)
        name = label_of(self.cave_name) if self.cave_name else _("Random")
        cave = _("Cave: {name}").format(name=name)
        self.button(canvas, WHERE, where, cave, self._list_caves, BOLD, 20)
        canvas.paragraph(rules, top, 19, theme.MUTED)
        relay = _("Relay: two players take every other move")
        for choice in (
            (TIME, _("Minutes for each team"), clock_text(self.seconds)),
            (RELAY, relay, _("yes") if self.relay else _("no")),
            (TEAMS, _("Teams"), str(self.team_count)),
        ):
            self._draw_choice(canvas, cut_top(area, ROW, GAP), *choice)
        for place in range(self.team_count):
            if place % NAMES_IN_A_ROW == 0:
                cells = columns(cut_top(area, ROW - 4, 8), NAMES_IN_A_ROW, 8)
            cell, field = cells[place % NAMES_IN_A_ROW], self.fields[place]
            self.item(canvas, place, cell, lambda: None, theme.BACKGROUND, 8)
            field.draw(canvas, cell, usual_name(place), self.focus == place, self.app.display)
        last_row = cut_bottom(area, ROW) if self.earlier else None
        start = cut_bottom(area, ROW + 4).inflate(-area.width / 2, 0)
        look = CHOSEN._replace(ink=theme.TEXT)
        self.button(canvas, START, start, _("Start the contest"), self._start, look, 24)
        if last_row:
            saved = self.earlier[self.picked]
            teams = textwrap.shorten(_(", ").join(saved.teams), 32, placeholder=" …")
            shown = f"{saved.began:%Y-%m-%d %H:%M}  {teams}"
            self._draw_choice(canvas, last_row, EARLIER, _("Earlier contests"), shown)

    def _draw_choice(self, canvas: Canvas, area: FRect, what: str, label: str, value: str) -> None:
        is_earlier = what == EARLIER
        control = cut_right(area, 620 if is_earlier else 240)
        canvas.text(label, area.midleft, 22, bold=True, within=area.width)
        action = self._open_earlier if is_earlier else lambda: None
        self.item(canvas, what, control, action, theme.BACKGROUND, 8)
        room = control.width - 2 * ROW - 16
        canvas.text(value, control.center, 24, anchor="center", bold=True, within=room)
        less = FRect(control.topleft, (ROW, ROW))
        for place, sign, step in ((less, "◂", -1), (less.move_to(right=control.right), "▸", 1)):
            button(canvas, place, sign, partial(self._change, what, step), size=24)
