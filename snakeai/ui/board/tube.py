"""Paints the snake's body, a smooth tube that tapers and fades toward the tail.

Only its two ends glide and taper, so only they are painted for each frame. The cells between are
tiles, which stay on a picture of the floor until they change.
"""

import functools
import math
from collections.abc import Iterable

import numpy as np
import pygame
from pygame import Rect, Surface

from snakeai.jit.record import Ints
from snakeai.moves import MOVES, STEPS
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.skins import DEAD, Skin
from snakeai.ui.canvas import Canvas
from snakeai.ui.strokes import around
from snakeai.ui.theme import Colour

NECK_RADIUS, TAIL_RADIUS = 0.39, 0.22  # in cells
TAPER_LENGTH = 14
TAIL_END, HEAD_END = TAPER_LENGTH + 2, 2  # how many cells at each end are not tiles
SHORT = 30  # in a snake no longer than this, tiles would show as steps of colour
SHADES = 48
TILE_KINDS = (SHADES, len(MOVES), len(MOVES))  # by shade, way in and way out
NO_TILE = -1

Corner = tuple[int, int]
Slice = tuple[Corner, int, float, float, float, Colour]  # cell, move, from, to, radius, colour
Ball = tuple[Corner, float, Colour]


class Tube:
    """A place along the tube is counted in cells, from where the tail was a move ago."""

    def __init__(self, board: Board, scene: Scene, glide: float, skin: Skin) -> None:
        self.board = board
        self.cells = np.append(scene.last_tail, scene.body[::-1])
        self.moves = _moves_by_gap(board).take(np.diff(self.cells))
        self.length = len(scene.body)
        self.start = 1.0 if scene.last_tail == scene.body[-1] else glide
        self.end = self.length - 1 + glide
        self.lag = 1 - glide  # the shades glide too, so few tiles change in any one frame
        self.first_tile = TAIL_END if self.length > SHORT else self.length
        self.skin = skin if scene.ending in (PLAYING, WON) else DEAD
        self.shades = _shades(self.skin)

    def tiles(self) -> Ints:
        """For each cell of the board, the number of its tile."""
        first, end = self.first_tile, max(self.first_tile, self.length + 1 - HEAD_END)
        places = np.arange(first, end)
        shades = ((places + self.lag) * (SHADES - 1) / self.length).astype(int)
        tiles = np.full(self.board.width * self.board.height, NO_TILE)
        ways_in, ways_out = self.moves[first - 1 : end - 1], self.moves[first:end]
        tiles[self.cells[first:end]] = (shades * len(MOVES) + ways_in) * len(MOVES) + ways_out
        return tiles

    def draw_ends(self, canvas: Canvas, floor: Rect) -> None:
        count, size = self.length + 1, floor.width // self.board.width
        has_tiles = self.first_tile < count - HEAD_END
        ends = [range(TAIL_END), range(count - HEAD_END, count)] if has_tiles else [range(count)]
        for places in ends:
            corners = {place: self._corner(place, floor, size) for place in places}
            slices = [
                each for place in places for each in self._slices(place, corners[place], size)
            ]
            rounded: list[float] = [place for place in places if self._is_bend(place)]
            if places.start == 0:
                rounded.insert(0, self.start)
            balls = [self._ball(place, corners[round(place)], size) for place in rounded]
            area = around([*corners.values()], 0).inflate(size + 2, size + 2)
            area = area.move(size // 2, size // 2).clip(floor)
            canvas.stroke(area, _paint, size, (*slices,), (*balls,))

    def _corner(self, place: int, floor: Rect, size: int) -> Corner:
        y, x = divmod(int(self.cells[place]), self.board.width)
        return floor.x + x * size, floor.y + y * size

    def _is_bend(self, place: int) -> bool:
        return self.start < place < self.end and self.moves[place - 1] != self.moves[place]

    def _radius(self, place: float) -> float:
        thickness = min(1.0, (place - self.start) / min(TAPER_LENGTH, self.length))
        return TAIL_RADIUS + (NECK_RADIUS - TAIL_RADIUS) * thickness * (2 - thickness)

    def _colour(self, place: float) -> Colour:
        return self.shades[int((place + self.lag) * (SHADES - 1) / self.length)]

    def _ball(self, place: float, corner: Corner, size: int) -> Ball:
        (x, y), (dx, dy) = corner, STEPS[self.moves[int(place)]]
        shift = round((place - round(place)) * size)
        return (x + dx * shift, y + dy * shift), self._radius(place), self._colour(place)

    def _slices(self, place: int, corner: Corner, size: int) -> Iterable[Slice]:
        """The way into a cell and the way out, cut so fine that no step shows."""
        for link, side in ((place - 1, place - 0.5), (place, place)):
            start, end = max(side, self.start), min(side + 0.5, self.end)
            if start < end:
                widening = (self._radius(end) - self._radius(start)) * size
                count = math.ceil(max(3 * widening, SHADES / 2 / self.length))
                step, move = (end - start) / count, int(self.moves[link])
                for at in (start + n * step for n in range(count)):
                    look = self._radius(at + step / 2), self._colour(at)
                    yield corner, move, at - place, at - place + step, *look


@functools.lru_cache(maxsize=4)
def _moves_by_gap(board: Board) -> Ints:
    """The move from one cell to the next, by the difference of their numbers, wrapping or not."""
    width, count = board.width, board.width * board.height
    moves = np.zeros(2 * count, int)
    for move, (dx, dy) in enumerate(STEPS):
        moves[[dx + dy * width, dx * (1 - width) + dy * (width - count)]] = move
    return moves


@functools.lru_cache(maxsize=64)
def _shades(skin: Skin) -> list[Colour]:
    return [theme.mix(skin.tail, skin.neck, shade / (SHADES - 1)) for shade in range(SHADES)]


def tile(number: int, size: int, skin: Skin) -> Surface:
    shade, way_in, way_out = np.unravel_index(number, TILE_KINDS)
    image, look = Surface((size, size), pygame.SRCALPHA), (NECK_RADIUS, _shades(skin)[shade])
    slices = [((0, 0), int(way_in), -0.5, 0.0, *look), ((0, 0), int(way_out), 0.0, 0.5, *look)]
    _paint(image, size, slices, [((0, 0), *look)])
    return image


def _paint(surface: Surface, size: int, slices: Iterable[Slice], balls: Iterable[Ball]) -> None:
    cores = []
    for (x, y), move, start, end, radius, colour in slices:
        dx, dy = STEPS[move]
        low, high = sorted(int((0.5 + (dx + dy) * at) * size + 0.5001) for at in (start, end))
        margin = (0.5 - radius) * size
        inset = min(math.ceil(margin), (size - 1) // 2)
        if dx:
            core = Rect(x + low, y + inset, high - low, size - 2 * inset)
        else:
            core = Rect(x + inset, y + low, size - 2 * inset, high - low)
        if inset > margin:  # the edge pixels are partly covered
            edge = theme.mix(theme.FLOOR[1], colour, round(inset - margin, 1))
            surface.fill(edge, core.inflate(2 * abs(dy), 2 * abs(dx)))
        cores.append((colour, core))
    for corner, radius, colour in balls:
        pixels = _cover(size, round(4 * radius * size) / 4) | int.from_bytes(colour)
        surface.blit(pygame.image.frombuffer(pixels.data, (size, size), "BGRA"), corner)
    for colour, core in cores:
        surface.fill(colour, core)


@functools.lru_cache(maxsize=128)
def _cover(size: int, radius: float) -> Ints:
    """How much of each pixel of a cell a disc covers, as the alpha of a black pixel."""
    squares = (np.arange(size, dtype=np.float32) + 0.5 - size / 2) ** 2
    cover = np.clip(radius + 0.5 - np.sqrt(squares + squares[:, None]), 0, 1)
    pixels: Ints = (255 * cover).astype("<u4") << 24
    return pixels
