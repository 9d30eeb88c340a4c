"""The panels that explain a move: why it was chosen, what it taught, and how it lost the game."""

from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.watch.moment import Decision, Feedback, Moment, Why
from snakeai.live.watch.recent_moves import RecentMoves
from snakeai.moves import ARROWS, MOVES
from snakeai.readable import as_prose, move_name, number, plain
from snakeai.snake.learner import Learner
from snakeai.snake.rules import PLAYING
from snakeai.snake.senses.base import CUSTOM, searches, sees_danger
from snakeai.snake.why.losses import CRASHED, TRAPPED, Loss
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.why.lost import cause_in_words, excuse_in_words, way_out_in_words
from snakeai.ui.widgets import cut_bottom, cut_top, panel, term

NEAR = 0.01  # values that differ by less than this share of their size are nearly a tie
LOWEST_ROW = 21
LABEL_WIDTH, VALUE_WIDTH = 5.2, 4.6  # in heights of the type
STATE = N_(
    "Its state: all that it knows of the board. "
    "It cannot tell apart two boards with the same state."
)
VALUES = N_(
    "A bar is a Q-value: the reward that the snake has learned to expect, now and later, if it "
    "makes that move in this state. Blue is good, and orange is bad."
)
NOT_BY_VALUE = {
    Why.UNSEEN: N_("All new: it goes {move} by chance"),
    Why.EXPLORING: N_("Exploring: it tries {move} by chance"),
    Why.BOT: N_("The bot goes {move}"),
    Why.PLAYER: N_("You steer. The table would go {best}"),
}
UPDATE = N_(
    "After each move, the value of that move is nudged toward a target: the reward, plus most of "
    "what it expects next."
)


def draw_why(canvas: Canvas, area: FRect, moment: Moment, wordiest: str) -> None:
    """It leaves room for the `wordiest` state, so that the bars keep still as the words change."""
    decision, was_last = moment.decision, moment.scene.ending != PLAYING
    title = _("Why that last move") if was_last else _("Why this move")
    inside = panel(canvas, area, title, about=_(VALUES))
    size = 20 if area.width > 560 else 16
    words, colour = verdict_of(decision)
    at = cut_bottom(inside, 26, gap=4).midleft
    canvas.text(words, at, max(size, 18), colour, bold=True, within=inside.width)
    label = canvas.text(_("It senses"), inside.topleft, size, theme.MUTED, "topleft")
    term(canvas, label, _(STATE))
    state = FRect(label.right + 12, inside.top, inside.right - label.right - 12, inside.height)
    texts = (wordiest, decision.in_words, "\n")  # two lines at least
    needed = max(canvas.size_of_paragraph(each, state.width, size)[1] for each in texts)
    state.height = min(needed + 1, inside.height - 4 * LOWEST_ROW)
    canvas.paragraph(decision.in_words, state, size)
    cut_top(inside, state.height, gap=2)
    _draw_bars(canvas, inside, decision, size)


def draw_bot(canvas: Canvas, area: FRect, label: str, decision: Decision) -> None:
    inside = panel(canvas, area, _("A bot"))
    canvas.text(label, cut_top(inside, 26).midleft, 20, bold=True, within=inside.width)
    verdict = verdict_of(decision)[0] if decision.why == Why.BOT else _("You steer")
    at = cut_top(inside, 22).midleft
    canvas.text(verdict, at, 16, theme.NOTICE, bold=True, within=inside.width)
    about = _("A bot follows its own code. It has no table of values, and learns nothing.")
    canvas.paragraph(about, inside, 16, theme.MUTED)


def verdict_of(decision: Decision) -> tuple[str, theme.Colour]:
    """Only a move that looks good, and clearly the best, is announced in green."""
    values = sorted(decision.values[decision.allowed], reverse=True)
    close = [value for value in values if values[0] - value <= NEAR * abs(values[0])]
    words, colour = _("{Move} has the highest value"), theme.ACCENT
    if decision.why == Why.PLAYER and decision.best == decision.allowed:
        words, colour = _("You steer. All are equal"), theme.NOTICE
    elif decision.why not in (Why.BEST, Why.TIE):
        words, colour = _(NOT_BY_VALUE[decision.why]), theme.NOTICE
    elif decision.deadly == decision.allowed:
        words, colour = _("No way out: every move kills"), theme.BAD
    elif close == values and values[0] < 0:
        words, colour = _("All look as bad: it goes {move}"), theme.BAD
    elif decision.why == Why.TIE:
        words, colour = _("A tie: it goes {move} by chance"), theme.NOTICE
    elif len(close) > 1:
        words, colour = _("Nearly a tie: {move} is just ahead"), theme.TEXT
    elif values[0] < 0:
        words, colour = _("{Move} looks the least bad"), theme.TEXT
    move, best = move_name(decision.move), " / ".join(map(move_name, decision.best))
    return words.format(move=move, Move=move.title(), best=best), colour


