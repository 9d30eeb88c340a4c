"""The list of saved tables, to go on with one."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from snakeai import readable
from snakeai.errors import SnakeError
from snakeai.language import _, ngettext
from snakeai.live.workshop.attempts import Attempt, read_attempts
from snakeai.maze.marks import MAZE, team_of
from snakeai.moves import STEPS
from snakeai.snake.presets import preset_named
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.table_file import Identity, SavedTable
from snakeai.storage.tables import SavedFile, saved_files
from snakeai.ui import chrome, theme
from snakeai.ui.board.skins import skin_of
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push
from snakeai.ui.menu import MenuScreen
from snakeai.ui.widgets import Pages, cut_top
from snakeai.ui.workshop.design_panel import design_in_words

PAGE = 8
WIDTH, ROW_HEIGHT, ROW_GAP = 860, 60, 10


class SavedScreen(MenuScreen):
    def __init__(self, go_on_with: Callable[[Path], object]) -> None:
        self.go_on_with, self.files, self.pages = go_on_with, saved_files(), Pages()
        self.attempts = {attempt.path: attempt for attempt in read_attempts()}
        super().__init__(0)

    def bindings(self) -> list[Binding]:
        turns = [Key("←", partial(self.scroll, -1)), Key("→", partial(self.scroll, 1))]
        pages = Binding(turns, _("Newer or older tables"), _("page"))
        return [*super().bindings(), pages] if self.pages.count > 1 else super().bindings()

    def steer(self, push: Push) -> None:
        if step := STEPS[push.move][0]:
            self.scroll(step)
        else:
            super().steer(push)

    def scroll(self, pages: int) -> None:
        self.pages.turn(pages)
        self.focus = 0

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        files = self.pages.shown_of(self.files, PAGE)
        room = chrome.draw_header(canvas, _("Saved tables"), self.pages.status)
        area = FRect(0, 0, WIDTH, PAGE * (ROW_HEIGHT + ROW_GAP) + 30).move_to(center=room.center)
        for row, file in enumerate(files):
            place = cut_top(area, ROW_HEIGHT, ROW_GAP)
            self.item(canvas, row, place, partial(self.go_on_with, file.path))
            _draw_file(canvas, place.inflate(-40, 0), file, self.attempts.get(file.path))
        if not self.files:
            canvas.text(_("Nothing is saved yet"), room.center, 26, anchor="midbottom", bold=True)
            advice = _("Whatever a snake learns, and your marks in the maze, will be listed here.")
            canvas.text(advice, room.move(0, 26).center, 17, theme.MUTED, "center")
        advice = _("To open a table from elsewhere, drop its file on this window.")
        canvas.text(advice, (area.centerx, area.bottom - 12), 16, theme.MUTED, "center")


def _draw_file(canvas: Canvas, area: FRect, file: SavedFile, attempt: Attempt | None) -> None:
    title, about, played = file.path.name, _("A table"), ""  # if it is too large to read now
    if attempt:
        senses, others = design_in_words(attempt.design)
        number = _("Attempt {number}").format(number=attempt.notes.number)
        title, about = _name_of(attempt.identity) or number, ", ".join([senses, *others])
        played = _("scores {score:.1f}").format(score=attempt.score.mean)
        canvas.circle((area.left + 12, area.centery), 12, skin_of(attempt.identity).head)
    elif table := file.table:
        games = table.progress.games
        title, about = _marks_in_words(table) if table.senses == MAZE else _snake_in_words(table)
        played = ngettext("{count} game", "{count} games", games)
        if table.senses == MAZE:
            played = ngettext("{count} round", "{count} rounds", games)
        played = played.format(count=readable.count(games))
        colour = theme.ROCK if table.senses == MAZE else skin_of(table.identity).head
        canvas.circle((area.left + 12, area.centery), 12, colour)
    left, upper, lower = area.left + 40, area.top + 20, area.bottom - 17
    canvas.text(title, (left, upper), 19, bold=True, within=500)
    canvas.text(about, (left, lower), 16, theme.MUTED, within=620)
    canvas.text(played, (area.right, upper), 18, theme.ACCENT, "midright")
    date = time.strftime("%Y-%m-%d %H:%M", time.localtime(max(0, file.modified)))
    canvas.text(date, (area.right, lower), 16, theme.MUTED, "midright")


def _snake_in_words(table: SavedTable) -> tuple[str, str]:
    """Its name and its senses. One with no name goes by its senses."""
    senses, summary = CUSTOM, ""
    with contextlib.suppress(SnakeError):
        senses, summary = table.senses, _(preset_named(table.senses).summary)
    kind = _("Snake with {senses} senses").format(senses=senses)
    name = _name_of(table.identity or Identity())
    return (name, kind) if name else (kind, summary)


def _name_of(identity: Identity) -> str:
    name, author = identity.name, identity.author
    return _("{name}, by {author}").format(name=name, author=author) if name and author else name


def _marks_in_words(table: SavedTable) -> tuple[str, str]:
    team = team_of(table)
    title = _("Maze marks of {team}").format(team=team) if team else _("Maze marks")
    return title, _("Treasure maze")
