"""Pictures of caves and levels, at any size, and the screen on which one is picked."""

import functools
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.language import N_, _
from snakeai.live.drawing import MapKind
from snakeai.storage.map_text import BEAST, ROCK, START, TREASURE
from snakeai.ui import chrome, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.icons import draw_spider, draw_treasure
from snakeai.ui.menu import MenuScreen
from snakeai.ui.widgets import Pages, columns, cut_bottom, cut_top

SHIPPED_NAMES = {
    "classroom": N_("Classroom"),
    "dyna": N_("Dyna maze"),
    "fork": N_("Fork"),
    "ledge": N_("Ledge"),
    "spiral": N_("Spiral"),
    "pillars": N_("Pillars"),
    "cross": N_("Cross"),
    "rooms": N_("Rooms"),
}
LARGEST = (1200, 720)
PAGE, GAP, LABEL_HEIGHT, ROW_HEIGHT = 15, 14, 42, 42

SMALLEST_FIGURE = 12  # pixels. In a smaller cell, each thing is a square of its colour.
COLOURS = {ROCK: theme.ROCK, START: theme.ACCENT, TREASURE: theme.NOTICE, BEAST: theme.FOOD}


class Tile(NamedTuple):
    label: str
    picture: tuple[str, ...] | str  # a map's rows, or a sign
    action: Callable[[], object]
    is_on: bool = False


def label_of(name: str) -> str:
    return _(SHIPPED_NAMES[name]) if name in SHIPPED_NAMES else Path(name).stem[:20]


def map_tiles(kind: MapKind, pick: Callable[[str], object], now: str | None = None) -> list[Tile]:
    return [
        Tile(label_of(name), rows, partial(pick, name), name == now)
        for name, rows in kind.maps(now).items()
    ]


class PickerScreen(MenuScreen):
    def __init__(self, title: str, status: str, tiles: Callable[[], list[Tile]]) -> None:
        self.title, self.status, self._list_tiles = title, status, tiles
        self._tiles: list[Tile] | None = None
        first = next((number for number, tile in enumerate(self.tiles) if tile.is_on), 0)
        self.pages = Pages(first // PAGE + 1)
        super().__init__(first)

    @property
    def tiles(self) -> list[Tile]:
        self._tiles = self._tiles or self._list_tiles()
        return self._tiles

    def lose_focus(self) -> None:
        self._tiles = None  # something may be drawn meanwhile

    def scroll(self, pages: int) -> None:
        self.pages.turn(pages)

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        room = chrome.draw_header(canvas, self.title, self.status).inflate(-8, -16)
        self.draw_inside(canvas, FRect((0, 0), LARGEST).move_to(center=room.center).clip(room))

    def draw_inside(self, canvas: Canvas, area: FRect) -> None:
        numbers = self.pages.shown_of(range(len(self.tiles)), PAGE)
        if self.pages.count > 1:
            row = cut_bottom(area, ROW_HEIGHT, GAP).scale_by(0.6, 1)
            for sign, place, turn in self.pages.draw(canvas, row):
                self.button(canvas, sign, place, sign, turn)
        across = 4 if len(self.tiles) <= 8 else 5
        down = 2 if len(self.tiles) <= 10 else 3
        height = min((area.height + GAP) / down - GAP, area.width / across + LABEL_HEIGHT)
        rows = [cut_top(area, height, GAP) for _row in range(down)]
        places = [place for row in rows for place in columns(row, across, GAP)]
        for number, place in zip(numbers, places, strict=False):
            self._draw_tile(canvas, place, number)

    def _draw_tile(self, canvas: Canvas, area: FRect, number: int) -> None:
        tile = self.tiles[number]
        fill, ink = (theme.ACCENT_DEEP, theme.ACCENT) if tile.is_on else (theme.PANEL, theme.TEXT)
        self.item(canvas, number, area, partial(self._pick, tile), fill)
        label = cut_bottom(area, LABEL_HEIGHT, -10)
        canvas.text(tile.label, label.center, 18, ink, "center", True, label.width - 16)
        if isinstance(tile.picture, str):
            canvas.circle(area.center, 40, theme.RAISED)
            canvas.text(tile.picture, area.center, 48, theme.ACCENT, "center", bold=True)
        else:
            draw_map(canvas, area.inflate(-28, -28), tile.picture)

    def _pick(self, tile: Tile) -> None:
        self._tiles = None
        tile.action()


def draw_map(canvas: Canvas, room: FRect, rows: tuple[str, ...]) -> FRect:
    """As large as fits, in the middle of the room. Returns where it went."""
    inside, width, height = canvas.pixels(room), len(rows[0]), len(rows)
    size = max(1, min(inside.width // width, inside.height // height))
    place = Rect(0, 0, width * size, height * size).move_to(center=inside.center)
    canvas.image(_picture(rows, size), place)
    return canvas.units(place)


@functools.lru_cache(maxsize=16)
def _picture(rows: tuple[str, ...], size: int) -> Surface:
    symbols = np.array([[*row] for row in rows]).T
    colours = np.array(theme.FLOOR, np.uint8)[np.indices(symbols.shape).sum(axis=0) % 2]
    picture = Canvas((len(rows[0]) * size, len(rows) * size), scale=size)  # the unit is one cell
    for symbol, colour in COLOURS.items() if size < SMALLEST_FIGURE else ():
        colours[symbols == symbol] = colour
    floor = pygame.transform.scale(pygame.surfarray.make_surface(colours), picture.size)
    picture.image(floor, floor.get_rect())
    for (x, y), symbol in np.ndenumerate(symbols) if size >= SMALLEST_FIGURE else ():
        _draw_thing(picture, FRect(x, y, 1, 1), symbol)
    return picture.picture(theme.BACKGROUND)


def _draw_thing(canvas: Canvas, cell: FRect, symbol: str) -> None:
    if symbol == ROCK:
        canvas.box(cell.inflate(-0.06, -0.06), theme.ROCK, 0.16)
    elif symbol == START:
        canvas.circle(cell.center, 0.36, theme.ACCENT)
        canvas.text(START, cell.center, 0.46, theme.BACKGROUND, "center", bold=True)
    elif symbol == TREASURE:
        draw_treasure(canvas, cell.center, 0.4)
    elif symbol == BEAST:
        canvas.box(cell.inflate(-0.06, -0.06), theme.BACKGROUND, 0.16)
        draw_spider(canvas, cell.center, 0.42)
