"""Draws a decision on the board: the values beside the head, dangers, and measured paths."""

import numpy as np
import pygame
from pygame import FRect, Surface

from snakeai import readable
from snakeai.live.watch.moment import Decision
from snakeai.moves import DOWN, STEPS
from snakeai.snake.board import WALL
from snakeai.snake.rules import HIT_BODY, HIT_WALL, PLAYING
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.view import WALL_THICKNESS, BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.shapes import around

SMALLEST_LABELLED_CELL = 22
WIDEST_LABEL, LOWEST_LABEL = 2.6, 16  # in cells, and in units
LONGEST_ROUTE = 2000  # cells; no eye could follow more


def draw_hints(canvas: Canvas, view: BoardView, scene: Scene, decision: Decision) -> None:
    if scene.ending not in (PLAYING, HIT_WALL, HIT_BODY):
        return  # the head has moved on from where this decision was made
    for move in sorted(decision.paths, key=lambda move: move == decision.move):
        _draw_path(canvas, view, decision.paths[move], is_chosen=move == decision.move)
    colours = [theme.DEEP_RAMP[shade] for shade in theme.shades(decision.values)]
    edge, size = min(2.0, view.cell / 8), max(16, 0.32 * view.cell)
    for move in decision.allowed:
        tile, label, turn = _tile(view, scene, move), "", 0
        if view.cell >= SMALLEST_LABELLED_CELL:
            value = decision.values[move]
            label = readable.number(value, 0 if abs(value) >= 99.95 else 1)
            tile, turn = _widened(view, scene, tile, move, canvas.width_of(label, size, True) + 6)
        corner = min(tile.size) * 0.2
        rim = theme.NOTICE if move in decision.deadly else theme.BACKGROUND
        canvas.box(
            tile.inflate(2 * edge, 2 * edge),
            theme.BRIGHT if move == decision.move else rim,
            corner + edge,
        )
        canvas.box(tile, colours[move], corner)
        if label:
            canvas.text(
                label, tile.center, size, theme.BRIGHT, "center", True, max(tile.size), turn
            )
    view.draw_food(canvas, scene)  # again, so that nothing ever covers it


def _widened(
    view: BoardView, scene: Scene, tile: FRect, move: int, width: float
) -> tuple[FRect, int]:
    """Room for a value, off the head and off the apple, and how far to turn its writing."""
    width, (dx, dy) = min(width, WIDEST_LABEL * view.cell), STEPS[move]
    if dx and not view.area.collidepoint(tile.center):
        return tile.inflate(0, max(0, width - tile.height)).clamp(_with_walls(view)), -90 * dx
    extra = max(0, width - tile.width)
    tile = tile.inflate(extra, max(0, LOWEST_LABEL - tile.height)).move(dx * extra / 2, 0)
    apple = view.cell_area(scene.food)
    if tile.colliderect(apple.inflate(-0.3 * view.cell, -0.3 * view.cell)):
        tile.height = max(LOWEST_LABEL, 0.5 * view.cell)
        is_below = move == DOWN or (not dy and apple.top < view.area.top + 1)
        tile.top = apple.bottom + 2 if is_below else apple.top - tile.height - 2
    return tile.clamp(_with_walls(view)), 0


def _with_walls(view: BoardView) -> FRect:
    return view.area.inflate(2 * WALL_THICKNESS - 2, 2 * WALL_THICKNESS - 2)


def _tile(view: BoardView, scene: Scene, move: int) -> FRect:
    """The cell that a move leads to, or a part of it where the body must stay in sight."""
    target = int(view.board.neighbour[scene.body[0], move])
    dx, dy = STEPS[move]
    head = view.cell_area(scene.body[0])
    cell = head.move(dx * view.cell, dy * view.cell) if target == WALL else view.cell_area(target)
    tile = cell.inflate(-0.14 * view.cell, -0.14 * view.cell)
    if not view.area.collidepoint(cell.center):
        on_wall = tile.move(-0.05 * dx * view.cell, -0.05 * dy * view.cell)
        return on_wall.clip(_with_walls(view))
    if target in scene.body:
        return FRect(tile.left, tile.top + 0.55 * tile.height, tile.width, 0.45 * tile.height)
    return tile


def _draw_path(canvas: Canvas, view: BoardView, cells: list[int], is_chosen: bool) -> None:
    spots = view.centres(cells[:LONGEST_ROUTE])
    colour = theme.TEXT if is_chosen else theme.MUTED
    width = max(1, round(view.cell * canvas.scale * (0.07 if is_chosen else 0.04)))
    over_an_edge = np.flatnonzero(np.abs(np.diff(spots, axis=0)).sum(axis=1) > 1) + 1
    if len(spots) > 1 and len(spots) - 1 not in over_an_edge:
        spots[-1] = (spots[-1] + spots[-2]) / 2  # stop short of the food
    pixels = ((spots * view.cell + view.area.topleft) * canvas.scale).astype(int)
    for stretch in np.split(pixels, over_an_edge):
        if len(stretch) > 1:
            place = around([stretch.min(axis=0), stretch.max(axis=0)], width + 1)
            canvas.stroke(place, _paint_path, stretch.tobytes(), colour, width)


def _paint_path(surface: Surface, pixels: bytes, colour: theme.Colour, width: int) -> None:
    points = np.frombuffer(pixels, int).reshape(-1, 2)
    is_bend = np.ones(len(points), bool)
    is_bend[1:-1] = (points[2:] != points[:-2]).all(axis=1)
    pygame.draw.lines(surface, colour, False, points[is_bend].tolist(), width)
