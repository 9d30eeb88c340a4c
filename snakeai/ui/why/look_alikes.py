"""Two boards that a snake cannot tell apart, side by side. Or the loop in which it starved."""

import functools
from dataclasses import replace

from pygame import FRect

from snakeai.experiments.why import Blunder, Findings
from snakeai.language import _
from snakeai.readable import move_name
from snakeai.snake.board import Board
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import Scene
from snakeai.snake.why.losses import Loss
from snakeai.ui import theme
from snakeai.ui.board.skins import Skin, skin_of
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.theme import Colour
from snakeai.ui.why.lost import draw_loss, draw_move
from snakeai.ui.why.sensed import draw_facts
from snakeai.ui.widgets import columns, cut_bottom

CAPTION_HEIGHT = 24
PICTURE_SIZE = (720, 390)  # pixels


def draw_small_board(
    canvas: Canvas, area: FRect, board: Board, scene: Scene, skin: Skin, glide: float = 1.0
) -> tuple[Canvas, BoardView]:
    """Gives the canvas and the view with which to mark it."""
    view = _view_at((*area,), board, skin)
    return view.draw_small(canvas, area, scene, glide), view


@functools.lru_cache(maxsize=8)
def _view_at(place: tuple[float, ...], board: Board, skin: Skin) -> BoardView:
    """A view repaints only what has changed since its last frame, so each place has its own."""
    return BoardView(board, skin)


def draw_look_alikes(
    canvas: Canvas,
    area: FRect,
    findings: Findings,
    subject: Blunder | Loss,
    skin: Skin,
    through_its_eyes: bool = False,
) -> None:
    """With no board on which the move was fine, only the one on which it was fatal."""
    board = findings.played_on
    if isinstance(subject, Loss):
        alive = replace(subject.scene, ending=PLAYING)
        place = _above(canvas, area, _("Where it went"), theme.NOTICE)
        draw_loss(*draw_small_board(canvas, place, board, alive, skin), subject)
        return
    loss = subject.fatal
    boards = [(subject.fine, _("Going {move}: fine"), theme.GOOD)] if subject.fine else []
    caption = _("Going {move}: a trap") if loss.moves_ago else _("Going {move}: fatal")
    boards.append((loss.scene, caption, theme.BAD))
    for (scene, caption, colour), place in zip(boards, columns(area, len(boards), 6), strict=True):
        place = _above(canvas, place, caption.format(move=move_name(loss.played)), colour)
        marks, view = draw_small_board(canvas, place, board, scene, skin)
        if through_its_eyes:
            facts = findings.learner.senses.facts(subject.state)
            draw_facts(marks, view, scene, facts, brightness=0.17)
        elif scene is subject.fine:
            draw_move(marks, view, int(scene.body[0]), loss.played, colour)
        else:
            draw_loss(marks, view, loss, with_way_out=False)


def as_png(findings: Findings, subject: Blunder | Loss) -> bytes:
    canvas, skin = Canvas(PICTURE_SIZE, scale=1), skin_of(findings.learner.identity)
    draw_look_alikes(canvas, canvas.area.inflate(-12, -12), findings, subject, skin)
    return canvas.png()


def _above(canvas: Canvas, area: FRect, caption: str, colour: Colour) -> FRect:
    """Writes a caption at the bottom, and gives the room that is left."""
    room = area.copy()
    strip = cut_bottom(room, CAPTION_HEIGHT, gap=2)
    canvas.text(caption, strip.center, 17, colour, "center", bold=True, within=strip.width)
    return room
