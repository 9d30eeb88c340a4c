"""What there is to learn from an attempt: why it lost its games, and how it learned."""

from functools import partial

from pygame import FRect

from snakeai.experiments.why import Blunder, Findings
from snakeai.language import N_, _
from snakeai.learning.history import History
from snakeai.live.workshop.job import test_board
from snakeai.live.workshop.workshop import Workshop
from snakeai.readable import as_prose
from snakeai.snake.losses import CRASHED, STARVED, TRAPPED, Loss
from snakeai.snake.senses.words import state_in_words
from snakeai.ui import icons, lettering, theme
from snakeai.ui.board.skins import Skin
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import draw_curve
from snakeai.ui.why.look_alikes import CAPTION_HEIGHT, LookAlikes
from snakeai.ui.why.words import excuse_in_words, way_out_in_words
from snakeai.ui.widgets import PADDING, cut_right, cut_top, term
from snakeai.ui.workshop.controls import CHOSEN, PLAIN, QUIET, Controls

ENDINGS = {  # each one's name, meaning and colour
    "won": (N_("Won"), N_("It filled the board."), theme.GOOD),
    CRASHED: (N_("Crashed"), N_("Its last move killed it, and another would not have."), theme.BAD),
    TRAPPED: (N_("Trapped"), N_("An earlier move had left it no way out."), theme.VIOLET),
    STARVED: (N_("Starved"), N_("It went too long without food."), theme.NOTICE),
}
TAB_WIDTH, TAB_HEIGHT, SHARE_HEIGHT = 160, 30, 26


class LessonPanel:
    def __init__(self, screen: Controls, workshop: Workshop, skin: Skin) -> None:
        self.screen, self.workshop = screen, workshop
        self.boards = LookAlikes(test_board(), skin)
        self.shows_curve, self.example = False, 0

    def draw(self, canvas: Canvas, area: FRect, curve_lingers: bool) -> None:
        canvas.box(area, theme.PANEL)
        area, workshop = area.inflate(-2 * PADDING, -16), self.workshop
        job, shown, findings = workshop.job, workshop.shown, workshop.findings
        practice = shown.practice if shown else None
        if job or not shown:
            practice = job.training.run.tally.scores if job and job.training else History()
        tabs = cut_top(area, TAB_HEIGHT, 6)
        on_curve = practice is not None and (
            self.shows_curve or curve_lingers or bool(job) or not shown
        )
        self._draw_tabs(canvas, tabs, on_curve, has_curve=practice is not None)
        if practice is not None and on_curve:
            aside = _("Practice on a small board")
            canvas.text(aside, tabs.midright, 16, theme.MUTED, "midright", within=tabs.width - 340)
            draw_curve(canvas, area, practice, "game")
        elif findings:
            self._draw_findings(canvas, area, tabs, findings)
        elif workshop.is_examining:
            waiting = _("Looking at its games…") if workshop.ready.done() else _("Getting ready")
            canvas.text(waiting, area.center, 18, theme.MUTED, "center")

    def _draw_tabs(self, canvas: Canvas, row: FRect, on_curve: bool, has_curve: bool) -> None:
        tabs = {}
        if self.workshop.shown and not self.workshop.job:
            tabs[False] = _("Why it lost")
        if has_curve:
            tabs[True] = _("How it learned")
        if len(tabs) == 1:
            canvas.text(*tabs.values(), row.midleft, 16, theme.MUTED, bold=True)
            return
        for curve, label in tabs.items():
            place = FRect(row.left + curve * (TAB_WIDTH + 6), row.top, TAB_WIDTH, row.height)
            look, choose = CHOSEN if curve == on_curve else QUIET, partial(self._choose, curve)
            self.screen.button(canvas, ("tab", curve), place, label, choose, look, 16)

    def _choose(self, shows_curve: bool) -> None:
        self.shows_curve = shows_curve

    def _next_example(self) -> None:
        self.example += 1

    def _draw_findings(self, canvas: Canvas, area: FRect, tabs: FRect, findings: Findings) -> None:
        examples = _examples_in(findings)
        side = min(area.height - CAPTION_HEIGHT, 0.32 * area.width)
        pictures = cut_right(area, 2 * side + 6, 14)
        _draw_shares(canvas, area, findings)
        if not examples:
            icons.trophy(canvas, pictures.center, 0.8 * side)
            canvas.paragraph(_("It did not lose a single game."), area, 18)
            return
        number = self.example % len(examples)
        if len(examples) > 1:
            label = _("Example {number} of {count} ▸").format(
                number=number + 1, count=len(examples)
            )
            place = cut_right(tabs, 180)
            self.screen.button(canvas, "example", place, label, self._next_example, PLAIN, 16)
        self.boards.draw(canvas, pictures, examples[number])
        point, detail = _in_words(findings, examples[number])
        size = 18 if area.width > 300 else 16
        cut_top(area, canvas.paragraph(point, area, size).height, 6)
        pixels = round(16 * canvas.scale)
        if lettering.paragraph(detail, pixels, canvas.pixels(area).size).size == pixels:
            canvas.paragraph(detail, area, 16, theme.MUTED)
        elif canvas.hovers(pictures):
            canvas.explanations.append(detail)


def _examples_in(findings: Findings) -> list[Blunder | Loss]:
    """The loop comes first if most of the lost games ended in one."""
    examples: list[Blunder | Loss] = [*findings.blunders]
    if findings.starving:
        is_usual = 2 * findings.causes[STARVED] > len(findings.losses)
        examples.insert(0 if is_usual else len(examples), findings.starving)
    return examples


def _draw_shares(canvas: Canvas, area: FRect, findings: Findings) -> None:
    """Takes its room from the top of the area."""
    counts = {"won": findings.won, **findings.causes}
    for ending in sorted(filter(counts.get, counts), key=lambda ending: -counts[ending]):
        (name, meaning, colour), row = ENDINGS[ending], cut_top(area, SHARE_HEIGHT, 1)
        share = counts[ending] / findings.games
        term(canvas, canvas.text(_(name), row.midleft, 17, colour, bold=True), _(meaning))
        canvas.text(f"{share:.0%}", row.midright, 17, anchor="midright", bold=True)
        track = FRect(row.left + 92, row.centery - 5, row.width - 150, 10)
        canvas.box(track, theme.RAISED, 5)
        canvas.box(FRect(track.topleft, (max(4, share * track.width), track.height)), colour, 5)
    cut_top(area, 8, 0)


def _in_words(findings: Findings, example: Blunder | Loss) -> tuple[str, str]:
    """The point, and a detail for which there may be no room."""
    if isinstance(example, Loss):
        return _("It went round and round until it starved."), way_out_in_words(example)
    learner = findings.learner
    sensed = as_prose([_("All that it senses:"), state_in_words(learner.senses, example.state)])
    if excuse := excuse_in_words(learner.table, example.state):
        return excuse, sensed
    if example.fine:
        return _("These two boards look the same to it, so it makes the same move."), sensed
    return _("That move never turned out well, and still it chose it."), sensed
