"""One game of the tournament, played by every snake at once."""

from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live.show import Runner, Show
from snakeai.ui import chrome, theme
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, bind, clock_keys
from snakeai.ui.screen import Screen
from snakeai.ui.show.entrant import EntryScreen, draw_name, skin_for
from snakeai.ui.show.results_screen import ResultsScreen
from snakeai.ui.show.stage import Stage
from snakeai.ui.widgets import cut_bottom, cut_right, panel

ROW_HEIGHT = 33
ROW_SPEED = 14  # how briskly a row slides to its new place


class GameScreen(Screen):
    def __init__(self, app: App, show: Show) -> None:
        self.app, self.show, self.stage = app, show, Stage(show)
        self._rows = {runner: float(row) for row, runner in enumerate(show.leaders())}

    def bindings(self) -> list[Binding]:
        podium = bind("P", self._to_the_podium, _("Go to the podium"), _("podium"))
        return [*clock_keys(self.show.clock), podium]

    def update(self, seconds: float) -> None:
        show = self.show
        playing = [runner for runner in show.runners if runner.is_playing]
        show.update(seconds)
        if ended := [runner for runner in playing if not runner.is_playing]:
            self.app.sounds.play("lose" if all(runner.loss for runner in ended) else "record")
        self.stage.update(seconds)
        for row, runner in enumerate(show.leaders()):
            way = row - self._rows[runner]
            self._rows[runner] += way if abs(way) < 0.02 else way * min(1.0, ROW_SPEED * seconds)
        if show.is_over:
            self._to_the_podium()

    def _to_the_podium(self) -> None:
        self.show.skip_to_the_end()
        self.app.replace(ResultsScreen(self.app, self.show, partial(GameScreen, self.app)))

    def _choose(self, runner: Runner) -> None:
        self.app.open(EntryScreen(runner, tells_rank=False))

    def is_still(self) -> bool:
        rows_rest = all(row.is_integer() for row in self._rows.values())
        clock = self.show.clock
        return clock.paused and not clock.is_over and self.stage.is_still and rows_rest

    def is_finished(self) -> bool:
        return self.show.clock.has_run_out

    def warning_on_leaving(self) -> str:
        return _("The ranking is still to come. Press Esc again to leave")

    def draw(self, canvas: Canvas) -> None:
        show, clock = self.show, self.show.clock
        status = _("Game 1 of {count:,}").format(count=show.ranking.rules.games)
        is_waiting = clock.paused and not clock.position
        figures = [
            (str(sum(runner.is_playing for runner in show.runners)), _("still going")),
            (f"{clock.position:,}", _("moves")),
            (f"{clock.speed:,}", _("a second")),
        ]
        status = _("Space starts it") if is_waiting else status
        area = chrome.draw_header(canvas, _("Tournament"), status, figures, clock.paused)
        note = _("One start, and the same dice for the apples. A snake in the way moves its apple.")
        if len(show.everyone) > len(show.runners):
            note = _("The best {count} of all.").format(count=len(show.runners)) + f" {note}"
        strip = cut_bottom(area, 20, 4)
        if is_waiting and show.ranking.unranked:  # while there is still time to mend them
            self._draw_left_out(canvas, strip)
        else:
            canvas.text(note, strip.midleft, 16, theme.MUTED, within=strip.width)
        self._draw_leaders(canvas, cut_right(area, max(200, 0.195 * area.width), 12))
        self.stage.draw(canvas, area, self._choose)

    def _draw_left_out(self, canvas: Canvas, area: FRect) -> None:
        names = [entrant.name for entrant in self.show.ranking.unranked]
        words = _("{count} cannot play: {names}")
        words = words.format(count=len(names), names=_(", ").join(names))
        canvas.text(canvas.shortened(words, 16, area.width), area.midleft, 16, theme.BAD)
        canvas.explain(area, words)

    def _draw_leaders(self, canvas: Canvas, area: FRect) -> None:
        inside = panel(canvas, area, _("In this one game"))
        count = int(inside.height // ROW_HEIGHT)
        best = max(1, *(runner.scene.score for runner in self.show.runners))
        for runner in reversed(self.show.leaders()):  # one that overtakes passes in front
            if (row := self._rows[runner]) > count - 1:
                continue
            place = FRect(inside.left, inside.top + row * ROW_HEIGHT, inside.width, ROW_HEIGHT - 3)
            tint = theme.WALL if runner.has_fallen else skin_for(runner.entrant).neck
            canvas.box(place.inflate(12, 0), theme.PANEL, 0)
            bar = FRect(place.bottomleft, (place.width * runner.scene.score / best, 4)).move(0, -4)
            canvas.box(bar, tint, 0)
            ink = theme.MUTED if runner.has_fallen else theme.BRIGHT
            at = (place.right, place.centery - 3)
            score = canvas.text(str(runner.scene.score), at, 20, ink, "midright", True)
            name = FRect(place.left, place.top - 3, score.left - place.left - 8, place.height)
            draw_name(canvas, name, runner.entrant, 18)
            canvas.on_click(place, partial(self._choose, runner))
