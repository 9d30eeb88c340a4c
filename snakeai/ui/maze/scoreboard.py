"""The contest's scoreboard, shown before each turn and after the last."""

from pygame import FRect

from snakeai.runs.maze.contest import Contest
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas

COLUMNS = (("treasures", 0.56), ("moves", 0.7), ("autopilot", 0.88))


def draw_scoreboard(canvas: Canvas, area: FRect, contest: Contest) -> None:
    canvas.box(area, theme.PANEL)
    area = area.inflate(min(0, 1000 - area.width), 0)
    title = contest.verdict() if contest.is_over else f"Next: {contest.team}"
    note = (
        f"Space goes on, with the marks of {contest.ranking()[0].team}"
        if contest.is_over
        else "Space starts the clock"
    )
    room = area.width - 40
    canvas.text(title, (area.centerx, area.top + 52), 44, theme.NOTICE, "center", True, room)
    canvas.text(note, (area.centerx, area.top + 100), 20, theme.MUTED, "center", within=room)
    footnote = "Autopilot: the treasures that it finds, on average, in the same number of moves."
    canvas.text(footnote, (area.centerx, area.bottom - 24), 16, theme.MUTED, "center", within=room)

    rows = [
        (result.team, str(result.treasures), str(result.moves), f"{result.autopilot:.1f}")
        for result in contest.ranking()
    ]
    rows += [(team, "–", "–", "–") for team in contest.teams[len(contest.results) :]]
    height = min(58, (area.height - 220) / len(rows))
    for caption, share in COLUMNS:
        at = (area.left + area.width * share, area.top + 156)
        canvas.text(caption, at, 18, theme.MUTED, "midright")
    for index, (team, *figures) in enumerate(rows):
        middle, size = area.top + 176 + (index + 0.5) * height, height * 0.58
        left = area.left + area.width * 0.1
        canvas.text(team, (left, middle), size, bold=True, within=area.width * 0.36)
        for figure, (caption, share) in zip(figures, COLUMNS, strict=True):
            at = (area.left + area.width * share, middle)
            canvas.text(figure, at, size, anchor="midright", bold=caption == "treasures")
