"""Draws a decision on the board: the values beside the head, dangers, and measured paths."""

import numpy as np
import pygame
from pygame import FRect, Surface

from snakeai import readable
from snakeai.live.watch.moment import Decision
from snakeai.moves import STEPS
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import Scene
from snakeai.ui import theme
from snakeai.ui.board.view import WALL_THICKNESS, BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.strokes import around

SMALLEST_LABELLED_CELL = 22
WIDEST_LABEL, LOWEST_LABEL = 2.2, 17  # in cells, and in units
LONGEST_ROUTE = 2000  # cells; no eye could follow more


def draw_hints(canvas: Canvas, view: BoardView, scene: Scene, decision: Decision) -> None:
    if scene.ending != PLAYING:
        return  # they would hide how it ended
    for move in sorted(decision.paths, key=lambda move: move == decision.move):
        _draw_path(canvas, view, decision.paths[move], is_chosen=move == decision.move)
    edge, size = min(2.0, view.cell / 8), max(16, 0.32 * view.cell)
    for move in decision.allowed:
        value = decision.values[move]
        has_label = view.cell >= SMALLEST_LABELLED_CELL
        label = readable.number(value, 0 if abs(value) >= 99.95 else 1) if has_label else ""
        tile = _tile(view, scene, move, canvas.width_of(label, size, True) + 6 if label else 0)
        rim = theme.NOTICE if move in decision.deadly else theme.BACKGROUND
        rim, corner = theme.BRIGHT if move == decision.move else rim, 0.2 * min(tile.size)
        canvas.box(tile.inflate(2 * edge, 2 * edge), rim, corner + edge)
        canvas.box(tile, theme.DEEP_RAMP[theme.shades(decision.values)[move]], corner)
        if label:
            turn = -90 * STEPS[move][0] if tile.height > 1.3 * tile.width else 0
            canvas.text(
                label, tile.center, size, theme.BRIGHT, "center", True, max(tile.size), turn
            )
    view.draw_food(canvas, scene)  # again, so that nothing ever covers it


def _tile(view: BoardView, scene: Scene, move: int, label_width: float) -> FRect:
    """Where a move's value goes: on the cell that it leads to, or past the apple that is there.
    It widens for its label, though not over the head or the apple."""
    (dx, dy), floor, cell = STEPS[move], view.area, view.cell
    target = int(view.board.neighbour[scene.body[0], move])
    place = view.beside(int(scene.body[0]), (dx, dy))
    if target == scene.food and label_width:
        place = view.beside(target, (dx, dy))
    tile, width = place.inflate(-0.14 * cell, -0.14 * cell), min(label_width, WIDEST_LABEL * cell)
    if not floor.collidepoint(place.center):  # along the wall
        if dx:
            return place.inflate(0, max(0, width - cell)).clamp(
                floor.inflate(2 * WALL_THICKNESS, 0)
            )
        return place.inflate(max(0, width - cell), 0).clamp(floor.inflate(0, 2 * WALL_THICKNESS))
    if target in scene.body and label_width:  # which must stay in sight
        tile = tile.move_to(height=LOWEST_LABEL, bottom=tile.bottom)
    extra = max(0, width - tile.width)
    wide = tile.inflate(extra, 0).move(dx * extra / 2, 0)
    wide.clamp_ip(floor.inflate(2 * WALL_THICKNESS, 0) if dx else floor)
    apple = view.cell_area(scene.food).inflate(-0.3 * cell, -0.3 * cell)
    return tile if wide.colliderect(apple) else wide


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
