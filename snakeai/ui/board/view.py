"""Draws the board: floor, rocks, arrows, food and snake."""

import numpy as np
from pygame import FRect

from snakeai.jit.record import Floats, Ints
from snakeai.moves import MOVES, STEPS
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.floor import Floor
from snakeai.ui.board.tube import DEAD, OWN, Tube
from snakeai.ui.canvas import Canvas, Position

WALL_THICKNESS = 17
HEAD_RADIUS = 0.47  # in cells
HEAD_COLOURS = (theme.SNAKE_HEAD, theme.RIVAL_HEAD, theme.TEXT)  # by skin
GIVEN_STREET = 0.35  # the strength of an arrow that is scenery, not something learned


def street_arrows(board: Board) -> Floats:
    """The board's one-way streets, as arrows for `BoardView.draw`."""
    streets = board.streets[: board.width * board.height, None] >> np.array(MOVES, np.uint8) & 1
    return np.where(streets, GIVEN_STREET, 0.0)


class BoardView:
    def __init__(self, board: Board, skin: int = OWN) -> None:
        self.board, self.skin = board, skin
        self.area = FRect()  # the floor, in layout units
        self.cell = 1.0
        self._floor = Floor(board, size=1)

    def cell_area(self, cell: int) -> FRect:
        x, y = int(self.board.x[cell]), int(self.board.y[cell])
        return FRect(self.area.x + x * self.cell, self.area.y + y * self.cell, self.cell, self.cell)

    def centres(self, cells: Ints | list[int]) -> Floats:
        """In cells from the top left corner."""
        return np.column_stack([self.board.x[cells] + 0.5, self.board.y[cells] + 0.5])

    def draw(
        self, canvas: Canvas, room: FRect, scene: Scene, glide: float, arrows: Floats | None = None
    ) -> None:
        """`glide` is how far along the last move to draw the snake, from 0 to 1.
        `arrows` go on the floor. It holds their strengths, from 0 to 1, by cell and move."""
        board = self.board
        inside = canvas.pixels(room.inflate(-2 * WALL_THICKNESS, -2 * WALL_THICKNESS))
        size = max(1, min(inside.width // board.width, inside.height // board.height))
        if self._floor.size != size:
            self._floor = Floor(board, size)
        glide = glide if scene.ending == PLAYING and scene.moves else 1.0
        tube = Tube(board, scene, glide, self.skin)
        floor = self._floor.picture(arrows, tube.tiles())
        place = floor.get_rect(center=inside.center)
        self.area, self.cell = canvas.units(place), size / canvas.scale

        wall = theme.PANEL if board.wrap else theme.WALL
        canvas.frame(self.area, WALL_THICKNESS, wall, radius=10)
        canvas.surface.blit(floor, place)
        self.draw_food(canvas, scene)
        picture = self._in_cells(canvas)
        tube.paint_ends(picture.surface, size)
        neck, head = self.centres(tube.cells[-2:])
        step = np.array(STEPS[tube.moves[-1]])
        leaving, arriving = neck + step * glide, head - step * (1 - glide)
        for x, y in [leaving] if (neck + step == head).all() else [leaving, arriving]:  # it wraps
            _draw_head(picture, (x, y), scene.heading, tube.skin)

    def draw_food(self, canvas: Canvas, scene: Scene) -> None:
        if scene.ending != WON:
            draw_apple(self._in_cells(canvas), *self.centres([scene.food])[0])

    def _in_cells(self, canvas: Canvas) -> Canvas:
        """The floor's part of the canvas, with one cell as its unit."""
        place = canvas.pixels(self.area).clip(canvas.surface.get_rect())
        return Canvas(canvas.surface.subsurface(place), scale=self._floor.size)


def _beside(at: Position, heading: int, ahead: float, aside: float) -> Position:
    dx, dy = STEPS[heading]
    return at[0] + dx * ahead - dy * aside, at[1] + dy * ahead + dx * aside


def draw_apple(picture: Canvas, x: float, y: float) -> None:
    if picture.scale < 10:  # too small for detail, so make it easy to find
        picture.circle((x, y), 0.75, theme.FOOD)
        return
    picture.circle((x, y + 0.05), 0.37, theme.FOOD)
    picture.circle((x - 0.13, y - 0.07), 0.075, theme.mix(theme.FOOD, theme.BRIGHT, 0.6))
    picture.box(FRect(x, y - 0.45, 0.3, 0.17), theme.LEAF, 0.1)


def _draw_head(picture: Canvas, at: Position, heading: int, skin: int) -> None:
    radius = max(HEAD_RADIUS, 3 / picture.scale)
    picture.circle(at, radius, HEAD_COLOURS[skin])
    for side in (-0.2, 0.2):
        x, y = _beside(at, heading, 0.13, side)
        if skin != DEAD:
            picture.circle((x, y), 0.16, theme.BRIGHT)
            picture.circle(_beside(at, heading, 0.18, side), 0.09, theme.BACKGROUND)
        else:
            for slant in (-0.1, 0.1):
                picture.line([(x - 0.1, y - slant), (x + 0.1, y + slant)], theme.BACKGROUND, 0.06)
