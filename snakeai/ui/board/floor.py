"""The picture under the snake's two ends. It is repainted only where it has changed."""

import functools
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats, Ints
from snakeai.moves import MOVES, STEPS
from snakeai.snake.board import WALL, Board
from snakeai.ui import theme
from snakeai.ui.board.skins import OWN, Skin
from snakeai.ui.board.tube import NO_TILE, tile
from snakeai.ui.canvas import Canvas
from snakeai.ui.strokes import arrow

STRENGTHS = 16  # how many are told apart
SMALLEST_ARROW_CELL = 8  # pixels
OUT_OF_DATE = NO_TILE - 1  # unlike any tile
MOST_PATCHES = 100  # past this, it is quicker to show the whole floor again


class Floor:
    def __init__(self, board: Board, size: int) -> None:
        """`size` is a cell's side, in pixels."""
        self.board, self.size = board, size
        count = board.width * board.height
        self._corners = np.column_stack([board.x[:count], board.y[:count]]).astype(int) * size
        self._bare = _bare_floor(board, size)
        self._with_arrows, self._with_tiles = self._bare.copy(), self._bare.copy()
        self._strengths = np.zeros((count, len(MOVES)), np.uint8)
        self._tiles: Ints = np.full(count, NO_TILE)  # those on `_with_tiles`
        self._tile = functools.cache(lambda number, skin: tile(number, size, skin))
        self._skin = OWN
        self._arrow = functools.cache(lambda move, strength: _lane_arrow(size, move, strength))

    def draw(
        self, canvas: Canvas, place: Rect, arrows: Floats | None, tiles: Ints, skin: Skin
    ) -> None:
        if skin != self._skin:
            self._skin, self._tiles = skin, np.where(self._tiles == NO_TILE, NO_TILE, OUT_OF_DATE)
        shows_arrows = arrows is not None and self.size >= SMALLEST_ARROW_CELL
        if shows_arrows or self._strengths.any():
            self._lay_arrows(arrows if shows_arrows else None)
        canvas.stale += [area.move(place.topleft) for area in self._lay_tiles(tiles)]
        canvas.image(self._with_tiles, place)

    def _lay_arrows(self, arrows: Floats | None) -> None:
        count = len(self._corners)
        strengths, targets = np.zeros_like(self._strengths), self.board.neighbour[:count]
        if arrows is not None:
            leads_on = (targets != WALL) & (self.board.rock[:count, None] == 0)
            strengths[:] = np.rint(np.clip(arrows[:count], 0, 1) * leads_on * STRENGTHS)
        if np.array_equal(strengths, self._strengths):
            return
        self._strengths, self._tiles = strengths, np.full(count, OUT_OF_DATE)
        self._with_arrows.blit(self._bare)
        cells, moves = np.nonzero(strengths)
        half_steps = np.array(STEPS)[moves] * self.size / 2
        leaving = self._corners[cells] + half_steps
        arriving = self._corners[targets[cells, moves]] - half_steps
        wraps = (leaving != arriving).any(axis=1)  # and so shows at both edges
        kinds = np.column_stack([strengths[cells, moves], moves])
        rows = np.vstack([np.hstack([kinds, leaving]), np.hstack([kinds, arriving])[wraps]])
        steps, ways, xs, ys = rows[rows[:, 0].argsort()].astype(int).T.tolist()  # strongest last
        placed = zip(map(self._arrow, ways, steps), xs, ys, strict=True)
        self._with_arrows.fblits((image, (x + dx, y + dy)) for (image, dx, dy), x, y in placed)

    def _lay_tiles(self, tiles: Ints) -> list[Rect]:
        """Returns the parts of the picture that have changed."""
        picture, size = self._with_tiles, self.size
        changed = tiles != self._tiles
        if np.count_nonzero(changed) > len(tiles) / 4:
            changed[:], areas = True, [picture.get_rect()]
        else:
            areas = [Rect(at, (size, size)) for at in self._places(changed)]
        picture.blits(((self._with_arrows, area, area) for area in areas), False)
        laid = changed & (tiles != NO_TILE)
        images = (self._tile(number, self._skin) for number in tiles[laid].tolist())
        picture.fblits(zip(images, self._places(laid), strict=True))
        self._tiles = tiles
        return areas if len(areas) <= MOST_PATCHES else [picture.get_rect()]

    def _places(self, cells: Ints) -> Iterator[tuple[int, int]]:
        xs, ys = self._corners[cells].T.tolist()
        return zip(xs, ys, strict=True)


def _bare_floor(board: Board, size: int) -> Surface:
    y, x = np.mgrid[: board.height, : board.width]
    squares = pygame.surfarray.make_surface(np.array(theme.FLOOR, np.uint8)[(x + y).T % 2])
    floor = Canvas((board.width * size, board.height * size), scale=size)
    floor.image(pygame.transform.scale(squares, floor.size), floor.pixels(floor.area))
    for cell in np.flatnonzero(board.rock).tolist():
        square = FRect(divmod(cell, board.width)[::-1], (1, 1))
        floor.box(square.inflate(-0.06, -0.06), theme.ROCK, 0.18)
    return floor.picture(theme.BACKGROUND)


def _lane_arrow(size: int, move: int, strength: int) -> tuple[Surface, int, int]:
    """An arrow, and its offset in a cell-sized square that straddles two cells. Lying between
    their centres, arrows that agree line up into a lane."""
    share = strength / STRENGTHS
    length, width = size * (0.3 + 0.4 * share), size * (0.2 + 0.2 * share)
    colour = theme.mix(theme.FLOOR[1], theme.DIRECTIONS[move], 0.1 + 0.42 * share)
    image = arrow(move, round(length), round(width), colour)
    return image, (size - image.width) // 2, (size - image.height) // 2
