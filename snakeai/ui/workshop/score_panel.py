"""How it did: the score with its interval, beside the earlier attempts."""

from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.experiments.training import TrainingWithExams
from snakeai.language import _
from snakeai.live.workshop.attempts import FULL_SCORE, Attempt
from snakeai.live.workshop.design import Design
from snakeai.live.workshop.workshop import Job, Workshop
from snakeai.ui import icons, theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.menu import RADIUS, MenuScreen
from snakeai.ui.widgets import PADDING, Pages, cut_right, cut_top, progress_bar, term
from snakeai.ui.workshop.design_panel import colour_of, design_in_words

WIDE = 520  # enough for the list to stand beside the score
ROW_HEIGHT, ROW_GAP = 36, 5


class ScorePanel:
    def __init__(self, screen: MenuScreen, workshop: Workshop) -> None:
        self.screen, self.workshop = screen, workshop
        self.pages = Pages()  # of the list, which has the newest first
        self.is_wide = False  # and so has room for the lesson of a star

    def draw(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL)
        workshop, area = self.workshop, area.inflate(-2 * PADDING, -16)
        is_wide = self.is_wide = area.width > WIDE
        rows = cut_right(area, 0.56 * area.width, 20) if is_wide else area
        figure = area if is_wide else cut_top(area, 138, 0)
        if workshop.job:
            _draw_progress(canvas, figure, workshop.job, workshop.share_compiled)
        elif workshop.shown:
            self._draw_score(canvas, figure, workshop.shown, is_wide)
        if workshop.attempts:
            self._draw_list(canvas, rows)

    def _draw_score(self, canvas: Canvas, area: FRect, attempt: Attempt, is_wide: bool) -> None:
        title = _("Attempt {number}")
        if attempt.notes.was_stopped:
            title = _("Attempt {number}, stopped early")
        _heading(canvas, area, title.format(number=attempt.notes.number))
        line, score = cut_top(area, 76 if is_wide else 50, 2), attempt.score
        size, room = 54 if is_wide else 42, line.width - 66
        end = canvas.text(f"{score.mean:.1f}", line.midleft, size, bold=True, within=room)
        margin = max(score.high - score.mean, score.mean - score.low)
        at = (end.right + 8, end.centery - 11)
        most = _("of {most}").format(most=FULL_SCORE)
        canvas.text(most, (end.right + 8, end.centery + 12), 16, theme.MUTED)
        about = _(
            "Its average over {games} games, out of {most}. With other games it would very likely "
            "be from {low:.1f} to {high:.1f}."
        ).format(games=len(attempt.notes.scores), most=FULL_SCORE, low=score.low, high=score.high)
        term(canvas, canvas.text(f"±{margin:.1f}", at, 16, theme.MUTED), about)
        words, colour = verdict(attempt, self.workshop.best(before=attempt))
        written = canvas.paragraph(words, area, 18 if is_wide else 16, colour)
        if is_wide and (stars := self.workshop.stars_of(attempt)):
            cut_top(area, written.height, 12)
            row = cut_top(area, 26, 2)
            icons.stars(canvas, (row.left + 11, row.centery), 22, 1, 1)
            at, room = (row.left + 28, row.centery), row.width - 28
            canvas.text(_(stars[-1].title), at, 16, theme.NOTICE, within=room)
            canvas.paragraph(_(stars[-1].lesson), area, 16, theme.MUTED)

    def _draw_list(self, canvas: Canvas, area: FRect) -> None:
        title = cut_top(area, 28, 4)
        fit = int((area.height + ROW_GAP) // (ROW_HEIGHT + ROW_GAP))
        attempts = self.pages.shown_of(self.workshop.attempts[::-1], fit)
        for sign, place, turn in self.pages.draw(canvas, cut_right(title, 130)):
            self.screen.button(canvas, sign, place, sign, turn)
        _heading(canvas, title, _("Attempts"))
        for attempt in attempts:
            self._draw_row(canvas, cut_top(area, ROW_HEIGHT, ROW_GAP), attempt)

    def _draw_row(self, canvas: Canvas, area: FRect, attempt: Attempt) -> None:
        is_shown, score = attempt is self.workshop.shown, attempt.score
        fill = theme.ACCENT_DEEP if is_shown else theme.RAISED
        self.screen.item(
            canvas, attempt, area, partial(self.workshop.go_back_to, attempt), fill, RADIUS
        )
        inside = area.inflate(-18, 0)
        middle, unit = area.top + 15, inside.width / FULL_SCORE
        start = canvas.text(str(attempt.notes.number), (inside.left, middle), 16, theme.MUTED).right
        end = canvas.text(
            f"{score.mean:.1f}", (inside.right, middle), 16, anchor="midright", bold=True
        )
        _draw_design(canvas, FRect(start + 8, area.top, end.left - start - 16, 30), attempt.design)
        canvas.box(FRect(inside.left, area.bottom - 9, inside.width, 4), theme.PANEL, 2)
        bar = FRect(inside.left, area.bottom - 9, max(4, unit * score.mean), 4)
        canvas.box(bar, theme.ACCENT if is_shown else theme.MUTED, 2)
        whisker = FRect(
            bar.left + unit * score.low, bar.top + 1, unit * (score.high - score.low), 2
        )
        canvas.box(whisker, theme.BRIGHT, 0)


def verdict(attempt: Attempt, rival: Attempt | None) -> tuple[str, theme.Colour]:
    """Whether its lead over the best before it is more than the luck of the games."""
    if rival is None:
        words = _("Its average in {games} games. Now change something!")
        return words.format(games=len(attempt.notes.scores)), theme.MUTED
    lead, colour = attempt.lead_over(rival), theme.MUTED
    if lead.low <= 0 <= lead.high:
        words = _("Level with attempt {number}: any gap could be luck.")
    elif attempt.design == rival.design:
        words = _("The same design as attempt {number}, yet {gap} apart: training has luck too.")
    elif lead.mean > 0:
        words, colour = _("It beats attempt {number} by {gap}. That is more than luck."), theme.GOOD
    else:
        words, colour = _("Attempt {number} beats it by {gap}. That is more than luck."), theme.BAD
    return words.format(number=rival.notes.number, gap=f"{abs(lead.mean):.1f}"), colour


def _draw_design(canvas: Canvas, area: FRect, design: Design) -> None:
    """In words if they fit. Otherwise its senses are dots, and pointing at it tells all."""
    senses, others = design_in_words(design)
    whole, left = ", ".join([senses, *others]), area.left
    if canvas.width_of(whole) <= area.width:
        canvas.text(whole, area.midleft)
        return
    for block in design.blocks:
        canvas.circle((left + 6, area.centery), 6, colour_of(block))
        left += 15
    words = ", ".join(others) or "…+" + senses.rpartition("+")[2]
    canvas.text(canvas.shortened(words, 16, area.right - left - 4), (left + 4, area.centery))
    canvas.explain(area, whole)


def _heading(canvas: Canvas, area: FRect, words: str) -> None:
    canvas.text(words, cut_top(area, 28, 0).midleft, 16, theme.MUTED, bold=True, within=area.width)


def _draw_progress(canvas: Canvas, area: FRect, job: Job, share_compiled: float) -> None:
    training = job.training
    if not isinstance(training, TrainingWithExams):
        title, share = _("Getting ready"), max(0.03, share_compiled)
        words = _("It is building its training program. Only the first time needs this wait.")
    elif job.is_testing:
        title, share, words = _("Testing"), 1.0, _("It is playing games that it has never seen.")
    else:
        title, laps = _("Training"), training.moves / training.expected_moves
        share = min(1.0, laps - training.fresh_starts)
        words = _("{moves} moves of practice so far.").format(moves=readable.count(training.moves))
        if training.fresh_starts:
            words = readable.as_prose([words, _("It got stuck, and has started afresh.")])
    canvas.text(title, cut_top(area, 44, 4).midleft, 28, bold=True, within=area.width)
    progress_bar(canvas, cut_top(area, 10, 12), share)
    canvas.paragraph(words, area, 16, theme.MUTED)
