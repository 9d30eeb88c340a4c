"""A board too small for a smooth snake. It is a picture made in one go, so forty are no trouble.

The picture is stretched from a grid with a square for each cell and for each gap between cells.
"""

import functools
import math

import numpy as np
import pygame
from pygame import Rect, Surface

from snakeai.jit.record import Ints
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board import sprites
from snakeai.ui.board.skins import DEAD, Skin

SHADES = 24
FLOOR, EDGE, ROCK, TAIL = range(4)  # places in the palette; the body's shades follow
GAP = 0.22  # of a cell

_head = functools.lru_cache(maxsize=256)(sprites.head)  # room for forty snakes, facing any way


@functools.lru_cache(maxsize=128)
def _palette(skin: Skin, wraps: bool) -> Ints:
    body = [theme.mix(skin.tail, skin.neck, shade / (SHADES - 1)) for shade in range(SHADES)]
    colours = [theme.FLOOR[0], theme.FLOOR[0] if wraps else theme.WALL, theme.ROCK, *body]
    return np.array([int.from_bytes(colour) for colour in colours], np.uint32)


@functools.lru_cache(maxsize=64)
def _stretch(cells: int, pixels: int) -> Ints:
    """For each pixel along one side, its square of the grid."""
    gap = max(1.0, GAP * pixels / cells) if pixels >= 4 * cells else 0.0
    cell, within = np.divmod(np.arange(pixels) + 0.5, (pixels - gap) / cells)
    squares: Ints = (2 * cell + (within >= gap)).astype(int)
    return squares


def picture_of(board: Board, scene: Scene, skin: Skin, place: Rect) -> Surface:
    width, height = board.width, board.height
    grid = np.full((2 * height + 1, 2 * width + 1), EDGE, np.uint8)
    grid[1:-1, 1:-1] = FLOOR
    grid[1::2, 1::2] = np.asarray(board.rock)[: width * height].reshape(height, width) * ROCK
    y, x = np.divmod(scene.body, width)
    shades = np.linspace(TAIL + SHADES - 1, TAIL, len(x))
    grid[2 * y + 1, 2 * x + 1] = shades
    joined = np.abs(np.diff(x)) + np.abs(np.diff(y)) == 1  # and not over an edge
    grid[(y[1:] + y[:-1] + 1)[joined], (x[1:] + x[:-1] + 1)[joined]] = shades[1:][joined]

    skin = skin if scene.ending in (PLAYING, WON) else DEAD
    pixels = _palette(skin, board.wrap)[grid].take(_stretch(width, place.width), axis=1)
    picture = Surface(place.size, 0, 32)
    pygame.surfarray.blit_array(picture, pixels.take(_stretch(height, place.height), axis=0).T)
    side = place.width / width
    size = 2 * math.ceil(0.62 * side)  # more than a cell, so that they stand out
    apple = sprites.apple(size if size >= 10 else max(1, int(0.9 * side)))  # a tiny one is a dot
    marks = [(scene.food, apple)] * (scene.ending != WON)
    for cell, sprite in [*marks, (int(scene.body[0]), _head(size, scene.heading, skin))]:
        row, column = divmod(cell, width)
        picture.blit(sprite, sprite.get_rect(center=((column + 0.5) * side, (row + 0.5) * side)))
    return picture
