"""Two boards that a snake cannot tell apart, side by side."""

from collections.abc import Callable

from pygame import FRect

from snakeai.experiments.why import Blunder, Findings
from snakeai.language import _
from snakeai.readable import as_prose, move_name
from snakeai.snake.losses import Loss
from snakeai.snake.scene import Scene
from snakeai.snake.senses.words import state_in_words
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.theme import Colour
from snakeai.ui.why.marks import draw_loss, draw_move
from snakeai.ui.why.words import excuse_in_words, loss_in_words
from snakeai.ui.widgets import columns, cut_bottom

CAPTION_HEIGHT = 26
THIN_WALLS = 0.4


class SmallBoard:
    """A board with thin walls, to go beside other things."""

    def __init__(self, view: BoardView) -> None:
        self.view = view

    def draw(self, canvas: Canvas, area: FRect, scene: Scene, glide: float = 1.0) -> Canvas:
        """Gives the canvas on which to mark the view."""
        far = canvas.zoomed(THIN_WALLS)
        self.view.draw(far, FRect([number / THIN_WALLS for number in area]), scene, glide)
        return far


class LookAlikes:
    def __init__(self, new_view: Callable[[], BoardView]) -> None:
        self.left, self.right = SmallBoard(new_view()), SmallBoard(new_view())

    def draw(self, canvas: Canvas, area: FRect, blunder: Blunder) -> None:
        """With no board on which the move was fine, only the one on which it was fatal."""
        loss, places = blunder.fatal, columns(area, 2 if blunder.fine else 1)
        move = move_name(loss.played)
        if fine := blunder.fine:
            _caption(canvas, places[0], _("Going {move}: fine").format(move=move), theme.GOOD)
            marks = self.left.draw(canvas, places[0], fine)
            draw_move(marks, self.left.view, int(fine.body[0]), loss.played, theme.GOOD)
        _caption(canvas, places[-1], _("Going {move}: fatal").format(move=move), theme.BAD)
        marks = self.right.draw(canvas, places[-1], loss.scene)
        draw_loss(marks, self.right.view, loss, with_way_out=False)

    def draw_loop(self, canvas: Canvas, area: FRect, starving: Loss) -> None:
        place = area.copy()
        _caption(canvas, place, loss_in_words(starving), theme.NOTICE)
        draw_loss(self.left.draw(canvas, place, starving.scene), self.left.view, starving)


def blunder_in_words(findings: Findings, blunder: Blunder) -> str:
    """What it sensed, and why that was not enough."""
    learner = findings.learner
    sensed = state_in_words(learner.senses, blunder.state)
    if excuse := excuse_in_words(learner.table, blunder.state):
        return as_prose([sensed, excuse])
    if blunder.fine:
        return as_prose([_("It cannot tell these two apart. On both it senses only this:"), sensed])
    return as_prose([sensed, _("That move never turned out well, and still it chose it.")])


def _caption(canvas: Canvas, place: FRect, text: str, colour: Colour) -> None:
    """Takes its room from the bottom of the place."""
    strip = cut_bottom(place, CAPTION_HEIGHT, gap=2)
    canvas.text(text, strip.center, 17, colour, "center", bold=True, within=strip.width)
