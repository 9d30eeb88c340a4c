"""The contest's scoreboard, shown before each turn and after the last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live import maze_words as words
from snakeai.maze.contest import Contest
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import button, columns

ForTeam = Callable[[int], object]  # given its place in the order of play
RIGHT_EDGES = (0.41, 0.52, 0.66, 0.79)  # of the figures, as shares of the width


def draw_scoreboard(
    canvas: Canvas, area: FRect, contest: Contest, show_map: ForTeam, redo: ForTeam
) -> None:
    canvas.box(area, theme.PANEL)
    area = area.inflate(min(0, 1100 - area.width), 0)
    _draw_words(canvas, area, contest)
    rows = [(result.place, words.figures(result)) for result in contest.ranking()]
    rows += [(place, ["–"] * 4) for place in range(len(rows), len(contest.teams))]
    height = min(58, (area.height - 240) / len(rows))
    edges = [area.left + area.width * share for share in RIGHT_EDGES]
    for caption, edge in zip(words.FIGURES, edges, strict=True):
        canvas.text(_(caption), (edge, area.top + 156), 18, theme.MUTED, "midright")
    for index, (place, figures) in enumerate(rows):
        middle, size = area.top + 176 + (index + 0.5) * height, height * 0.55
        colour = theme.NOTICE if place == contest.place else theme.TEXT
        at, room = (area.left + area.width * 0.04, middle), area.width * 0.28
        canvas.text(contest.teams[place], at, size, colour, bold=True, within=room)
        for column, (figure, edge) in enumerate(zip(figures, edges, strict=True)):
            room = area.width * (0.1 if column else 0.08)
            canvas.text(figure, (edge, middle), size, colour, "midright", not column, room)
        if place < len(contest.results):
            left, right = columns(FRect(edges[-1] + 28, middle - 14, area.width * 0.15, 28), 2, 6)
            button(canvas, left, _("map"), partial(show_map, place))
            button(canvas, right, _("redo"), partial(redo, place), place == contest.redoing)


def _draw_words(canvas: Canvas, area: FRect, contest: Contest) -> None:
    if contest.is_over:
        title, note = words.verdict(contest), _("Space shows the winner's map")
    else:
        title, note = _("Next: {team}").format(team=contest.team), _("Space starts the clock")
    x, room = area.centerx, area.width - 40
    canvas.text(title, (x, area.top + 52), 44, theme.NOTICE, "center", True, room)
    canvas.text(note, (x, area.top + 100), 20, theme.MUTED, "center", within=room)
    footnotes = (
        _("Rooms led: those from which the team's marks lead to the treasure."),
        _("Autopilot: the treasures that it finds, on average, in the same number of moves."),
    )
    for line, footnote in enumerate(footnotes):
        at = (x, area.bottom - 46 + 22 * line)
        canvas.text(footnote, at, 16, theme.MUTED, "center", within=room)
