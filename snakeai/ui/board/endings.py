"""Banners over the board: how a game ended, or what it is waiting for."""

from snakeai.language import _
from snakeai.moves import STEPS
from snakeai.snake.rules import HIT_BODY, HIT_WALL, STARVED, WON
from snakeai.snake.scene import Scene
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import banner


def ending_in_words(view: BoardView, scene: Scene) -> str:
    dx, dy = STEPS[scene.heading]
    ahead = view.cell_area(scene.body[0]).move(dx * view.cell, dy * view.cell)
    is_rock = view.board.wrap or view.area.collidepoint(ahead.center)
    return {
        WON: _("Board full in {moves:,} moves!").format(moves=scene.moves),
        HIT_WALL: _("Hit a rock") if is_rock else _("Hit the wall"),
        HIT_BODY: _("Ran into itself"),
        STARVED: _("Starved: too long without food"),
    }[scene.ending]


def draw_banner(canvas: Canvas, view: BoardView, scene: Scene, title: str, note: str) -> None:
    """In the half of the board that the head is not in, so the last move stays in sight."""
    head_is_low = view.cell_area(scene.body[0]).centery >= view.area.centery
    away = max(view.area.height * 0.3, 70)
    centre = (view.area.centerx, view.area.centery + (-away if head_is_low else away))
    banner(canvas, centre, max(view.area.width - 20, 380), title, note)
