"""Small pictures that stand beside a number."""

import math

from pygame import FRect

from snakeai.ui import theme
from snakeai.ui.board.sprites import draw_apple
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.theme import Colour


def apple(canvas: Canvas, centre: Position, size: float) -> None:
    draw_apple(canvas.zoomed(size), centre[0] / size, centre[1] / size)


def trophy(canvas: Canvas, centre: Position, size: float, colour: Colour = theme.NOTICE) -> None:
    picture = canvas.zoomed(size)
    x, y = centre[0] / size, centre[1] / size
    picture.outline(FRect(x - 0.42, y - 0.3, 0.84, 0.34), colour, 0.07, 0.16)
    picture.box(FRect(x - 0.25, y - 0.39, 0.5, 0.3), colour, 0.03)
    picture.circle((x, y - 0.1), 0.25, colour)
    picture.box(FRect(x - 0.05, y + 0.1, 0.1, 0.22), colour, 0)
    picture.box(FRect(x - 0.21, y + 0.28, 0.42, 0.11), colour, 0.04)


def stars(canvas: Canvas, centre: Position, size: float, earned: int, most: int = 3) -> None:
    for star in range(most):
        x, y = centre[0] + (star - (most - 1) / 2) * size * 1.1, centre[1]
        turns = ((point * math.pi / 5, size * (0.5, 0.23)[point % 2]) for point in range(10))
        corners = [(x + far * math.sin(turn), y - far * math.cos(turn)) for turn, far in turns]
        canvas.polygon(corners, theme.NOTICE if star < earned else theme.HOVERED)
