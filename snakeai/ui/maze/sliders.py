"""The sliders for the cave's own rules: how slippery it is, and what it pays."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.maze import LiveMaze
from snakeai.readable import plain
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import PADDING, button, columns, cut_top, slider

ROW = 46
HEIGHT = 3 * ROW + 14
REWARDS = {  # the caption, the largest size that the slider reaches, and its decimals
    "move": (N_("a move"), 1, 2),
    "rock": (N_("rock"), 1, 2),
    "treasure": (N_("a treasure"), 10, 1),
    "beast": (N_("the spider"), 10, 1),
}


def draw_sliders(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    canvas.box(area, theme.PANEL)
    inside, marks = area.inflate(-2 * PADDING, -14), live.run.marks
    *for_rewards, for_slip, for_alpha = (
        place for _row in range(3) for place in columns(cut_top(inside, ROW, gap=0), 2, 18)
    )

    def pay(name: str, share: float) -> None:
        # Squared, so that the small rewards in the middle get more of the track.
        (_caption, most, decimals), along = REWARDS[name], 2 * share - 1
        live.adjust(rewards={name: round(most * along * abs(along), decimals)})

    def slip(share: float) -> None:
        live.adjust(slip=round(share, 2))

    for (name, reward), place in zip(marks.rewards._asdict().items(), for_rewards, strict=True):
        caption, most, _decimals = REWARDS[name]
        along = math.copysign(math.sqrt(min(1, abs(reward) / most)), reward)
        _draw_slider(canvas, place, _(caption), reward, (along + 1) / 2, partial(pay, name))
    _draw_slider(canvas, for_slip, _("slip"), marks.slip, marks.slip, slip)
    button(
        canvas,
        for_alpha.inflate(0, -14),
        _("α falls"),
        live.toggle_falling_alpha,
        marks.alpha_falls,
    )


def _draw_slider(
    canvas: Canvas,
    area: FRect,
    caption: str,
    value: float,
    share: float,
    move_to: Callable[[float], None],
) -> None:
    labels = cut_top(area, 24, gap=0)
    room = labels.right - canvas.text(caption, labels.midleft, 16, theme.MUTED).right - 4
    canvas.text(plain(value), labels.midright, 18, anchor="midright", bold=True, within=room)
    slider(canvas, area, share, move_to)