def _draw_bars(canvas: Canvas, area: FRect, decision: Decision, size: float) -> None:
    values = [float(decision.values[move]) for move in decision.allowed]
    low, high = min(0.0, *values), max(0.0, *values)
    left, right = area.left + LABEL_WIDTH * size, area.right - VALUE_WIDTH * size - 8
    unit = (right - left) / max(high - low, 1.0)
    zero, height = left - low * unit, area.height / len(MOVES)
    for move in MOVES:
        row = FRect(area.left, area.top + move * height, area.width, height)
        label = f"{ARROWS[move]} {move_name(move).title()}"
        if move not in decision.allowed:
            canvas.text(label, row.midleft, size, theme.MUTED)
            canvas.text(_("cannot reverse"), (left, row.centery), 16, theme.MUTED)
            continue
        value, is_chosen = float(decision.values[move]), move == decision.move
        if is_chosen:
            canvas.box(row.inflate(12, 0), theme.RAISED, 6)
        canvas.text(label, row.midleft, size, bold=is_chosen)
        length, thickness = max(abs(value) * unit, 2), min(0.6 * height, 22)
        bar = FRect(zero + min(value, 0) * unit, row.centery - thickness / 2, length, thickness)
        canvas.box(bar, theme.BAD if value < 0 else theme.GOOD if value else theme.MUTED, 4)
        # Further decimals of a large value would be too wide to read, and too small to matter.
        written = number(value) if abs(value) >= 10 else _telling(value, sorted(values)[-2:])
        room = area.right - right - 4
        canvas.text(written, row.midright, size, anchor="midright", bold=is_chosen, within=room)


def _telling(value: float, rivals: list[float]) -> str:
    """With enough decimals to show which of two close values is the higher."""
    for decimals in (2, 3):
        if len({number(rival, decimals) for rival in rivals}) == len(set(rivals)):
            return number(value, decimals)
    return number(value, 4)


def draw_learned(canvas: Canvas, area: FRect, feedback: Feedback | None) -> None:
    inside = panel(canvas, area, _("What it just learned"), about=_(UPDATE))

    def line(text: str, size: int, colour: theme.Colour, bold: bool = False) -> None:
        at = cut_top(inside, 25, gap=0).midleft
        canvas.text(text, at, size, colour, bold=bold, within=inside.width)

    if feedback is None or feedback.reward is None:
        canvas.paragraph(_("Nothing yet."), inside, 16, theme.MUTED)
        return
    (paid, reason), lesson = feedback.reward, feedback.lesson
    signed = "+" * (paid > 0) + plain(paid)
    line(_("{reason}: reward {reward}").format(reason=_(reason), reward=signed), 16, theme.TEXT)
    if lesson is None:
        line(_("Learning is off: no value changes."), 16, theme.MUTED)
        return
    if not (update := lesson.update):
        canvas.paragraph(lesson.note, inside.move(0, 2), 16, theme.MUTED)
        return
    note = FRect(inside.left, inside.top + 1, inside.width, max(18, inside.height - 78))
    cut_top(inside, canvas.paragraph(lesson.note, note, 16, theme.MUTED).height + 2, gap=0)
    target = number(lesson.target)
    addition = lesson.target_sum()
    line(_("target: {sum} = {target}").format(sum=addition, target=target), 16, theme.MUTED)
    line(_("new: {sum}").format(sum=lesson.nudge_sum(target)), 16, theme.MUTED)
    both = [update.old, update.new]
    change = " → ".join(_telling(value, both) for value in both)
    move = move_name(update.move).title()
    line(_("{move}: {change}").format(move=move, change=change), 18, theme.TEXT, bold=True)


def draw_loss_panel(canvas: Canvas, area: FRect, recent: RecentMoves) -> None:
    loss, decision, learner = recent.reviewed_loss, recent.shown_decision, recent.run.learner
    assert recent.lost and loss
    aside = _("move {move:,}").format(move=loss.move) if loss.move else ""
    inside = panel(canvas, area, _("Why that game was lost"), aside)
    at = cut_top(inside, 30, gap=6).midleft
    canvas.text(cause_in_words(recent.lost), at, 22, theme.BAD, bold=True, within=inside.width)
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
