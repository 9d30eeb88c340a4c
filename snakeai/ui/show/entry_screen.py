"""One entrant: how it was designed, and how it ended the game that was shown."""

from pygame import FRect

from snakeai.experiments.results import Results
from snakeai.experiments.tournament.entrants import YARDSTICK, Entrant
from snakeai.language import _
from snakeai.live.show import Runner, Show
from snakeai.readable import count, plain
from snakeai.snake.senses.base import CUSTOM
from snakeai.ui import chrome, theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding
from snakeai.ui.screen import Screen
from snakeai.ui.show.looks import skin_for
from snakeai.ui.why.lost import draw_loss, loss_in_words, way_out_in_words
from snakeai.ui.widgets import cut_bottom, cut_right, cut_top, panel
from snakeai.ui.workshop.design_panel import block_name

LINE_HEIGHT = 38


def mean_text(results: Results) -> str:
    return f"{results.mean_score:,.1f}"


def interval_text(results: Results) -> str:
    low, high = results.interval
    return _("{low:,.1f} to {high:,.1f}").format(low=low, high=high)


class EntryScreen(Screen):
    def __init__(self, show: Show, runner: Runner, tells_rank: bool) -> None:
        """During the game, its rank would give the ending away."""
        self.show, self.runner, self.tells_rank = show, runner, tells_rank
        self.view = BoardView(runner.replay.board, skin_for(runner.entrant))

    def bindings(self) -> list[Binding]:
        return []

    def draw(self, canvas: Canvas) -> None:
        entrant = self.runner.entrant
        area = chrome.draw_header(canvas, _("Tournament"), _(str(entrant.kind)))
        side = cut_right(area, 0.5 * area.width, 16)
        self._draw_game(canvas, area)
        title = cut_top(side, 56)
        canvas.text(entrant.name, title.midleft, 40, self.view.skin.head, bold=True, within=title.w)
        if self.tells_rank:
            facts = self._record()
            place = cut_bottom(side, 48 + LINE_HEIGHT * len(facts))
            _draw_facts(canvas, panel(canvas, place, _("Over all the games")), facts)
        _draw_facts(canvas, panel(canvas, side, _("Its design")), _design(entrant))

    def _draw_game(self, canvas: Canvas, area: FRect) -> None:
        runner, scene = self.runner, self.runner.scene
        loss = None if runner.is_playing else runner.loss
        inside = panel(canvas, area, _("In this one game"), _("score {n}").format(n=scene.score))
        words = cut_bottom(inside, 88, 6)
        self.view.draw(canvas, inside, loss.scene if loss else scene, 1.0)
        headline = _("Board full in {moves:,} moves!").format(moves=scene.moves)
        if loss:
            draw_loss(canvas, self.view, loss)
            headline = loss_in_words(loss)
        elif runner.is_playing:
            headline = _("Still going")
        line, ink = cut_top(words, 34, 4), theme.BAD if loss else theme.NOTICE
        canvas.text(headline, line.midleft, 24, ink, bold=True, within=line.width)
        if loss:
            canvas.paragraph(way_out_in_words(loss), words, 18)

    def _record(self) -> dict[str, str]:
        standing, results = self.runner.standing, self.runner.results
        facts = {} if standing.entrant.kind == YARDSTICK else {_("Rank"): str(standing.rank)}
        facts[_("Mean score")] = f"{mean_text(results)}  ({interval_text(results)})"
        facts[_("Boards filled")] = f"{results.won:,} / {results.games:,}"
        return facts | ({_("Identical to"): standing.same_as} if standing.same_as else {})


def _design(entrant: Entrant) -> dict[str, str]:
    facts = {_("Made by"): entrant.identity.author, _("File"): entrant.file}
    if saved := entrant.saved:
        own, rewards = _("its own code"), saved.rewards or _("the usual ones")
        blocks = " + ".join(map(block_name, saved.senses.split("+")))
        facts[_("Senses")] = own if saved.senses == CUSTOM else blocks
        facts[_("Rewards")] = own if rewards == CUSTOM else rewards.replace(",", ", ")
        if settings := saved.settings:
            rates = f"α {plain(settings.alpha)}, γ {plain(settings.gamma)}"
            facts[_("Method")] = f"{settings.method}, {rates}"
        facts[_("States met")] = f"{len(saved.table):,}"
        facts[_("Moves trained")] = count(saved.progress.moves)
    else:
        facts[_("Method")] = _("Its code picks each move")
    return {name: fact for name, fact in facts.items() if fact}


def _draw_facts(canvas: Canvas, area: FRect, facts: dict[str, str]) -> None:
    for row, (name, fact) in enumerate(facts.items()):
        middle, room = area.top + (row + 0.6) * LINE_HEIGHT, area.width - 170
        canvas.text(name, (area.left, middle), 20, theme.MUTED, within=160)
        canvas.text(canvas.shortened(fact, 16, room), (area.left + 170, middle), 24, within=room)
