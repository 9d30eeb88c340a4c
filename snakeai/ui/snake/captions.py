"""The line under the board. Tips lead a newcomer on, one at a time, and can be put away."""

from pygame import FRect

from snakeai.language import _
from snakeai.live.watch.live_game import LiveGame
from snakeai.storage.choices import read_choices, remember
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key
from snakeai.ui.snake.tips import Tip, caveat, tips_for
from snakeai.ui.widgets import button, cut_bottom

HEIGHT, CLOSE_SIZE = 52, 28


class Captions:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.shows_tips = live, read_choices().tips
        self._read: set[Tip] = set()
        self._tip: Tip | None = None
        self._seconds = 0.0

    def binding(self) -> Binding:
        return Binding([Key("X", self._toggle)], _("Hide or show the tips"))

    def update(self, seconds: float) -> None:
        tip, *later = self._tips()
        if caveat(self.live) or tip != self._tip:
            self._tip, self._seconds = tip, 0.0
        self._seconds += seconds
        if later and self._seconds > tip.lasts:
            self._skip()

    def draw(self, canvas: Canvas, room: FRect, has_room_for_tips: bool) -> None:
        """Takes its strip off the bottom of the room."""
        warning = caveat(self.live)
        if not warning and not (self.shows_tips and has_room_for_tips):
            return
        text = warning or self._tips()[0].text
        width = room.width - 20 - (0 if warning else CLOSE_SIZE + 6)
        height = canvas.size_of_paragraph(text, width)[1]
        strip = cut_bottom(room, max(HEIGHT, height + 10), gap=6)
        canvas.box(strip, theme.PANEL if warning else theme.ACCENT_DEEP)
        canvas.paragraph(
            text, FRect(strip.left + 10, strip.centery - height / 2, width, height + 2)
        )
        if not warning:
            canvas.on_click(strip, self._skip)
            close = FRect(0, 0, CLOSE_SIZE, CLOSE_SIZE).move_to(midright=strip.move(-8, 0).midright)
            button(canvas, close, "×", self._toggle)

    def _tips(self) -> list[Tip]:
        """Those that are still to be read. The last one stays."""
        *tips, last = tips_for(self.live)
        return [tip for tip in tips if tip not in self._read] + [last]

    def _skip(self) -> None:
        self._read.add(self._tips()[0])

    def _toggle(self) -> None:
        self.shows_tips = not self.shows_tips
        remember(tips=self.shows_tips)
