"""Draws the board: floor, rocks, arrows, food and snake."""

import functools

import numpy as np
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats, Ints
from snakeai.moves import MOVES, STEPS
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board import sprites
from snakeai.ui.board.floor import Floor
from snakeai.ui.board.skins import OWN, Skin
from snakeai.ui.board.tube import Tube
from snakeai.ui.canvas import Canvas

WALL_THICKNESS = 17
GIVEN_STREET = 0.4  # the strength of an arrow that is scenery, not something learned


@functools.lru_cache(maxsize=2)
def street_arrows(board: Board) -> Floats:
    """The board's one-way streets, as arrows for `BoardView.draw`."""
    streets = board.streets[: board.width * board.height, None] >> np.array(MOVES, np.uint8) & 1
    return np.where(streets, GIVEN_STREET, 0.0)


class BoardView:
    def __init__(self, board: Board, skin: Skin = OWN) -> None:
        self.board, self.skin = board, skin
        self.area = FRect()  # the floor, in layout units
        self.cell = 1.0
        self._floor = Floor(board, size=1)

    def cell_area(self, cell: int) -> FRect:
        x, y = int(self.board.x[cell]), int(self.board.y[cell])
        return FRect(self.area.x + x * self.cell, self.area.y + y * self.cell, self.cell, self.cell)

    def centres(self, cells: Ints | list[int]) -> Floats:
        """In cells from the top left corner."""
        y, x = np.divmod(cells, self.board.width)
        return np.column_stack([x + 0.5, y + 0.5])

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
        place = Rect(0, 0, board.width * size, board.height * size).move_to(center=inside.center)
        self.area, self.cell = canvas.units(place), size / canvas.scale

        wall = theme.PANEL if board.wrap else theme.WALL
        canvas.frame(self.area, WALL_THICKNESS, wall, radius=10)
        self._floor.draw(canvas, place, arrows, tube.tiles(), tube.skin)
        self.draw_food(canvas, scene)
        tube.draw_ends(canvas, place)
        neck, head = self.centres(tube.cells[-2:])
        step = np.array(STEPS[tube.moves[-1]])
        leaving, arriving = neck + step * glide, head - step * (1 - glide)
        for spot in [leaving] if (neck + step == head).all() else [leaving, arriving]:  # it wraps
            self._put(canvas, sprites.head(size, scene.heading, tube.skin), spot)

    def draw_food(self, canvas: Canvas, scene: Scene) -> None:
        if scene.ending != WON:
            self._put(canvas, sprites.apple(self._floor.size), self.centres([scene.food])[0])

    def _put(self, canvas: Canvas, sprite: Surface, centre: Floats) -> None:
        floor = canvas.pixels(self.area)
        x, y = (centre * self._floor.size - sprite.width / 2).round().tolist()
        canvas.image(sprite, sprite.get_rect(x=floor.x + x, y=floor.y + y), within=floor)
