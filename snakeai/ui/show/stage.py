"""Every snake's board, in a grid that closes up and grows as snakes fall."""

import functools
import math
from collections.abc import Callable
from functools import partial

import numpy as np
import pygame
from pygame import FRect, Rect, Surface

from snakeai.jit.record import Ints
from snakeai.language import _
from snakeai.live.show import Runner, Show
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.ui import icons, theme
from snakeai.ui.board.skins import DEAD, Skin
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.show.entrant import skin_for
from snakeai.ui.why.lost import ENDINGS, loss_in_words
from snakeai.ui.widgets import cut_top

GAP, NAME_HEIGHT = 8, 22
ROOM_FOR_BOTH = 140  # over a narrower board goes only the name, and the score is inside it
MOST_SMOOTH = 8  # snakes that there is time to draw in full
LEAST_GROWTH = 1.12  # for less, it is not worth moving everyone
SLIDE_SECONDS, FADE_SECONDS = 0.5, 1.0

SHADES = 24
FLOOR, EDGE, ROCK, TAIL = range(4)  # places in the palette; the body's shades follow
CELL_GAP = 0.22  # as a share of a cell

_head = functools.lru_cache(maxsize=256)(icons.head_sprite)  # room for forty snakes, facing any way


class Tile:
    """One snake's place on the stage."""

    def __init__(self, runner: Runner) -> None:
        self.runner, self.skin = runner, skin_for(runner.entrant)
        self.came_from = self.goal = FRect()
        self.faded = 0.0  # from 0 to 1
        self._smooth = BoardView(runner.replay.board, self.skin)
        self._picture: tuple[object, Surface] | None = None  # and what it is of

    def draw(self, canvas: Canvas, area: FRect, glide: float | None, is_leading: bool) -> None:
        """With no `glide`, it is drawn in the quick way."""
        runner, scene = self.runner, self.runner.scene
        board = area.copy()
        heading = cut_top(board, _name_height(area), 0)
        if glide is None:
            self._draw_picture(canvas, board)
        else:
            self._smooth.draw_small(canvas, board, scene, glide)
        if not runner.is_playing:
            self._draw_ending(canvas, board)
        size, middle = 0.73 * heading.height, heading.centery
        colour = theme.NOTICE if is_leading else theme.TEXT
        score, room = str(scene.score), 0.96 * area.width
        if area.width < ROOM_FOR_BOTH:
            canvas.text(score, (board.right - 4, board.top + 1), size, colour, "topright", True)
        else:
            at = (area.left + room, middle)
            room -= canvas.text(score, at, size, colour, "midright", True).width + 4
        name = canvas.shortened(runner.entrant.name, size, room)
        ink = theme.mix(self.skin.head, theme.WALL, round(self.faded) * 0.6)
        canvas.text(name, (area.left, middle), size, ink)

    def _draw_picture(self, canvas: Canvas, board: FRect) -> None:
        place, scene = canvas.pixels(board), self.runner.scene
        subject = place.size, scene.moves
        if not self._picture or self._picture[0] != subject:
            self._picture = subject, picture_of(self.runner.replay.board, scene, self.skin, place)
        canvas.image(self._picture[1], place)

    def _draw_ending(self, canvas: Canvas, board: FRect) -> None:
        loss, size = self.runner.loss, min(28, max(16, board.width / 11))
        if loss:
            canvas.dim(board, 1 - 0.55 * self.faded)
            words, ink = loss_in_words(loss), theme.BAD
            if canvas.width_of(words, 16, True) > board.width - 16:
                words = _(ENDINGS[loss.cause][0])
        else:
            words, ink = _("Full!"), theme.NOTICE
        label = FRect(0, 0, min(board.width, canvas.width_of(words, size, True) + 16), 1.7 * size)
        canvas.box(label.move_to(center=board.center), theme.BACKGROUND, 6)
        canvas.text(words, board.center, size, ink, "center", True, board.width - 4)


