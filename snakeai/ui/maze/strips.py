"""The strip under the room or the map: the last move's arithmetic, or the replay's place."""

from pygame import FRect

from snakeai.language import _
from snakeai.live.maze_replay import AlbumReplay
from snakeai.maze import words
from snakeai.maze.play import MazeGame
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import slider


def draw_last_move(canvas: Canvas, area: FRect, game: MazeGame) -> None:
    maze, x, room = game.maze, area.centerx, area.width - 30
    canvas.box(area, theme.PANEL)
    event, arithmetic = words.last_event(maze), words.last_sum(maze, game.hides_result)
    note, colour = words.last_note(maze), theme.MUTED
    if not maze.world.moves:
        event = _("Each exit has a chalk mark: what that way is worth.")
        arithmetic = _("Take one, and its mark changes.")
    elif not arithmetic:  # the method has only a word to say
        arithmetic, note = note, ""
    if game.hides_result:
        note, colour = _("Work it out. Space shows the result."), theme.NOTICE
        canvas.on_click(area, game.show_result)
    canvas.text(event, (x, area.top + 20), 20, theme.MUTED, "center", within=room)
    canvas.text(arithmetic, (x, area.top + 50), 26, anchor="center", bold=True, within=room)
    canvas.text(note, (x, area.top + 79), 16, colour, "center", within=room)


def draw_replay(canvas: Canvas, area: FRect, replay: AlbumReplay) -> None:
    canvas.box(area, theme.PANEL)
    place = _("Round {number} of {rounds}") if replay.page.rounds else _("Before the first round")
    place = place.format(number=f"{replay.page.rounds:,}", rounds=f"{replay.pages[-1].rounds:,}")
    x, room = area.centerx, area.width - 30
    canvas.text(place, (x, area.top + 22), 26, anchor="center", bold=True, within=room)
    slider(
        canvas, FRect(area.left + 24, area.top + 40, room - 18, 26), replay.share, replay.move_to
    )
    note = _("Ringed marks changed in this round. A badge says in which round a room turned blue.")
    canvas.text(note, (x, area.top + 79), 16, theme.MUTED, "center", within=room)
