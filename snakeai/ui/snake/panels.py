"""The panels that explain a move: why it was chosen, and what was learned from the last one."""

from pygame import FRect

from snakeai.language import _
from snakeai.live.watch.moment import Decision, Feedback, Why
from snakeai.moves import ARROWS, MOVES
from snakeai.readable import move_name, number, plain
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, cut_top, panel

VALUE_ROW = 26


def draw_why(canvas: Canvas, area: FRect, decision: Decision, was_last: bool) -> None:
    inside = panel(canvas, area, _("Why that last move") if was_last else _("Why this move"))
    verdict = cut_bottom(inside, 22, gap=4)
    rows = cut_bottom(inside, len(MOVES) * VALUE_ROW, gap=2)
    canvas.paragraph(decision.in_words, inside, 16)
    _draw_bars(canvas, rows, decision)
    colour = theme.ACCENT if decision.why == Why.BEST else theme.NOTICE
    canvas.text(verdict_of(decision), verdict.midleft, 16, colour, bold=True, within=verdict.width)


def draw_bot(canvas: Canvas, area: FRect, label: str, decision: Decision) -> None:
    inside = panel(canvas, area, _("A bot"))
    canvas.text(label, cut_top(inside, 26).midleft, 20, bold=True, within=inside.width)
    verdict = verdict_of(decision) if decision.why == Why.BOT else _("You steer")
    at = cut_top(inside, 22).midleft
    canvas.text(verdict, at, 16, theme.NOTICE, bold=True, within=inside.width)
    about = _("A bot follows its own code. It has no table of values, and learns nothing.")
    canvas.paragraph(about, inside, 16, theme.MUTED)


def verdict_of(decision: Decision) -> str:
    if decision.best == decision.allowed:
        steering = _("You steer. All are equal")
    else:
        steering = _("You steer. The table would go {best}")
    move, best = move_name(decision.move), " / ".join(map(move_name, decision.best))
    return {
        Why.BEST: _("{Move} has the highest value"),
        Why.TIE: _("A tie: it goes {move} by chance"),
        Why.UNSEEN: _("All new: it goes {move} by chance"),
        Why.EXPLORING: _("A random try (ε): it goes {move}"),
        Why.SOFTMAX: _("A softmax try (τ): it goes {move}"),
        Why.BOT: _("The bot goes {move}"),
        Why.PLAYER: steering,
    }[decision.why].format(move=move, Move=move.title(), best=best)


def _draw_bars(canvas: Canvas, area: FRect, decision: Decision) -> None:
    values = [float(decision.values[move]) for move in decision.allowed]
    low, high = min(0.0, *values), max(0.0, *values)
    track = FRect(area.left + 84, 0, area.width - 84 - 72, 15)
    unit = track.width / max(high - low, 1.0)
    zero = track.left - low * unit
    for move in MOVES:
        middle = area.top + (move + 0.5) * VALUE_ROW
        label = f"{ARROWS[move]} {move_name(move).title()}"
        if move not in decision.allowed:
            canvas.text(label, (area.left, middle), 16, theme.MUTED)
            canvas.text(_("cannot reverse"), (track.left, middle), 14, theme.MUTED)
            continue
        value, is_chosen = float(decision.values[move]), move == decision.move
        if is_chosen:
            row = FRect(area.left - 6, middle - VALUE_ROW / 2, area.width + 12, VALUE_ROW)
            canvas.box(row, theme.RAISED, 6)
        canvas.text(label, (area.left, middle), 16, bold=is_chosen)
        bar = FRect(zero + min(value, 0) * unit, middle - 7.5, max(abs(value) * unit, 2), 15)
        canvas.box(bar, theme.BAD if value < 0 else theme.GOOD if value else theme.MUTED, 4)
        at = (area.right, middle)
        canvas.text(_telling(value, values), at, 16, anchor="midright", bold=is_chosen, within=68)


def _telling(value: float, rivals: list[float]) -> str:
    """With enough decimals to show which of two close values is the higher."""
    for decimals in (2, 3):
        if len({number(rival, decimals) for rival in rivals}) == len(set(rivals)):
            return number(value, decimals)
    return number(value, 4)


def draw_learned(canvas: Canvas, area: FRect, feedback: Feedback | None) -> None:
    inside = panel(canvas, area, _("What it just learned"))

    def line(text: str, size: int, colour: theme.Colour, bold: bool = False) -> None:
        at = cut_top(inside, 20, gap=0).midleft
        canvas.text(text, at, size, colour, bold=bold, within=inside.width)

    if feedback is None or feedback.reward is None:
        lacking = _("Nothing. It learned from your own rewards, and was opened without them.")
        canvas.paragraph(lacking if feedback else _("Nothing yet."), inside, 16, theme.MUTED)
        return
    (paid, reason), lesson = feedback.reward, feedback.lesson
    signed = "+" * (paid > 0) + plain(paid)
    line(_("{reason}: reward {reward}").format(reason=_(reason), reward=signed), 16, theme.TEXT)
    if lesson is None:
        line(_("Learning is off: no value changes."), 15, theme.MUTED)
        return
    if not (update := lesson.update):
        canvas.paragraph(lesson.note, inside.move(0, 2), 15, theme.MUTED)
        return
    note = FRect(inside.left, inside.top + 1, inside.width, max(18, inside.height - 58))
    cut_top(inside, canvas.paragraph(lesson.note, note, 13, theme.MUTED).height + 2, gap=0)
    target = number(lesson.target)
    addition = lesson.target_sum()
    line(_("target: {sum} = {target}").format(sum=addition, target=target), 15, theme.MUTED)
    line(_("new: {sum}").format(sum=lesson.nudge_sum(target)), 15, theme.MUTED)
    both = [update.old, update.new]
    change = " → ".join(_telling(value, both) for value in both)
    move = move_name(update.move).title()
    line(_("{move}: {change}").format(move=move, change=change), 17, theme.TEXT, bold=True)
