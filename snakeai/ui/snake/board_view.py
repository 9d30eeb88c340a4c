"""Draws the board: floor, rocks, streets, food and snake."""

import numpy as np
import pygame
from pygame import FRect, Surface

from snakeai.jit.compiler import native
from snakeai.jit.record import Floats, Ints
from snakeai.moves import STEPS, moves_in
from snakeai.runs.moment import Scene
from snakeai.snake.board import WALL, Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.snake.tube import paint_tube
from snakeai.ui.theme import Colour

WALL_THICKNESS = 17
NECK_RADIUS, TAIL_RADIUS, HEAD_RADIUS = 0.39, 0.22, 0.47  # in cells
TAPER_LENGTH = 14
SMALLEST_STREET_CELL = 8  # pixels


class BoardView:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.area = FRect()  # the floor, in layout units
        self.cell = 1.0
        self._floor = self._picture = Surface((0, 0))
        self._floor_drawn_for = (0, False)

    def cell_area(self, cell: int) -> FRect:
        x, y = int(self.board.x[cell]), int(self.board.y[cell])
        return FRect(self.area.x + x * self.cell, self.area.y + y * self.cell, self.cell, self.cell)

    def centres(self, cells: Ints | list[int]) -> Floats:
        """In cells from the top left corner."""
        return np.column_stack([self.board.x[cells] + 0.5, self.board.y[cells] + 0.5])

    def draw(self, canvas: Canvas, room: FRect, scene: Scene, glide: float, streets: bool) -> None:
        """`glide` is how far along the last move to draw the snake, from 0 to 1."""
        board = self.board
        inside = canvas.pixels(room.inflate(-2 * WALL_THICKNESS, -2 * WALL_THICKNESS))
        size = max(1, min(inside.width // board.width, inside.height // board.height))
        if self._floor_drawn_for != (size, streets):
            self._floor_drawn_for = (size, streets)
            self._floor = _draw_floor(board, size, streets)
            self._picture = self._floor.copy()
        place = self._floor.get_rect(center=inside.center)
        self.area = canvas.units(place)
        self.cell = size / canvas.scale

        self._picture.blit(self._floor)
        picture = Canvas(self._picture, scale=size)  # its unit is one cell
        if scene.ending != WON:
            _draw_food(picture, *self.centres([scene.food])[0])
        self._draw_snake(picture, scene, glide if scene.ending == PLAYING and scene.moves else 1.0)

        frame = self.area.inflate(2 * WALL_THICKNESS, 2 * WALL_THICKNESS)
        canvas.box(frame, theme.PANEL if board.wrap else theme.WALL, 10)
        canvas.surface.blit(self._picture, place)

    def _draw_snake(self, picture: Canvas, scene: Scene, glide: float) -> None:
        spots = self.centres(np.append(scene.body, scene.last_tail))[::-1]  # tail first
        steps = np.diff(spots, axis=0)
        crosses = np.abs(steps).sum(axis=1) > 1  # over an edge, on a board that wraps
        steps[crosses] = -np.sign(steps[crosses])
        starts, ends = spots[:-1].copy(), spots[:-1] + steps
        starts[0] += steps[0] * glide
        ends[-1] -= steps[-1] * (1 - glide)

        from_tail = np.arange(len(spots)) - (glide if steps[0].any() else 1)
        thickness = np.clip(from_tail / min(TAPER_LENGTH, len(steps)), 0, 1)
        radii = TAIL_RADIUS + (NECK_RADIUS - TAIL_RADIUS) * thickness * (2 - thickness)
        links = np.column_stack([starts, radii[:-1], ends, radii[1:]])
        far_side = spots[1:] - spots[:-1] - steps
        twins = links[crosses] + np.insert(np.tile(far_side[crosses], 2), (2, 4), 0, axis=1)
        links = np.insert(links, np.flatnonzero(crosses), twins, axis=0)

        is_alive = scene.ending in (PLAYING, WON)
        tail, neck = (
            (theme.SNAKE_TAIL, theme.SNAKE_NECK) if is_alive else (theme.DEAD_TAIL, theme.DEAD_NECK)
        )
        _paint(picture, links, tail, neck)
        for x, y in {tuple(ends[-1]), tuple(ends[-1] + far_side[-1])}:
            _draw_head(picture, (x, y), scene.heading, is_alive)


def _paint(picture: Canvas, links: Floats, first: Colour, last: Colour) -> None:
    surface = picture.surface
    pixels = pygame.surfarray.pixels2d(surface).T
    links = np.ascontiguousarray(links * picture.scale)
    native(paint_tube)(pixels, links, surface.map_rgb(first), surface.map_rgb(last))


def _draw_floor(board: Board, size: int, streets: bool) -> Surface:
    floor = Canvas(Surface((board.width * size, board.height * size), depth=32), scale=size)
    floor.surface.fill(theme.FLOOR[0])
    cells = [divmod(cell, board.width)[::-1] for cell in range(board.width * board.height)]
    for x, y in cells:
        if (x + y) % 2:
            floor.surface.fill(theme.FLOOR[1], (x * size, y * size, size, size))
    for cell, (x, y) in enumerate(cells):
        if board.rock[cell]:
            floor.box(FRect(x, y, 1, 1).inflate(-0.06, -0.06), theme.ROCK, 0.18)
        elif streets and size >= SMALLEST_STREET_CELL:
            for move in moves_in(board.streets[cell]):
                if board.neighbour[cell, move] != WALL:
                    _draw_chevron(floor, (x + 0.5, y + 0.5), move)
    return floor.surface


def _beside(at: Position, heading: int, ahead: float, aside: float) -> Position:
    dx, dy = STEPS[heading]
    return at[0] + dx * ahead - dy * aside, at[1] + dy * ahead + dx * aside


def _draw_chevron(floor: Canvas, centre: Position, move: int) -> None:
    corners = [_beside(centre, move, *step) for step in ((0.42, -0.12), (0.54, 0), (0.42, 0.12))]
    colour = theme.mix(theme.FLOOR[1], theme.STREET, min(1, floor.scale / 32))  # faint when dense
    floor.line(corners, colour, 0.045)


def _draw_food(picture: Canvas, x: float, y: float) -> None:
    if picture.scale < 10:  # too small for detail, so make it easy to find
        picture.circle((x, y), 0.75, theme.FOOD)
        return
    picture.circle((x, y + 0.05), 0.37, theme.FOOD)
    picture.circle((x - 0.13, y - 0.07), 0.075, theme.mix(theme.FOOD, theme.BRIGHT, 0.6))
    picture.box(FRect(x, y - 0.45, 0.3, 0.17), theme.LEAF, 0.1)


def _draw_head(picture: Canvas, at: Position, heading: int, is_alive: bool) -> None:
    radius = max(HEAD_RADIUS, 3 / picture.scale)
    picture.circle(at, radius, theme.SNAKE_HEAD if is_alive else theme.TEXT)
    for side in (-0.2, 0.2):
        x, y = _beside(at, heading, 0.13, side)
        if is_alive:
            picture.circle((x, y), 0.16, theme.BRIGHT)
            picture.circle(_beside(at, heading, 0.18, side), 0.09, theme.BACKGROUND)
        else:
            for slant in (-0.1, 0.1):
                picture.line([(x - 0.1, y - slant), (x + 0.1, y + slant)], theme.BACKGROUND, 0.06)
