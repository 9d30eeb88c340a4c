"""The strip under the room or the map: the last move's arithmetic, or the replay's place."""

from pygame import FRect

from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.live.maze import LiveMaze
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import slider


def draw_last_move(canvas: Canvas, area: FRect, live: LiveMaze) -> None:
    run, x, room = live.run, area.centerx, area.width - 30
    canvas.box(area, theme.PANEL)
    event, arithmetic = words.last_event(run), words.last_sum(run, live.hides_result)
    note, colour = words.last_note(run), theme.MUTED
    if not run.world.moves:
        event = _("Each exit has a chalk mark: what that way is worth.")
        arithmetic = _("Take one, and its mark changes.")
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
    note = _("Ringed marks changed in this round. A badge says in which round a room turned blue.")
    canvas.text(note, (x, area.top + 79), 16, theme.MUTED, "center", within=room)
