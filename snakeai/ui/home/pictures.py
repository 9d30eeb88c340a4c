"""The pictures on the home screen's cards, drawn with the games' own boards."""

import functools
from collections.abc import Callable

import numpy as np
import pygame
from pygame import FRect, Surface

from snakeai.moves import LETTERS
from snakeai.snake.board import Point, cell_at
from snakeai.snake.levels import open_board
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import Scene
from snakeai.ui import icons, theme
from snakeai.ui.board.skins import OWN, RIVAL, Skin, skin_in
from snakeai.ui.board.view import WALL_THICKNESS, BoardView, street_arrows
from snakeai.ui.canvas import Canvas
from snakeai.ui.draw.picker import draw_map
from snakeai.ui.icons import draw_treasure

COLUMNS, ROWS = 16, 4  # a narrow card shows only the middle nine columns
RADIUS = 8
Painter = Callable[[Canvas], None]  # on a canvas whose unit is one cell
CAVE = ("..#......#...#..", ".##.#.##..#..#.#", ".#.#..#.#....#..", "#...#...#.###..#")


def draw_picture(canvas: Canvas, area: FRect, painter: Painter) -> None:
    place = canvas.pixels(area)
    canvas.image(_picture(painter, place.size, round(RADIUS * canvas.scale)), place)