class Stage:
    def __init__(self, show: Show) -> None:
        self.show = show
        self._tiles = {runner: Tile(runner) for runner in show.runners}
        self._staged: list[Runner] = []
        self._area, self._slid = FRect(), 1.0

    @property
    def is_still(self) -> bool:
        return self._slid == 1 and all(tile.faded in (0, 1) for tile in self._tiles.values())

    def update(self, seconds: float) -> None:
        self._slid = min(1.0, self._slid + seconds / SLIDE_SECONDS)
        for runner, tile in self._tiles.items():
            tile.faded = min(1.0, tile.faded + seconds / FADE_SECONDS) if runner.has_fallen else 0.0

    def draw(self, canvas: Canvas, area: FRect, choose: Callable[[Runner], object]) -> None:
        self._arrange(area)
        glide = self.show.clock.glide() if len(self._staged) <= MOST_SMOOTH else None
        best = max(runner.scene.score for runner in self.show.runners)
        eased = self._slid**2 * (3 - 2 * self._slid)
        for runner in self._staged:
            tile = self._tiles[runner]
            sides = zip(tile.came_from, tile.goal, strict=True)
            place = FRect([start + (end - start) * eased for start, end in sides])
            tile.draw(canvas, place, glide, is_leading=0 < best == runner.scene.score)
            if canvas.hovers(place):
                canvas.outline(place.inflate(6, 6), theme.TEXT)
                canvas.explanations.append(runner.entrant.name)
            canvas.on_click(place, partial(choose, runner))

    def _arrange(self, area: FRect) -> None:
        in_sight, board = self.show.in_sight(), self.show.ranking.rules.board
        starts_over = area != self._area or not set(in_sight) <= set(self._staged)
        if not starts_over and (len(in_sight) == len(self._staged) or self._slid < 1):
            return
        places = _grid(len(in_sight), area, board.height / board.width)
        if starts_over or places[0].width > LEAST_GROWTH * self._tiles[in_sight[0]].goal.width:
            self._staged, self._area, self._slid = in_sight, area.copy(), float(starts_over)
            for runner, place in zip(in_sight, places, strict=True):
                tile = self._tiles[runner]
                tile.came_from, tile.goal = tile.goal, place


def _name_height(tile: FRect) -> float:
    return min(40, max(NAME_HEIGHT, tile.width / 8))


def _grid(count: int, area: FRect, tallness: float) -> list[FRect]:
    """The largest places that fit, for boards that are `tallness` times as high as wide."""

    def width_in(columns: int) -> float:
        rows = math.ceil(count / columns)
        cell = FRect(0, 0, (area.width + GAP) / columns - GAP, (area.height + GAP) / rows - GAP)
        cell.width = min(cell.width, (cell.height - NAME_HEIGHT) / tallness)
        return min(cell.width, (cell.height - _name_height(cell)) / tallness)

    columns = max(range(1, count + 1), key=width_in)
    rows = math.ceil(count / columns)
    tile = FRect(0, 0, width_in(columns), 0)
    tile.height = tile.width * tallness + _name_height(tile)
    across = min(area.width / columns + GAP / columns, tile.width + 3 * GAP)
    down = min(area.height / rows + GAP / rows, tile.height + 2 * GAP)
    places = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x, y = (column - (in_row - 1) / 2) * across, (row - (rows - 1) / 2) * down
        places.append(tile.move_to(center=(area.centerx + x, area.centery + y)))
    return places


@functools.lru_cache(maxsize=128)
def _palette(skin: Skin, wraps: bool) -> Ints:
    body = [theme.mix(skin.tail, skin.neck, shade / (SHADES - 1)) for shade in range(SHADES)]
    colours = [theme.FLOOR[0], theme.FLOOR[0] if wraps else theme.WALL, theme.ROCK, *body]
    return np.array([int.from_bytes(colour) for colour in colours], np.uint32)


@functools.lru_cache(maxsize=64)
def _stretch(cells: int, pixels: int) -> Ints:
    """For each pixel along one side, its square of the grid."""
    gap = max(1.0, CELL_GAP * pixels / cells) if pixels >= 4 * cells else 0.0
    cell, within = np.divmod(np.arange(pixels) + 0.5, (pixels - gap) / cells)
    squares: Ints = (2 * cell + (within >= gap)).astype(int)
    return squares


def picture_of(board: Board, scene: Scene, skin: Skin, place: Rect) -> Surface:
    """A board too small for a smooth snake. It is made in one go, so forty are no trouble, by
    stretching a grid that has a square for each cell and for each gap between cells."""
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
    apple = icons.apple_sprite(
        size if size >= 10 else max(1, int(0.9 * side))
    )  # a tiny one is a dot
    marks = [(scene.food, apple)] * (scene.ending != WON)
    for cell, sprite in [*marks, (int(scene.body[0]), _head(size, scene.heading, skin))]:
        row, column = divmod(cell, width)
        picture.blit(sprite, sprite.get_rect(center=((column + 0.5) * side, (row + 0.5) * side)))
    return picture
