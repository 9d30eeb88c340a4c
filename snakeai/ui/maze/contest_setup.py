"""Sets up a contest: the teams, their minutes, and whether they play as a relay."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from snakeai.language import _
from snakeai.moves import STEPS
from snakeai.runs.clock import clock_text
from snakeai.runs.maze.contest import MAX_TEAMS, team_names, usual_name
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.marks import LONGEST_TEAM_NAME
from snakeai.ui import chrome, theme
from snakeai.ui.app import App, Screen
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push
from snakeai.ui.maze.name_field import NameField
from snakeai.ui.maze.screen import MazeScreen
from snakeai.ui.widgets import columns, cut_bottom, cut_right, cut_top

SECONDS = (30, 60, 90, 120, 180, 240, 300, 360, 480, 600, 900, 1200)
ROW, GAP, NAMES_IN_A_ROW = 52, 12, 4
TEAMS, TIME, RELAY, START = range(-4, 0)  # what can have the focus, besides a team's number


class ContestSetupScreen(Screen):
    def __init__(self, app: App, new_contest: Callable[[list[str], float, bool], MazeGame]) -> None:
        """`new_contest` is given the teams, their seconds, and whether it is a relay."""
        self.app, self.new_contest = app, new_contest
        self.names = [NameField(LONGEST_TEAM_NAME) for _place in range(MAX_TEAMS)]
        self.team_count, self.seconds, self.relay = 4, 240, False
        self.focus = 0
        self._focus_on(0)

    def bindings(self) -> list[Binding]:
        enter = Key("Enter", self._enter, ("return", "space"))
        return [
            Binding(
                [Key("↑↓"), Key("Tab", partial(self._move_focus, 1))], _("Choose"), _("choose")
            ),
            Binding([Key("←→")], _("Change"), _("change")),
            Binding([enter], _("Go on"), _("next") if self.focus != START else _("start")),
        ]

    def take_event(self, event: pygame.Event) -> bool:
        if self.focus >= 0 and self.names[self.focus].take_event(event):
            return True
        is_tab = event.type == pygame.KEYDOWN and event.key == pygame.K_TAB
        if is_tab and getattr(event, "mod", 0) & pygame.KMOD_SHIFT:
            self._move_focus(-1)
            return True
        return False

    def steer(self, push: Push) -> None:
        across, down = STEPS[push.move]
        if down:
            self._move_focus(down)
        else:
            self._change(self.focus, across)

    def _move_focus(self, step: int) -> None:
        order = [TIME, RELAY, TEAMS, *range(self.team_count), START]
        self._focus_on(order[(order.index(self.focus) + step) % len(order)])

    def _focus_on(self, focus: int) -> None:
        if self.focus >= 0 and self.names[self.focus].composing:
            self.names[self.focus].composing = ""
            pygame.key.stop_text_input()  # or the input method would finish it in the next field
        self.focus = focus
        if focus >= 0:
            pygame.key.start_text_input()  # another screen may have sent the input method away

    def _change(self, what: int, step: int) -> None:
        self._focus_on(what)
        if what == TEAMS:
            self.team_count = min(max(1, self.team_count + step), MAX_TEAMS)
        elif what == TIME:
            place = SECONDS.index(self.seconds) + step
            self.seconds = SECONDS[min(max(0, place), len(SECONDS) - 1)]
        elif what == RELAY:
            self.relay = not self.relay

    def _enter(self) -> None:
        if self.focus == START:
            self._start()
        else:
            self._move_focus(1)

    def _start(self) -> None:
        self._focus_on(START)
        fields = enumerate(self.names[: self.team_count])
        teams = team_names(field.text.strip() or usual_name(place) for place, field in fields)
        self.app.replace(MazeScreen(self.app, self.new_contest(teams, self.seconds, self.relay)))

    def draw(self, canvas: Canvas) -> None:
        area = chrome.draw_header(canvas, _("Treasure maze"), _("CONTEST"), [])
        canvas.box(area, theme.PANEL)
        area = area.inflate(min(-48, 860 - area.width), min(-40, 540 - area.height))
        rules = _(
            "Each team in turn explores the same dark cave, turned another way. Every round starts "
            "in a random room, so only the chalk marks help. Most treasures wins."
        )
        canvas.paragraph(rules, cut_top(area, 56), 19, theme.MUTED)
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
            self._draw_name(canvas, cells[place % NAMES_IN_A_ROW], place)
        start = cut_bottom(area, ROW + 4).inflate(-area.width / 2, 0)
        _large_button(canvas, start, _("Start the contest"), self._start, is_main=True)
        self._mark_focus(canvas, start, START)

    def _draw_name(self, canvas: Canvas, area: FRect, place: int) -> None:
        self.names[place].draw(canvas, area, usual_name(place), self.focus == place)
        canvas.on_click(area, partial(self._focus_on, place))
        self._mark_focus(canvas, area, place)
        if self.focus == place:  # the input method puts its list of characters beside this
            pixels_a_point = canvas.size[0] / self.app.display.window.size[0]
            pygame.key.set_text_input_rect([side / pixels_a_point for side in canvas.pixels(area)])

    def _draw_choice(self, canvas: Canvas, area: FRect, what: int, label: str, value: str) -> None:
        control = cut_right(area, 240)
        canvas.text(label, area.midleft, 22, bold=True, within=area.width)
        canvas.box(control, theme.BACKGROUND)
        canvas.text(value, control.center, 24, anchor="center", bold=True)
        less = FRect(control.topleft, (ROW, ROW))
        for place, sign, step in ((less, "◂", -1), (less.move_to(right=control.right), "▸", 1)):
            _large_button(canvas, place, sign, partial(self._change, what, step))
        self._mark_focus(canvas, control, what)

    def _mark_focus(self, canvas: Canvas, area: FRect, what: int) -> None:
        if self.focus == what:
            canvas.outline(area.inflate(4, 4), theme.ACCENT, 2, 10)


def _large_button(
    canvas: Canvas, area: FRect, label: str, action: Callable[[], object], is_main: bool = False
) -> None:
    fill = theme.ACCENT_DEEP if is_main else theme.RAISED
    canvas.box(area, theme.HOVERED if canvas.hovers(area) else fill)
    canvas.text(label, area.center, 24, anchor="center", bold=True, within=area.width - 12)
    canvas.on_click(area, action)
