"""Draws the board: floor, rocks, arrows, food and snake."""

import functools

import numpy as np
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Floats, Ints
from snakeai.moves import MOVES, STEPS
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import icons, theme
from snakeai.ui.board.floor import Floor
from snakeai.ui.board.skins import OWN, Skin
from snakeai.ui.board.tube import Tube
from snakeai.ui.canvas import Canvas

WALL_THICKNESS = 17
THIN_WALLS = 0.3  # of that
BANNER_HEIGHT, NARROWEST_BANNER = 78, 380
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

    def beside(self, cell: int, step: tuple[int, int]) -> FRect:
        """The cell a step away: over a joined edge, or else as much as fits beside the board."""
        board = self.board
        x, y = board.x[cell] + step[0], board.y[cell] + step[1]
        if board.wrap:
            return self.cell_area(y % board.height * board.width + x % board.width)
        place = self.cell_area(cell).move(step[0] * self.cell, step[1] * self.cell)
        return place.clip(self.with_walls.union(self.area.scale_by(1.1)))

    @property
    def with_walls(self) -> FRect:
        return self.area.inflate(2 * WALL_THICKNESS, 2 * WALL_THICKNESS)

    def is_low(self, cell: int) -> bool:
        """Whether it is in the lower half of the board."""
        return self.cell_area(cell).centery >= self.area.centery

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
            self._put(canvas, icons.head_sprite(size, scene.heading, tube.skin), spot)

    def draw_small(self, canvas: Canvas, room: FRect, scene: Scene, glide: float = 1.0) -> Canvas:
        """With thin walls, to go beside other things. Gives the canvas on which to mark it."""
        far = canvas.zoomed(THIN_WALLS)
        self.draw(far, FRect([side / THIN_WALLS for side in room]), scene, glide)
        return far

    def draw_banner(self, canvas: Canvas, scene: Scene, title: str, note: str) -> None:
        """In the half of the board that the head is not in, so the last move stays in sight."""
        away = max(self.area.height * 0.3, 70)
        width = max(canvas.width_of(title, 22, bold=True), canvas.width_of(note, 17)) + 48
        area = self.area.move_to(
            size=(min(width, max(self.area.width + 16, NARROWEST_BANNER)), BANNER_HEIGHT),
            center=self.area.move(0, -away if self.is_low(scene.body[0]) else away).center,
        )
        canvas.box(area.inflate(3, 3), theme.MUTED, 13)
        canvas.box(area, theme.BACKGROUND, 12)
        x, room = area.centerx, area.width - 16
        canvas.text(title, (x, area.top + 27), 22, anchor="center", bold=True, within=room)
        canvas.text(note, (x, area.top + 56), 17, theme.MUTED, "center", within=room)

    def draw_food(self, canvas: Canvas, scene: Scene) -> None:
        if scene.ending != WON:
            self._put(canvas, icons.apple_sprite(self._floor.size), self.centres([scene.food])[0])

    def _put(self, canvas: Canvas, sprite: Surface, centre: Floats) -> None:
        floor = canvas.pixels(self.area)
        x, y = (centre * self._floor.size - sprite.width / 2).round().tolist()
        canvas.image(sprite, sprite.get_rect(x=floor.x + x, y=floor.y + y), within=floor)
