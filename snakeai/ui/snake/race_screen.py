"""The screens for racing: the ladder of rivals, and then two boards side by side."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.language import _, ngettext
from snakeai.live.clock import clock_text
from snakeai.live.race import RACE_MOVES, RUNGS, Ladder, Race, Racer, Rung
from snakeai.ui import chrome, icons, theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import RIVAL, skin_of
from snakeai.ui.board.view import WALL_THICKNESS
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Shortcut, bind
from snakeai.ui.menu import MenuScreen
from snakeai.ui.snake.play_screen import ArcadeScreen, BoardPanel, draw_card
from snakeai.ui.widgets import columns, cut_bottom, cut_top, progress_bar

WIDTH, ROW_HEIGHT, ROW_GAP, NOTE_HEIGHT = 860, 96, 12, 44
SCORE_HEIGHT, GUTTER = 58, 20
LAST_SECONDS = 10
COUNT_FROM = 3


class LadderScreen(MenuScreen):
    def __init__(self, ladder: Ladder, race: Callable[[Rung], object]) -> None:
        self.ladder, self.race = ladder, race
        self._suggested = ladder.next_rung
        super().__init__(self._suggested)

    def draw(self, canvas: Canvas) -> None:
        if self._suggested != self.ladder.next_rung:
            self._suggested = self.focus = self.ladder.next_rung
        self.begin(canvas)
        beaten = sum(self.ladder.stars(rung) > 0 for rung in RUNGS)
        status = _("{beaten} OF {count} BEATEN").format(beaten=beaten, count=len(RUNGS))
        room = chrome.draw_header(canvas, _("Race up the ladder"), status)
        height = len(RUNGS) * (ROW_HEIGHT + ROW_GAP) + NOTE_HEIGHT
        area = FRect(0, 0, WIDTH, height).move_to(center=room.center)
        note = _("A win earns one star at the slow speed, two at normal, and three at fast.")
        canvas.text(note, cut_bottom(area, NOTE_HEIGHT, 0).center, 16, theme.MUTED, "center")
        for number, rung in enumerate(RUNGS, 1):
            self._draw_rung(canvas, cut_bottom(area, ROW_HEIGHT, ROW_GAP), number, rung)

    def _draw_rung(self, canvas: Canvas, area: FRect, number: int, rung: Rung) -> None:
        self.item(canvas, rung, area, partial(self.race, rung))
        badge = (area.left + 52, area.centery)
        canvas.circle(badge, 30, theme.mix(theme.RIVAL_TAIL, theme.RIVAL_HEAD, 0.3 + 0.14 * number))
        canvas.text(str(number), badge, 28, theme.BACKGROUND, "center", bold=True)
        left, stars = area.left + 102, self.ladder.stars(rung)
        end = canvas.text(rung.title, (left, area.top + 33), 24, bold=True).right
        canvas.text(f"{rung.side}×{rung.side}", (end + 14, area.top + 36), 16, theme.MUTED)
        canvas.text(_(rung.character), (left, area.top + 66), 16, theme.MUTED, within=590)
        icons.stars(canvas, (area.right - 84, area.centery), 34, stars)


class RaceScreen(ArcadeScreen):
    def __init__(
        self,
        app: App,
        race: Race,
        on_speed: Callable[[str], object],
        climb: Callable[[Rung], object],
    ) -> None:
        self.race, self.climb = race, climb
        self.skin = skin_of(race.rival.learner.identity, RIVAL)
        panels = [BoardPanel(race.you.run, app.sounds), BoardPanel(race.them.run, None, self.skin)]
        super().__init__(app, race, panels, on_speed)

    def bindings(self) -> list[Binding]:
        again = bind("R", self.race.go_on, _("Race again"), _("race again"))
        return [*super().bindings(), again] if self.race.next_rung else super().bindings()

    def go_on(self) -> None:
        if rung := self.race.next_rung:
            self.climb(rung)
        else:
            self.race.go_on()

    @property
    def _count(self) -> int:
        return math.ceil(COUNT_FROM * self.race.countdown / self.race.countdown_seconds)

    def update(self, seconds: float) -> None:
        race = self.race
        count, second, showed_result = self._count, math.ceil(race.seconds_left), race.shows_result
        super().update(seconds)
        if race.is_running and self._count < count:
            self.app.sounds.play("count" if self._count else "go")
        elif math.ceil(race.seconds_left) < second <= COUNT_FROM + 1:
            self.app.sounds.play("go" if race.is_over else "count")
        if race.shows_result and not showed_result and race.lead > 0:
            self.panels[0].celebrate()

    def keep(self) -> None:
        self.race.ladder.wins.save()

    def warning_on_leaving(self) -> str:
        return _("Press Esc again to give up this race") if self.race.is_under_way else ""

    def draw(self, canvas: Canvas) -> None:
        race, room = self.race, chrome.room_between_bars(canvas)
        self._draw_header(canvas)
        # As large as the boards can be, then as snug as that allows.
        walls, shape = 2 * WALL_THICKNESS, race.board.width / race.board.height
        widest = (room.width - GUTTER) / 2 - walls
        tallest = min(room.height - SCORE_HEIGHT - walls, widest / shape)
        width = 2 * max(tallest * shape + walls, 400) + GUTTER
        room = FRect(0, 0, width, tallest + walls + SCORE_HEIGHT).move_to(center=room.center)
        racers = race.you, race.them
        for racer, panel, area in zip(racers, self.panels, columns(room, 2, GUTTER), strict=True):
            self._draw_score(canvas, cut_top(area, SCORE_HEIGHT, 0), racer, panel.view.skin.head)
            panel.draw(canvas, area, 1.0 if racer.wait else race.glide)
            panel.sparks.draw(canvas, panel.view)
            if racer.wait and race.is_running and not race.countdown:
                _draw_mishap(canvas, panel, racer)
        yours = self.panels[0]
        if race.shows_result:
            self._draw_result(canvas, room)
        elif not race.has_started:
            self._draw_rules(canvas, room)
        elif race.clock.paused and not race.is_over:
            yours.draw_pause(canvas)
        elif race.countdown:
            _draw_count(canvas, yours, self._count)

    def _draw_header(self, canvas: Canvas) -> None:
        race, middle = self.race, chrome.HEADER_HEIGHT / 2 + 1
        canvas.text(_("Race"), (chrome.MARGIN + 4, middle), 24, bold=True)
        ink = theme.NOTICE if race.seconds_left <= LAST_SECONDS else theme.TEXT
        track = FRect(canvas.area.centerx - 110, middle - 5, 300, 10)
        canvas.text(clock_text(race.seconds_left), (track.left - 84, middle), 28, ink, bold=True)
        progress_bar(canvas, track, race.moves_left / RACE_MOVES, ink)
        right = canvas.area.right - chrome.MARGIN
        self.draw_speeds(canvas, FRect(right - 252, middle - 15, 252, 30))

    def _draw_score(self, canvas: Canvas, area: FRect, racer: Racer, colour: theme.Colour) -> None:
        """The two scores face each other across the gutter, so that one glance compares them."""
        is_yours = racer is self.race.you
        name = _("You") if is_yours else self.race.rival.title
        inner, outer, way = (area.right, area.left, -1) if is_yours else (area.left, area.right, 1)
        near, far = ("midright", "midleft") if is_yours else ("midleft", "midright")
        y = area.centery
        icons.apple(canvas, (inner + way * 24, y), 40)
        canvas.text(str(racer.apples), (inner + way * 50, y), 40, colour, near, bold=True)
        canvas.text(name, (outer - way * 6, y + 2), 24, colour, far, True, area.width - 150)

    def _draw_rules(self, canvas: Canvas, room: FRect) -> None:
        start = Shortcut(_("Start"), "Space", self.go_on)
        inside = draw_card(canvas, room.center, (520, 262), _("Eat the most apples"), [start])
        seconds = round(self.race.seconds_left)
        rules = [
            _("You have {seconds} seconds, and the left board.").format(seconds=seconds),
            _("Both snakes have one speed, and the same apples."),
            _("A crash costs half of your apples."),
        ]
        for row, rule in enumerate(rules):
            at = (inside.centerx, inside.top + 18 + 31 * row)
            canvas.text(rule, at, 18, theme.MUTED, "center", within=inside.width)

    def _draw_result(self, canvas: Canvas, room: FRect) -> None:
        race, rung = self.race, self.race.rival.rung
        name, has_won = race.rival.title, race.lead > 0
        title = _("You beat {name}!") if has_won else _("You lost to {name}")
        buttons = [Shortcut(_("Race again"), "R" if race.next_rung else "Space", race.go_on)]
        if following := race.next_rung:
            label = _("Next: {name}").format(name=following.title)
            buttons.insert(0, Shortcut(label, "Space", self.go_on))
        title = title.format(name=name) if race.lead else _("A draw")
        inside = draw_card(canvas, room.center, (580, 290), title, buttons, has_won)
        sides = [(race.you, theme.SNAKE_HEAD), (race.them, self.skin.head)]
        for (racer, colour), place in zip(sides, columns(inside, 3)[::2], strict=True):
            x = place.centerx
            canvas.box(place, theme.PANEL, 12)
            canvas.text(str(racer.apples), (x, place.top + 42), 52, colour, "center", True)
            eaten = _("{count} eaten").format(count=racer.eaten)
            crashes = ngettext("{count} crash", "{count} crashes", racer.crashes)
            for row, note in enumerate([eaten, crashes.format(count=racer.crashes)]):
                canvas.text(note, (x, place.top + 89 + 22 * row), 16, theme.MUTED, "center")
        if rung and has_won:
            icons.stars(canvas, inside.center, 40, race.ladder.stars(rung))
        else:
            icons.apple(canvas, inside.center, 64)


def _draw_mishap(canvas: Canvas, panel: BoardPanel, racer: Racer) -> None:
    """It stays up while the new snake waits, clear of that snake and of its apple."""
    area = panel.view.area
    y = area.top + 44 if panel.view.is_low(panel.scene.food) else area.bottom - 44
    title = _("Crash!") if racer.has_crashed else _("Board full!")
    lost = ngettext("{count} apple lost", "{count} apples lost", racer.lost)
    plate = FRect(0, 0, 230, 72).move_to(center=(area.centerx, y))
    canvas.box(plate, theme.BAD_DEEP if racer.has_crashed else theme.GOOD_DEEP, 14)
    canvas.text(title, (plate.centerx, plate.top + 24), 24, theme.BRIGHT, "center", True)
    note = lost.format(count=racer.lost) if racer.lost else _("Get ready")
    canvas.text(note, (plate.centerx, plate.top + 52), 16, theme.BRIGHT, "center", within=210)


def _draw_count(canvas: Canvas, panel: BoardPanel, count: int) -> None:
    area, scene = panel.view.area, panel.scene
    is_low = panel.view.is_low(scene.body[0] if scene.moves else scene.food)
    centre = (area.centerx, area.centery + area.height * (-0.27 if is_low else 0.27))
    canvas.circle(centre, 50, theme.ACCENT)
    canvas.text(str(count), centre, 64, theme.BACKGROUND, "center", bold=True)