@functools.lru_cache(maxsize=12)
def _picture(painter: Painter, size: tuple[int, int], corner: int) -> Surface:
    cell = max(-(-size[0] // COLUMNS), -(-size[1] // ROWS))
    whole = Canvas((COLUMNS * cell, ROWS * cell), scale=cell)
    painter(whole)
    shape = Canvas(size, scale=1)
    shape.box(shape.area, theme.BRIGHT, corner)
    picture, scene = shape.picture(), whole.picture(theme.BACKGROUND)
    middle = scene.get_rect(center=shape.area.center)
    picture.blit(scene, middle, special_flags=pygame.BLEND_RGB_MIN)
    return picture


def _snake(
    canvas: Canvas, tail: Point, moves: str, food: Point, skin: Skin = OWN, streets: bool = False
) -> None:
    board = open_board((COLUMNS, ROWS))
    cells = [cell_at(board, tail)]
    for letter in moves:
        cells.append(board.neighbour[cells[-1], LETTERS.index(letter)])
    heading = LETTERS.index(moves[-1])
    scene = Scene(np.array(cells[::-1]), cells[0], heading, cell_at(board, food), 0, 0, PLAYING)
    pixels = canvas.zoomed(1 / canvas.scale)
    room = pixels.area.inflate(2 * WALL_THICKNESS, 2 * WALL_THICKNESS)
    BoardView(board, skin).draw(pixels, room, scene, 1, 1.8 * street_arrows(board) * streets)


def learning(canvas: Canvas) -> None:
    _snake(canvas, (4, 2), "RRUR", (11, 1))
    for corner, label, colour in [
        ((8, 1), "+4", theme.GOOD_DEEP),
        ((7, 0), "−2", theme.BAD_DEEP),
        ((7, 2), "0", theme.HOVERED),
    ]:
        tile = FRect(corner, (1, 1)).inflate(-0.1, -0.1)
        canvas.box(tile, colour, 0.2)
        canvas.text(label, tile.center, 0.45, theme.BRIGHT, "center", bold=True)


def streets(canvas: Canvas) -> None:
    _snake(canvas, (4, 2), "RRRRRU", (11, 0), streets=True)


def champion(canvas: Canvas) -> None:
    _snake(canvas, (0, 3), "UUURDDDR" * 3 + "UUU" + "R" * 9 + "DDDLUULDDLUULDDLLLLUUR", (9, 1))


def playing(canvas: Canvas) -> None:
    _snake(canvas, (4, 1), "RDRRURR", (11, 1))


def racing(canvas: Canvas) -> None:
    _snake(canvas, (4, 3), "RRURR", (11, 2), RIVAL)
    upper = Canvas(canvas.size, scale=canvas.scale)
    _snake(upper, (4, 0), "RRDRRR", (11, 1))
    half = canvas.pixels(FRect(0, 0, COLUMNS, ROWS / 2))
    canvas.image(upper.picture(theme.BACKGROUND), canvas.pixels(canvas.area), within=half)


def maze(canvas: Canvas) -> None:
    canvas.box(canvas.area, theme.FLOOR[0], 0)
    for y, row in enumerate(CAVE):
        for x, mark in enumerate(row):
            if mark == "#":
                canvas.box(FRect(x, y, 1, 1).inflate(-0.06, -0.06), theme.HOVERED, 0.18)
    trail = [(5, 2), (5, 1), (5, 0), (6, 0), (7, 0), (8, 0), (8, 1), (9, 1), (9, 2), (10, 2)]
    for step, (x, y) in enumerate(trail, 1):
        colour = theme.mix(theme.ROCK, theme.GOOD, step / len(trail))
        canvas.circle((x + 0.5, y + 0.5), 0.13, colour)
    canvas.circle((4.5, 2.5), 0.34, theme.ACCENT)
    gem = [(11.1, 2.4), (11.3, 2.15), (11.7, 2.15), (11.9, 2.4), (11.5, 2.9)]
    canvas.polygon(gem, theme.NOTICE)


def contest(canvas: Canvas) -> None:
    canvas.box(canvas.area, theme.FLOOR[0], 0)
    for team, treasures in enumerate((5.6, 4.2, 3.0)):
        colour, y = (theme.BAD, theme.GOOD, theme.RIVAL_NECK)[team], 1 + team
        canvas.circle((4.4, y), 0.32, colour)
        canvas.box(
            FRect(5.1, y - 0.26, treasures, 0.52), theme.mix(theme.FLOOR[0], colour, 0.7), 0.26
        )
    draw_treasure(canvas, (11.5, 1), 0.55)


def drawing(canvas: Canvas) -> None:
    rows = ("..#.....#....#..", "..#.S.#.#..T.#..", "......#..B......", ".##...###....##.")
    draw_map(canvas, canvas.area, rows)
    canvas.outline(FRect(8, 3, 1, 1), theme.BRIGHT, 0.08, 0.16)


def workshop(canvas: Canvas) -> None:
    """Senses that are ticked, and the snake that they make."""
    _snake(canvas, (6, 3), "RRRUULLURRRRDDR", (13, 1), skin_in(theme.NOTICE))
    canvas.box(FRect(0, 0, 5.5, ROWS), theme.PANEL, 0)
    for row, length in enumerate((1.5, 2.1, 1.8)):
        y, is_ticked = 0.9 + 1.1 * row, row < 2
        canvas.box(
            FRect(2.1, y - 0.35, 0.7, 0.7), theme.ACCENT if is_ticked else theme.HOVERED, 0.16
        )
        canvas.box(
            FRect(3.1, y - 0.14, length, 0.28), theme.MUTED if is_ticked else theme.HOVERED, 0.14
        )
        if is_ticked:
            canvas.line([(2.26, y), (2.4, y + 0.16), (2.65, y - 0.17)], theme.BACKGROUND, 0.1)


def tournament(canvas: Canvas) -> None:
    canvas.box(canvas.area, theme.FLOOR[0], 0)
    for left, height, colour in (
        (4.9, 1.4, theme.RIVAL_NECK),
        (7, 2, theme.NOTICE),
        (9.1, 1, theme.SNAKE_NECK),
    ):
        canvas.box(FRect(left, ROWS - height, 2, height + 1), theme.HOVERED, 0.2)
        canvas.box(FRect(left, ROWS - height, 2, 0.24), colour, 0.12)
    icons.trophy(canvas, (8, 1.3), 1.7)
