"""The contest's scoreboard, shown before each turn and after the last."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.language import _, ngettext
from snakeai.live import maze_words as words
from snakeai.maze.contest import Contest
from snakeai.ui import icons, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.podium import MEDALS, Medallist, Podium
from snakeai.ui.widgets import CHOSEN, PLAIN, button, columns, cut_bottom, cut_right, cut_top

ForTeam = Callable[[int], object]  # given its place in the order of play
RIGHT_EDGES = (0.37, 0.49, 0.65, 0.8)  # of the figures, as shares of the width


def draw_scoreboard(
    canvas: Canvas, area: FRect, contest: Contest, podium: Podium, show_map: ForTeam, redo: ForTeam
) -> None:
    """Until the end, when `podium` rises, one that is up already shows who leads."""
    podium = podium if contest.is_over else Podium(is_up_already=True)
    _draw_words(canvas, cut_top(area, 104, 0), cut_bottom(area, 50, 4), contest)
    table = cut_right(area, max(590, 0.53 * area.width), 16)
    podium.draw(canvas, area, _medallists(contest, show_map))
    rows = [(result.place, words.figures(result)) for result in contest.ranking()]
    rows += [(place, ["–"] * 4) for place in range(len(rows), len(contest.teams))]
    height = min(100, (table.height - 52) / len(rows))
    table = FRect(0, 0, table.width, 52 + height * len(rows)).move_to(midbottom=table.midbottom)
    canvas.box(table, theme.PANEL)
    edges = [table.left + table.width * share for share in RIGHT_EDGES]
    for caption, edge in zip(words.FIGURES, edges, strict=True):
        canvas.text(_(caption), (edge, table.top + 24), 16, theme.MUTED, "midright")
    for index, (place, figures) in enumerate(rows):
        middle, size = table.top + 44 + (index + 0.5) * height, min(28, height * 0.58)
        colour = theme.NOTICE if place == contest.place else theme.TEXT
        room = table.width * 0.26
        name = canvas.shortened(contest.teams[place], 16, room, bold=True)
        canvas.text(name, (table.left + 16, middle), size, colour, bold=True, within=room)
        for column, (figure, edge) in enumerate(zip(figures, edges, strict=True)):
            room = table.width * (0.11 if column else 0.07)
            canvas.text(figure, (edge, middle), size, colour, "midright", not column, room)
        if place < len(contest.results):
            buttons = FRect(edges[-1] + 10, middle - 14, table.right - edges[-1] - 18, 28)
            left, right = columns(buttons, 2, 4)
            button(canvas, left, _("map"), partial(show_map, place))
            look = CHOSEN if place == contest.redoing else PLAIN
            button(canvas, right, _("redo"), partial(redo, place), look)


def _medallists(contest: Contest, show_map: ForTeam) -> list[Medallist]:
    medallists = []
    for result in contest.results:
        ahead = sum(other.treasures > result.treasures for other in contest.results)
        if ahead < len(MEDALS):
            found = ngettext("treasure found", "treasures found", result.treasures)
            cup, show = partial(_draw_cup, MEDALS[ahead]), partial(show_map, result.place)
            figure = str(result.treasures)
            medallists.append(
                Medallist(1 + ahead, result.team, figure, found, theme.TEXT, cup, show)
            )
    return medallists


def _draw_cup(metal: theme.Colour, canvas: Canvas, area: FRect) -> None:
    size = min(area.size) * 1.1
    icons.trophy(canvas, (area.centerx, area.bottom - 0.39 * size), size, metal)


def _draw_words(canvas: Canvas, head: FRect, foot: FRect, contest: Contest) -> None:
    if contest.is_over:
        title, note = words.verdict(contest), _("Space shows the winner's map")
    else:
        title, note = _("Next: {team}").format(team=contest.team), _("Space starts the clock")
    x, room = head.centerx, head.width - 40
    canvas.text(title, (x, head.top + 36), 44, theme.NOTICE, "center", True, room)
    canvas.text(note, (x, head.top + 82), 20, theme.MUTED, "center", within=room)
    footnotes = (
        _("Rooms led: those from which the team's marks lead to the treasure."),
        _("Autopilot: the treasures that it finds, on average, in the same number of moves."),
    )
    for line, footnote in enumerate(footnotes):
        canvas.text(
            footnote, (x, foot.top + 14 + 22 * line), 16, theme.MUTED, "center", within=room
        )
