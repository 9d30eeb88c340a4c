"""The map, for the debrief: every mark, the best path, and moves per round."""

import numpy as np
import pygame
from pygame import FRect

from snakeai.maze import words
from snakeai.maze.cave import AS_NUMBER, BEAST, ROCK, START, TREASURE
from snakeai.maze.maze import Maze
from snakeai.moves import STEPS
from snakeai.readable import number
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.maze.figures import draw_spider, draw_treasure
from snakeai.ui.widgets import cut_right, cut_top, four_values, panel

SMALLEST_NUMBERED_ROOM = 64
BORDER = 0.25  # of a room, so that the rooms get most of the space


def draw_map(canvas: Canvas, area: FRect, maze: Maze, you: int | None, as_array: bool) -> None:
    side = cut_right(area, 330)
    legend = "0 empty, 2 rock, 1 treasure, −1 beast" if as_array else ""
    inside = panel(canvas, area, "The array a program holds" if as_array else "The map", legend)
    cells = _lay_out(inside, maze, border=1 if as_array else BORDER)
    if as_array:
        _draw_array(canvas, maze, cells)
    else:
        _draw_rooms(canvas, maze, cells, you)

    summary = panel(canvas, cut_top(side, 112), "The best path")
    canvas.paragraph(words.best_path_text(maze), summary, 16)
    hovered = next((room for room in maze.cave.open_rooms if canvas.hovers(cells[room])), you)
    _draw_one_room(canvas, cut_top(side, 96), maze, hovered)
    chart(canvas, side, "Moves per round", maze.walker.rounds, "round")


def map_picture(maze: Maze, you: int) -> pygame.Surface:
    """The map alone, with no window."""
    canvas = Canvas(pygame.Surface((480, 368), depth=32), scale=1)
    canvas.surface.fill(theme.BACKGROUND)
    _draw_rooms(canvas, maze, _lay_out(canvas.area, maze, BORDER), you)
    return canvas.surface


def _lay_out(area: FRect, maze: Maze, border: float) -> list[FRect]:
    width, height = maze.cave.width, maze.cave.height
    spare = 2 * (1 - border)
    size = min(area.width / (width - spare), area.height / (height - spare), 190)
    left, top = area.centerx - size * width / 2, area.centery - size * height / 2
    return [
        FRect(left + x * size, top + y * size, size, size)
        for y in range(height)
        for x in range(width)
    ]


def _draw_array(canvas: Canvas, maze: Maze, cells: list[FRect]) -> None:
    colours = {ROCK: theme.MUTED, TREASURE: theme.NOTICE, BEAST: theme.BAD}
    for mark, cell in zip(maze.cave.marks, cells, strict=True):
        colour, size = colours.get(mark, theme.TEXT), min(cell.height * 0.7, 48)
        canvas.text(
            number(AS_NUMBER[mark], 0), cell.center, size, colour, "center", bold=mark != ROCK
        )


def _draw_rooms(canvas: Canvas, maze: Maze, cells: list[FRect], you: int | None) -> None:
    cave, size = maze.cave, cells[0].width
    trim = -2 * (1 - BORDER) * size
    canvas.box(cells[0].union(cells[-1]).inflate(trim, trim), theme.ROCK, size * 0.1)
    strengths = theme.strengths(maze.table.values[: len(cells)])
    for room, (mark, cell) in enumerate(zip(cave.marks, cells, strict=True)):
        if mark != ROCK:
            canvas.surface.fill(theme.BACKGROUND, canvas.pixels(cell))
        if mark in (TREASURE, BEAST):
            (draw_treasure if mark == TREASURE else draw_spider)(canvas, cell.center, size * 0.4)
        elif mark != ROCK:
            _draw_triangles(canvas, cell, strengths[room].tolist())

    room = cave.start
    for move in maze.best_path() or []:
        _draw_step(canvas, cells[room], move)
        room = cave.beyond(room, move)
    for room in cave.open_rooms if size >= SMALLEST_NUMBERED_ROOM else ():
        x, y = cells[room].center
        for (dx, dy), value in zip(STEPS, maze.marks(room), strict=True):
            at, widest = (x + dx * size * 0.3, y + dy * size * 0.32), size * (0.35 if dx else 0.56)
            canvas.text(
                number(value) if value else "0",
                at,
                size * 0.135,
                theme.BRIGHT,
                "center",
                within=widest,
            )
    canvas.circle(cells[cave.start].center, size * 0.08 + 2, theme.TEXT)
    canvas.text(START, cells[cave.start].center, size * 0.12, theme.BACKGROUND, "center", True)
    if you is not None:
        canvas.outline(cells[you], theme.ACCENT, max(2, size / 30), size / 16)


def _draw_triangles(canvas: Canvas, cell: FRect, strengths: list[float]) -> None:
    box = canvas.pixels(cell)
    top_left, top_right = (box.left, box.top), (box.right - 2, box.top)
    low_left, low_right = (box.left, box.bottom - 2), (box.right - 2, box.bottom - 2)
    sides = [
        (top_left, top_right),
        (low_left, low_right),
        (top_left, low_left),
        (top_right, low_right),
    ]
    for side, strength in zip(sides, strengths, strict=True):
        pygame.draw.polygon(canvas.surface, theme.shade(strength), [*side, box.center])
    if cell.width >= SMALLEST_NUMBERED_ROOM:
        pygame.draw.aaline(canvas.surface, theme.BACKGROUND, top_left, low_right)
        pygame.draw.aaline(canvas.surface, theme.BACKGROUND, top_right, low_left)


def _draw_step(canvas: Canvas, cell: FRect, move: int) -> None:
    """An arrowhead on the way out, where it hides no number."""
    ahead, aside = np.array(STEPS[move]), np.array(STEPS[move][::-1])
    is_numbered = cell.width >= SMALLEST_NUMBERED_ROOM
    reach = max(0.085 * cell.width, min(5.0, 0.4 * cell.width))
    door = cell.center + cell.width * (0.5 * ahead + 0.28 * np.abs(aside) * is_numbered)
    corners = [door + reach * way for way in (1.2 * ahead, 1.4 * aside, -1.4 * aside)]
    canvas.polygon([(x, y) for x, y in corners], theme.NOTICE)


def _draw_one_room(canvas: Canvas, area: FRect, maze: Maze, room: int | None) -> None:
    title = "Point at a room" if room is None else f"Room {maze.cave.names[room]}"
    inside = panel(canvas, area, title)
    if room is not None:
        four_values(canvas, inside, [words.mark_text(mark) for mark in maze.marks(room)], 18)
