"""The ladder: choosing whom to race."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live.arcade.ladder import RUNGS, Ladder, Rung
from snakeai.ui import chrome, icons, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import MenuScreen
from snakeai.ui.widgets import cut_bottom

WIDTH, ROW_HEIGHT, ROW_GAP, NOTE_HEIGHT = 860, 96, 12, 44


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
