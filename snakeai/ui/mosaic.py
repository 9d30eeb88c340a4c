"""A picture of many states at once: a tile for each, of four triangles, one for each move."""

import math
from collections.abc import Mapping

import numpy as np
import pygame
from pygame import Rect

from snakeai.jit.record import Floats, Ints
from snakeai.moves import DOWN, LEFT, MOVES, RIGHT, UP
from snakeai.ui import theme

NOBODY = -1
Pair = tuple[int, int]


class Mosaic:
    def __init__(self, groups: Mapping[Pair, list[int]], grid: Pair, size: Pair, gap: int) -> None:
        """`groups` lists the states to show at each column and row of the grid, `gap` apart."""
        room = (size[0] // grid[0], size[1] // grid[1])
        most = max(map(len, groups.values()), default=1)
        per_row, (width, height) = _fit(most, room[0] - gap, room[1] - gap)
        grout = int(min(width, height) > 8)
        self.tiles = {
            state: Rect(
                column * size[0] // grid[0] + gap // 2 + index % per_row * width,
                row * size[1] // grid[1] + gap // 2 + index // per_row * height,
                width - grout,
                height - grout,
            )
            for (column, row), states in groups.items()
            for index, state in enumerate(states)
        }
        self.states = list(self.tiles)
        self._owners = np.full(size[::-1], NOBODY)  # for each pixel: tile * 4 + move
        triangles = _triangles(width - grout, height - grout)
        for index, tile in enumerate(self.tiles.values()):
            if tile.bottom <= size[1]:
                owners = index * len(MOVES) + triangles
                self._owners[tile.top : tile.bottom, tile.left : tile.right] = owners

    def state_at(self, x: int, y: int) -> int | None:
        owner = self._owners[y, x]
        return None if owner == NOBODY else self.states[owner // len(MOVES)]

    def paint(self, strengths: Floats, ramp: list[theme.Colour]) -> pygame.Surface:
        """`strengths` has a row of four, each from -1 to 1, for each of `states`."""
        colours = np.full((strengths.size + 1, 4), (*theme.PANEL, 0), np.uint8)
        shades = np.rint((strengths.ravel() + 1) * theme.SHADES).astype(int)
        colours[:NOBODY, :3] = np.array(ramp)[shades]
        pixels = colours.view(np.uint32).ravel()[self._owners]
        return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "RGBX")


def _fit(count: int, width: int, height: int) -> tuple[int, Pair]:
    """How many tiles to a row, and their size, for the squarest tiles that fill the room."""

    def size(per_row: int) -> Pair:
        return max(1, width // per_row), max(1, height // math.ceil(count / per_row))

    per_row = max(range(1, max(1, min(count, width)) + 1), key=lambda n: min(size(n)))
    return per_row, size(per_row)


def _triangles(width: int, height: int) -> Ints:
    """For each pixel of a tile, the move whose triangle it lies in."""
    x = (np.arange(width) + 0.5) / width - 0.5
    y = (np.arange(height)[:, None] + 0.5) / height - 0.5
    return np.where(np.abs(y) > np.abs(x), np.where(y < 0, UP, DOWN), np.where(x < 0, LEFT, RIGHT))
