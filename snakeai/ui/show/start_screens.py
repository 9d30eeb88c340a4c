"""Before the show: choosing what was handed in, the yes before any code runs, and the wait."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from snakeai.language import _, ngettext
from snakeai.live.show import Judging, likely_sources
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import OWN, RIVAL
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding
from snakeai.ui.menu import MenuScreen
from snakeai.ui.show.entrant import draw_mascot
from snakeai.ui.show.game_screen import GameScreen
from snakeai.ui.show.results_screen import ResultsScreen
from snakeai.ui.widgets import BOLD, columns, cut_bottom, cut_top, progress_bar

WIDTH = 860


def _sheet(canvas: Canvas, status: str, height: float) -> FRect:
    room = chrome.draw_header(canvas, _("Tournament"), status)
    return FRect(0, 0, WIDTH, height).move_to(center=room.center)


def _headline(canvas: Canvas, area: FRect, words: str) -> None:
    canvas.text(words, area.center, 34, theme.BRIGHT, "center", True, area.width)


class SourceScreen(MenuScreen):
    def __init__(self, open_source: Callable[[Path], object]) -> None:
        self.open_source, self.sources = open_source, likely_sources()
        super().__init__(next(iter(self.sources), None))

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        area = _sheet(canvas, _("Choose the entries"), 590 if self.sources else 300)
        target = cut_top(area, 290, 14)
        canvas.box(target, theme.PANEL, 16)
        canvas.outline(target, theme.ACCENT, 2, 16)
        target.inflate_ip(-60, -40)
        stands = columns(cut_top(target, 120).inflate(-480, 0), 2)
        for skin, stand in zip((RIVAL, OWN), stands, strict=True):
            draw_mascot(skin, canvas, stand)
        _headline(canvas, cut_top(target, 60), _("Drop a folder or a zip on this window"))
        note = _("It holds the class's snakes: tables (.json) and bots (.py).")
        canvas.text(note, target.center, 20, theme.MUTED, "center", within=target.width)
        if self.sources:
            canvas.text(_("Or choose one of these:"), cut_top(area, 30).midleft, 18, theme.MUTED)
        for number, source in enumerate(self.sources):
            place = columns(FRect(area.left, area.top + number // 2 * 62, WIDTH, 52), 2)[number % 2]
            self.item(canvas, source, place, partial(self.open_source, source), theme.RAISED)
            where = canvas.shortened(source.parent.name, 16, 110)
            end = canvas.text(where, (place.right - 14, place.centery), 16, theme.MUTED, "midright")
            name = canvas.shortened(source.name, 20, end.left - place.left - 24, bold=True)
            canvas.text(name, (place.left + 14, place.centery), 20, bold=True)


class JudgingScreen(MenuScreen):
    """It gives way to the show as soon as that is ready."""

    def __init__(self, app: App, judging: Judging) -> None:
        super().__init__(focus=False)  # so that a stray Enter runs nothing
        self.app, self.judging = app, judging

    def bindings(self) -> list[Binding]:
        return [] if self.judging.show else super().bindings()

    def update(self, seconds: float) -> None:
        if self.judging.show and self.judging.show.done():
            show, game_screen = self.judging.show.result(), partial(GameScreen, self.app)
            results = partial(ResultsScreen, self.app, game_screen=game_screen)
            self.app.replace(game_screen(show) if show.runners else results(show))

    def is_still(self) -> bool:
        return not self.judging.show

    def close(self) -> None:
        self.judging.close()

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        area = _sheet(canvas, canvas.shortened(self.judging.source.name, 16, 400, True), 440)
        (self._draw_progress if self.judging.show else self._draw_question)(canvas, area)

    def _draw_question(self, canvas: Canvas, area: FRect) -> None:
        names = [entrant.name for entrant in self.judging.with_code]
        question = ngettext(
            "{count} entry is Python code. Run it?",
            "{count} entries are Python code. Run them?",
            len(names),
        )
        _headline(canvas, cut_top(area, 60, 20), question.format(count=len(names)))
        answers = {False: _("No, leave them out"), True: _("Yes, I trust them")}
        places = columns(cut_bottom(area, 64, 24), 2, 20)
        for (answer, label), place in zip(answers.items(), places, strict=True):
            self.button(canvas, answer, place, label, partial(self.judging.start, answer), BOLD, 24)
        warning = _(
            "Code can do all that you can on this computer, such as read or delete your files. "
            "Each gets a limit on time and memory, but this is no sandbox."
        )
        canvas.paragraph(warning, cut_top(area, 84), 22, theme.NOTICE)
        canvas.box(area, theme.PANEL)
        listed = canvas.shortened(_(", ").join(names), 20, 4.5 * area.width)
        canvas.paragraph(listed, area.inflate(-32, -24), 20)

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        judging = self.judging
        steps, count = judging.steps, len(judging.entrants)
        draw_mascot(OWN, canvas, cut_top(area, 150, 20))
        words = _("Every snake is playing the same {count:,} games")
        _headline(canvas, cut_top(area, 60, 24), words.format(count=judging.rules.games))
        progress_bar(canvas, cut_top(area, 22, 16), steps / (2 * count))
        words = _("{done} of {count} have finished").format(done=steps, count=count)
        if steps >= count:
            words = _("Replaying the first game: {done} of {count}")
            words = words.format(done=steps - count, count=count)
        elif not steps:
            words = _("Getting ready. The first time takes longer")
        canvas.text(words, cut_top(area, 36).center, 22, theme.MUTED, "center")
