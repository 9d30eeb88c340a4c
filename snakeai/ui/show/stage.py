"""Every snake's board, in a grid that closes up and grows as snakes fall."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from snakeai.language import _
from snakeai.live.show import Runner, Show
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.show.looks import skin_for
from snakeai.ui.show.mini_board import picture_of
from snakeai.ui.why.lost import ENDINGS, loss_in_words

GAP, NAME_HEIGHT = 8, 22
ROOM_FOR_BOTH = 140  # over a narrower board goes only the name, and the score is inside it
MOST_SMOOTH = 8  # snakes that there is time to draw in full
LEAST_GROWTH = 1.12  # for less, it is not worth moving everyone
SLIDE_SECONDS, FADE_SECONDS = 0.5, 1.0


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
        board = FRect(area.left, area.top + _name_height(area), area.width, 0)
        board.height = area.bottom - board.top
        if glide is None:
            self._draw_picture(canvas, board)
        else:
            self._smooth.draw_small(canvas, board, scene, glide)
        if not runner.is_playing:
            self._draw_ending(canvas, board)
        size, middle = 0.73 * _name_height(area), (area.top + board.top) / 2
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
