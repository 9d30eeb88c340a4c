"""The board that the home screen's games are played on, and the player's speed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.arcade import SPEED_NAMES
from snakeai.live.drawing import LEVEL
from snakeai.live.home import SIZES, Home
from snakeai.storage.map_text import OPEN
from snakeai.storage.remembered import Choices
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.draw.picker import GAP, ROW_HEIGHT, PickerScreen, Tile, label_of, map_tiles
from snakeai.ui.widgets import CHOSEN, MAIN, PLAIN, columns, cut_bottom, cut_right

EDGES = {False: N_("Walls"), True: N_("Wrap round")}


def summary(now: Choices) -> str:
    board = label_of(now.level) if now.level else "{}×{}".format(*now.size)
    return f"{board} · {_(EDGES[now.wrap])} · {_(SPEED_NAMES[now.speed])}"


class BoardScreen(PickerScreen):
    def __init__(
        self, home: Home, draw_new: Callable[[], object], done: Callable[[], object]
    ) -> None:
        self.home, self.draw_new, self.done = home, draw_new, done
        super().__init__(_("Board and speed"), "", self._boards)

    def _boards(self) -> list[Tile]:
        """A level has its own size, so choosing a size goes back to the open board."""
        now = self.home.choices
        tiles = []
        for width, height in SIZES:
            choose = partial(self.home.choose, size=(width, height), level=None)
            is_on = (width, height) == now.size and not now.level
            tiles.append(Tile(f"{width}×{height}", (OPEN * width,) * height, choose, is_on))
        levels = map_tiles(LEVEL, self.home.choose_level, now.level)
        return [*tiles, *levels, Tile(_("New level"), "+", self.draw_new)]

    def draw(self, canvas: Canvas) -> None:
        self.status = summary(self.home.choices)
        super().draw(canvas)

    def draw_inside(self, canvas: Canvas, area: FRect) -> None:
        row = cut_bottom(area, ROW_HEIGHT, GAP + 4)
        super().draw_inside(canvas, area)
        done, speed = cut_right(row, 110, 30), cut_right(row, 0.53 * row.width, 24)
        self._draw_options(canvas, row, _("Edges"), "wrap", EDGES)
        self._draw_options(canvas, speed, _("Your speed"), "speed", SPEED_NAMES)
        self.button(canvas, "done", done, _("Done"), self.done, MAIN, 18)

    def _draw_options(
        self, canvas: Canvas, area: FRect, title: str, choice: str, labels: dict[Any, str]
    ) -> None:
        end = canvas.text(title, area.midleft, 18, theme.MUTED).right + 12
        places = columns(cut_right(area, area.right - end), len(labels), 8)
        for (value, label), place in zip(labels.items(), places, strict=True):
            choose = partial(self.home.choose, **{choice: value})
            look = CHOSEN if getattr(self.home.choices, choice) == value else PLAIN
            self.button(canvas, label, place, _(label), choose, look)
