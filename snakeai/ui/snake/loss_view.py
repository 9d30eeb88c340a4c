"""The move that lost the last game: on the board, with the way out, and in words."""

from pygame import FRect

from snakeai.language import _
from snakeai.live.watch.moment import Decision, Why
from snakeai.readable import as_prose
from snakeai.snake.learner import Learner
from snakeai.snake.senses.base import CUSTOM, searches, sees_danger
from snakeai.snake.why.losses import CRASHED, TRAPPED, Loss
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.why.words import excuse_in_words, way_out_in_words
from snakeai.ui.widgets import cut_top, panel


def draw_loss_panel(
    canvas: Canvas, area: FRect, cause: str, loss: Loss, learner: Learner, decision: Decision | None
) -> None:
    """`decision` is the losing one, if it is still among the recent moves."""
    aside = _("move {move:,}").format(move=loss.move) if loss.move else ""
    inside = panel(canvas, area, _("Why that game was lost"), aside)
    at = cut_top(inside, 30, gap=6).midleft
    canvas.text(cause, at, 22, theme.BAD, bold=True, within=inside.width)
    sentences = [way_out_in_words(loss), _reason(loss, learner, decision) if decision else ""]
    canvas.paragraph("\n\n".join(filter(None, sentences)), inside, 20)


def _reason(loss: Loss, learner: Learner, decision: Decision) -> str:
    if decision.why in (Why.PLAYER, Why.BOT):
        return ""
    explored = decision.why == Why.EXPLORING
    excuse = excuse_in_words(learner.table, decision.state, explored)
    senses = learner.senses
    if not (explored or senses.name == CUSTOM or searches(senses)):  # no practice would help
        if loss.cause == CRASHED and not sees_danger(senses):
            excuse = _("It cannot sense walls or its own body, so that move looked safe.")
        elif loss.cause == TRAPPED:
            excuse = _("It cannot sense dead ends, so that move looked safe.")
    return as_prose([excuse, _("V shows all that it sensed.")]).strip()
