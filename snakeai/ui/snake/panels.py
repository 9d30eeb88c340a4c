"""The panels that explain a move: why it was chosen, and what was learned from the last one."""

from pygame import FRect

from snakeai.moves import ARROWS, MOVES, NAMES
from snakeai.readable import number, plain
from snakeai.runs.moment import Decision, Update, Why
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, panel

VALUE_ROW = 26


def draw_why(canvas: Canvas, area: FRect, decision: Decision, was_last: bool) -> None:
    inside = panel(canvas, area, "Why that last move" if was_last else "Why this move")
    verdict = cut_bottom(inside, 22, gap=4)
    rows = cut_bottom(inside, len(MOVES) * VALUE_ROW, gap=2)
    canvas.paragraph(decision.in_words, inside, 16)
    _draw_bars(canvas, rows, decision)
    colour = theme.ACCENT if decision.why == Why.BEST else theme.NOTICE
    canvas.text(verdict_of(decision), verdict.midleft, 16, colour, bold=True, within=verdict.width)


def verdict_of(decision: Decision) -> str:
    move = NAMES[decision.move]
    hint = f"Table says {' or '.join(NAMES[best] for best in decision.best)}"
    return {
        Why.BEST: f"{move.title()} has the highest value",
        Why.TIE: f"A tie: {move}, by chance",
        Why.UNSEEN: f"Never seen this: guesses {move}",
        Why.EXPLORING: f"A random try (ε): {move}",
        Why.PLAYER: f"You steer. {hint if decision.best != decision.allowed else 'All are equal'}",
    }[decision.why]


def _draw_bars(canvas: Canvas, area: FRect, decision: Decision) -> None:
    values = [float(decision.values[move]) for move in decision.allowed]
    low, high = min(0.0, *values), max(0.0, *values)
    track = FRect(area.left + 84, 0, area.width - 84 - 72, 15)
    unit = track.width / max(high - low, 1.0)
    zero = track.left - low * unit
    for move in MOVES:
        middle = area.top + (move + 0.5) * VALUE_ROW
        label = f"{ARROWS[move]} {NAMES[move].title()}"
        if move not in decision.allowed:
            canvas.text(label, (area.left, middle), 16, theme.MUTED)
            canvas.text("cannot reverse", (track.left, middle), 14, theme.MUTED)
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


def draw_learned(canvas: Canvas, area: FRect, update: Update | None) -> None:
    inside = panel(canvas, area, "What it just learned")

    def line(row: int, text: str, size: int, colour: theme.Colour, bold: bool = False) -> None:
        at = (inside.left, inside.top + 9 + row * 22)
        canvas.text(text, at, size, colour, bold=bold, within=inside.width)

    if update is None:
        line(0, "Nothing yet.", 16, theme.MUTED)
        return
    reward, reason = update.reward
    line(0, f"{reason}: reward {'+' * (reward > 0)}{plain(reward)}", 16, theme.TEXT)
    if not update.was_learned:
        line(1, "Learning is off: no value changes.", 15, theme.MUTED)
        return
    old, target = number(update.old_value), number(reward + update.gamma * update.best_next)
    future = f"{plain(update.gamma)} × {number(update.best_next)}"
    line(1, f"target: {plain(reward)} + {future} = {target}", 15, theme.MUTED)
    less_old = f"{'+' if update.old_value < 0 else '−'} {number(abs(update.old_value))}"
    line(2, f"{old} + {plain(update.alpha)} × ({target} {less_old})", 15, theme.MUTED)
    both = [update.old_value, update.new_value]
    change = " → ".join(_telling(value, both) for value in both)
    line(3, f"{NAMES[update.move].title()}: {change}", 17, theme.TEXT, bold=True)
