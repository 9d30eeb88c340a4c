"""The podium and the whole ranking, from all of the tournament's games."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from snakeai.experiments.tournament.entrants import YARDSTICK, Entrant
from snakeai.language import _, ngettext
from snakeai.live.show import Runner, Show
from snakeai.moves import STEPS
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, bind
from snakeai.ui.podium import Medallist, Podium
from snakeai.ui.screen import Screen
from snakeai.ui.show.entrant import (
    EntryScreen,
    draw_mascot,
    draw_name,
    interval_text,
    mean_text,
    skin_for,
)
from snakeai.ui.widgets import Pages, button, cut_bottom, cut_right, cut_top, panel

ROW_HEIGHT = 29
LIST_SHARE = 0.47  # of the width
LIST_DELAY, SLIDE_SECONDS = 1.5, 0.5  # after the winner is known


class ResultsScreen(Screen):
    def __init__(self, app: App, show: Show, game_screen: Callable[[Show], Screen]) -> None:
        self.app, self.show, self.game_screen = app, show, game_screen
        self.podium = Podium(is_up_already=not show.on_podium())
        self.rows: list[Runner | Entrant] = [*show.everyone, *show.ranking.unranked]
        self.pages = Pages()

    def bindings(self) -> list[Binding]:
        again = [bind("R", self._again, _("Watch the game again"), _("watch again"))]
        return [
            Binding([Key("←→")], _("Turn the pages of the ranking"), _("pages")),
            *again * bool(self.show.runners),
            bind("E", self._save, _("Save the ranking for a spreadsheet"), _("save CSV")),
        ]

    def steer(self, push: Push) -> None:
        self.scroll(sum(STEPS[push.move]))

    def scroll(self, pages: int) -> None:
        self.pages.turn(pages)

    def _again(self) -> None:
        self.show.play_again()
        self.app.replace(self.game_screen(self.show))

    def _save(self) -> None:
        self.app.notify(_("Saved {path}").format(path=self.show.save_ranking()))

    def _choose(self, runner: Runner) -> None:
        self.app.open(EntryScreen(runner, tells_rank=True))

    def update(self, seconds: float) -> None:
        self.podium.update(seconds, self.app.sounds)

    def is_still(self) -> bool:
        return self.podium.is_still

    def is_finished(self) -> bool:
        return self.app.ticks is not None and self.podium.is_still

    def warning_on_leaving(self) -> str:
        return "" if self.show.saved_as else _("E saves the ranking. Press Esc again to leave")

    def draw(self, canvas: Canvas) -> None:
        rules = self.show.ranking.rules
        status = ngettext("The mean of {count:,} game", "The mean of {count:,} games", rules.games)
        figures = [(str(len(self.rows)), _("entries"))]
        area = chrome.draw_header(
            canvas, _("Tournament"), status.format(count=rules.games), figures
        )
        slid = min(1.0, max(0.0, (self.podium.since_the_winner - LIST_DELAY) / SLIDE_SECONDS))
        side = cut_right(area, LIST_SHARE * area.width * slid**2 * (3 - 2 * slid), 12 * slid)
        title = _("The best over all the games")
        title = title if self.show.on_podium() else _("No entry could play")
        canvas.text(title, cut_top(area, 64, 0).center, 30, theme.MUTED, "center", True, area.width)
        self.podium.draw(canvas, area, [*map(self._medallist, self.show.on_podium())])
        if slid == 1:
            self._draw_ranking(canvas, side)

    def _medallist(self, runner: Runner) -> Medallist:
        standing, skin = runner.standing, skin_for(runner.entrant)
        note = _moves_text(runner) if standing.wins_all else interval_text(runner.results)
        mascot, choose = partial(draw_mascot, skin), partial(self._choose, runner)
        figure = mean_text(runner.results)
        return Medallist(
            standing.rank, runner.entrant.name, figure, note, skin.head, mascot, choose
        )

    def _draw_ranking(self, canvas: Canvas, area: FRect) -> None:
        seed = _("seed {n}").format(n=self.show.ranking.rules.seed)
        inside = panel(canvas, area, _("Mean score, with its 95% interval"), seed)
        footer = cut_bottom(inside, 28, 2)
        rows = self.pages.shown_of(self.rows, int(inside.height // ROW_HEIGHT))
        for sign, place, turn in self.pages.draw(canvas, cut_right(footer, 132)):
            button(canvas, place, sign, turn)
        key = _("≈ too close to tell from the next")
        canvas.text(key, footer.midleft, 16, theme.MUTED, within=footer.width)
        for row in rows:
            place = cut_top(inside, ROW_HEIGHT, 0)
            if canvas.hovers(place):
                canvas.box(place.inflate(12, 0), theme.RAISED, 6)
            if isinstance(row, Runner):
                self._draw_standing(canvas, place, row)
            else:
                _draw_problem(canvas, place, row)

    def _draw_standing(self, canvas: Canvas, place: FRect, runner: Runner) -> None:
        standing, results = runner.standing, runner.results
        canvas.on_click(place.copy(), partial(self._choose, runner))
        bar = cut_right(place, 0.58 * place.width - 60, 60)
        draw_name(canvas, place.move(52, 0), runner.entrant, 18)
        rank = "" if runner.entrant.kind == YARDSTICK else str(standing.rank)
        canvas.text(rank, (place.left + 26, place.centery), 18, theme.TEXT, "midright", True)
        if standing.is_close_to_next:
            canvas.text("≈", (place.left + 30, place.centery), 18, theme.NOTICE)
        figure = cut_right(bar, 62, 6)
        canvas.text(mean_text(results), figure.midright, 18, theme.BRIGHT, "midright", True, 62)
        if standing.wins_all:  # the bars would all be alike
            canvas.text(_moves_text(runner), bar.midleft, 16, theme.NOTICE, within=bar.width)
            return
        others = (each for each in self.show.ranking.standings if not each.wins_all)
        unit = bar.width / max(1, *(each.results.interval[1] for each in others))
        low, high = (bar.left + unit * end for end in results.interval)
        mean = FRect(bar.left, bar.centery - 7, unit * results.mean_score, 14)
        canvas.box(mean, skin_for(runner.entrant).tail, 3)
        canvas.box(FRect(low, bar.centery - 1.5, max(2, high - low), 3), theme.BRIGHT, 0)


def _draw_problem(canvas: Canvas, place: FRect, entrant: Entrant) -> None:
    problem = str(entrant.problem).removeprefix(entrant.path.name).lstrip(" ,:\uff1a")
    canvas.explain(place, f"{entrant.file}: {problem}")
    rest = cut_right(place, 0.7 * place.width - 8, 8)
    draw_name(canvas, place, entrant, 18)
    canvas.text(canvas.shortened(problem, 16, rest.width), rest.midleft, 16, theme.BAD)


def _moves_text(runner: Runner) -> str:
    return _("in {moves:,.0f} moves").format(moves=runner.results.mean_moves_to_win)
