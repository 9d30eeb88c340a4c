"""The panels round the room or the map: the last move's sum, the replay's place, and the side."""

import math
from functools import partial

from pygame import FRect

from snakeai.jit.record import Floats
from snakeai.language import N_, _
from snakeai.live import maze_words as words
from snakeai.live.maze import LiveMaze, View
from snakeai.readable import as_prose, mark_text, plain
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.maze.map_view import MapData
from snakeai.ui.widgets import (
    CHOSEN,
    PADDING,
    PLAIN,
    button,
    columns,
    cut_top,
    four_values,
    panel,
    slider,
    slider_label,
)

SLIDER_ROW = 46
RULES_HEIGHT = 3 * SLIDER_ROW + 14
REWARDS = {  # the caption, the largest size that the slider reaches, and its decimals
    "move": (N_("a move"), 1, 2),
    "rock": (N_("rock"), 1, 2),
    "treasure": (N_("a treasure"), 10, 1),
    "beast": (N_("the spider"), 10, 1),
}


def draw_last_move(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    run, x, room = live.run, area.centerx, area.width - 30
    canvas.box(area, theme.PANEL)
    event, arithmetic = words.last_event(run), words.last_sum(run, live.hides_result)
    note, colour = words.last_note(run), theme.MUTED
    if not run.world.moves:
        event = _("Each exit has a chalk mark: what that way is worth.")
        arithmetic = _("Find the treasure, and keep away from the spider.")
        note = _("Take an exit, and its mark changes.")
    elif not arithmetic:  # the method has only a word to say
        arithmetic, note = note, ""
    if live.hides_result:
        note, colour = _("Work it out. Space shows the result."), theme.NOTICE
        canvas.on_click(area, live.show_result)
    canvas.text(event, (x, area.top + 20), 20, theme.MUTED, "center", within=room)
    canvas.text(arithmetic, (x, area.top + 50), 26, anchor="center", bold=True, within=room)
    canvas.text(note, (x, area.top + 79), 16, colour, "center", within=room)


def draw_replay(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    canvas.box(area, theme.PANEL)
    replay, rounds = live.replay, live.replayed[live.replay.position].rounds
    place = _("Round {number} of {rounds}") if rounds else _("Before the first round")
    place = place.format(number=f"{rounds:,}", rounds=f"{live.replayed[-1].rounds:,}")
    x, room = area.centerx, area.width - 30
    canvas.text(place, (x, area.top + 22), 26, anchor="center", bold=True, within=room)
    slider(
        canvas, FRect(area.left + 24, area.top + 40, room - 18, 26), replay.share, replay.seek_share
    )
    note = _("Rings: changed in this round. Badges: the round in which a room turned blue.")
    canvas.text(note, (x, area.top + 79), 16, theme.MUTED, "center", within=room)


def draw_side(canvas: Canvas, area: FRect, live: LiveMaze, data: MapData, room: int | None) -> None:
    """What the marks come to, those of one room, and then the true ones or the learning curve."""
    run = live.run
    if live.shows_true_values and live.view is View.MAP:
        inside = panel(canvas, cut_top(area, area.height - 2 * 102), _("How far apart"))
        canvas.paragraph(as_prose(words.how_far_off(run.marks, data.gap)), inside, 18)
    else:
        inside = panel(canvas, cut_top(area, 108), _("Where the marks lead"))
        canvas.paragraph(words.where_marks_lead(run, data.values), inside, 18)

    def draw_room(title: str, values: Floats) -> None:
        inside = panel(canvas, cut_top(area, 92), title)
        if room is not None:
            four_values(canvas, inside, [mark_text(value) for value in values[room]], 18)

    name = None if room is None else run.cave.names[room]
    draw_room(_("Room {name}").format(name=name) if name else _("Point at a room"), data.values)
    if data.gap:
        draw_room(_("Its true values"), data.gap.true_values)
    else:
        chart(canvas, area, _("Moves per round"), run.world.rounds, "round")


def draw_rules(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    """Sliders for how slippery the cave is, and for what it pays."""
    canvas.box(area, theme.PANEL)
    inside, marks = area.inflate(-2 * PADDING, -14), live.run.marks
    *for_rewards, for_slip, for_alpha = (
        place for _row in range(3) for place in columns(cut_top(inside, SLIDER_ROW, gap=0), 2, 18)
    )

    def pay(name: str, share: float) -> None:
        # Squared, so that the small rewards in the middle get more of the track.
        (_caption, most, decimals), along = REWARDS[name], 2 * share - 1
        live.adjust(rewards={name: round(most * along * abs(along), decimals)})

    for (name, reward), place in zip(marks.rewards._asdict().items(), for_rewards, strict=True):
        caption, most, _decimals = REWARDS[name]
        along = math.copysign(math.sqrt(min(1, abs(reward) / most)), reward)
        slider_label(canvas, place, _(caption), plain(reward))
        slider(canvas, place, (along + 1) / 2, partial(pay, name))
    slider_label(canvas, for_slip, _("slip"), plain(marks.slip))
    slider(canvas, for_slip, marks.slip, lambda share: live.adjust(slip=round(share, 2)))
    look = CHOSEN if marks.alpha_falls else PLAIN
    button(canvas, for_alpha.inflate(0, -14), _("α falls"), live.toggle_falling_alpha, look)
