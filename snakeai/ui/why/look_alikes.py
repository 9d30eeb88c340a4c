"""Two boards that a snake cannot tell apart, side by side. Or the loop in which it starved."""

from collections.abc import Mapping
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
from snakeai.ui.board.skins import OWN, Skin, skin_of
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.theme import Colour
from snakeai.ui.why.lost import draw_loss, draw_move
from snakeai.ui.why.sensed import draw_facts, fade_all_but_head
from snakeai.ui.widgets import columns, cut_bottom

CAPTION_HEIGHT = 24
PICTURE_SIZE = (720, 390)  # pixels


class LookAlikes:
    def __init__(self, board: Board, skin: Skin = OWN) -> None:
        self.left, self.right = BoardView(board, skin), BoardView(board, skin)

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        subject: Blunder | Loss,
        facts: Mapping[str, str] | None = None,
    ) -> None:
        """With no board on which the move was fine, only the one on which it was fatal.
        Given the facts of the state, it shows the boards as the snake senses them."""
        if isinstance(subject, Loss):
            alive = replace(subject.scene, ending=PLAYING)
            place = _above(canvas, area, _("Where it went"), theme.NOTICE)
            draw_loss(self.left.draw_small(canvas, place, alive), self.left, subject)
            return
        loss, places = subject.fatal, columns(area, 2 if subject.fine else 1, gap=6)
        move = move_name(loss.played)
        if fine := subject.fine:
            place = _above(canvas, places[0], _("Going {move}: fine").format(move=move), theme.GOOD)
            marks = self.left.draw_small(canvas, place, fine)
            if facts is None:
                draw_move(marks, self.left, int(fine.body[0]), loss.played, theme.GOOD)
            else:
                _draw_sensed(marks, self.left, fine, facts)
        caption = _("Going {move}: a trap") if loss.moves_ago else _("Going {move}: fatal")
        place = _above(canvas, places[-1], caption.format(move=move), theme.BAD)
        marks = self.right.draw_small(canvas, place, loss.scene)
        if facts is None:
            draw_loss(marks, self.right, loss, with_way_out=False)
        else:
            _draw_sensed(marks, self.right, loss.scene, facts)


def as_png(findings: Findings, subject: Blunder | Loss) -> bytes:
    canvas = Canvas(PICTURE_SIZE, scale=1)
    boards = LookAlikes(findings.played_on, skin_of(findings.learner.identity))
    boards.draw(canvas, canvas.area.inflate(-12, -12), subject)
    return canvas.png()


def _draw_sensed(canvas: Canvas, view: BoardView, scene: Scene, facts: Mapping[str, str]) -> None:
    fade_all_but_head(canvas, view, scene, brightness=0.17)
    draw_facts(canvas, view, scene, facts)


def _above(canvas: Canvas, area: FRect, caption: str, colour: Colour) -> FRect:
    """Writes a caption at the bottom, and gives the room that is left."""
    room = area.copy()
    strip = cut_bottom(room, CAPTION_HEIGHT, gap=2)
    canvas.text(caption, strip.center, 17, colour, "center", bold=True, within=strip.width)
    return room
