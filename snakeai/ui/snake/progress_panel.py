"""The panels that say how learning is going: the curve, a course's exams, or a fixed table."""

import math

import numpy as np
from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _
from snakeai.learning.history import History, curve
from snakeai.live.watch.open_tables import OpenTable
from snakeai.live.watch.paced_course import PacedCourse, ShownExam
from snakeai.snake.rules import STARVED
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import draw_curve, running_mean
from snakeai.ui.widgets import (
    Button,
    cut_bottom,
    cut_right,
    cut_top,
    draw_buttons,
    panel,
    progress_bar,
)

SCORE = N_(
    "A game's score is the apples that it ate. A line that climbs means that it is learning."
)
FIXED = N_("Learning is off, so its table stays as it is, and it gets no better or worse.")
FIRST_FEW, FEWEST_FOR_A_TREND = 4, 1000  # games
ROOMY = 250  # high enough for a headline


def draw_progress(
    canvas: Canvas, area: FRect, table: OpenTable, in_detail: bool, course: PacedCourse | None
) -> None:
    """Of the table's own games, or else of its practice on that course."""
    scores = (course.practice if course else table).tally.scores
    title = _("Is it getting better?") if table.learning else _("Score per game")
    ends, has_risen = _then_and_now(scores)
    is_roomy = area.height >= ROOMY
    aside = trend(scores) * table.learning if is_roomy or area.width < 420 else ends
    inside = panel(canvas, area, title, aside, _(SCORE))
    if is_roomy:
        what = _("Score in practice") if course else _("Score")
        said = _("{what}: {ends}").format(what=what, ends=ends) if ends else _("Too early to say")
        ink = theme.ACCENT if has_risen else theme.TEXT
        at = cut_top(inside, 26, gap=2).midleft
        canvas.text(said, at, 20, ink, bold=True, within=inside.width)
    exploring = (course or table).exploration.amounts if in_detail else None
    draw_curve(canvas, inside, scores, "game", exploring)


def _then_and_now(scores: History) -> tuple[str, bool]:
    """The mean of the first few games and of the latest, in words, and whether it has risen."""
    counts, results = curve(scores)
    if len(results) < FIRST_FEW:
        return "", False
    first = results[: min(len(results) // 2, FIRST_FEW)].mean()
    last = running_mean(counts, results)[-1]
    ends = {"first": readable.count(first), "last": readable.count(last)}
    return _("{first} at first, {last} lately").format(**ends), round(last) > round(first)


def trend(scores: History) -> str:
    """The later half of the games against the quarter before it, allowing for chance."""
    counts, results = curve(scores)
    if scores.count < FEWEST_FOR_A_TREND:
        return ""
    marks = counts[-1] * np.array([0.25, 0.5, 1])
    totals = np.interp(marks, counts, np.cumsum(results * np.diff(counts, prepend=0)))
    before, lately = np.diff(totals) / np.diff(marks)
    if abs(lately - before) > max(before, 1) * (0.02 + 2 / math.sqrt(scores.count)):
        return _("still rising") if lately > before else _("falling")
    return _("levelled off") if lately >= 1 else _("not yet")


def draw_fixed_table(
    canvas: Canvas, area: FRect, open_table: OpenTable, buttons: list[Button]
) -> None:
    learner, tally = open_table.learner, open_table.tally
    inside = panel(canvas, area, _("A table that is not learning"), about=_(FIXED))
    draw_buttons(canvas, cut_bottom(inside, 30), buttons)
    if area.height >= ROOMY:
        senses = _("Its senses are {senses}: {summary}.")
        senses = senses.format(senses=learner.label, summary=_(learner.preset.summary))
        canvas.paragraph(senses, cut_top(inside, 66, gap=4), 18)
    known = learner.known_states(len(learner.senses.states)).size
    mean = readable.count(tally.total_score / tally.games) if tally.games else "–"
    figures = [
        (readable.count(learner.table.moves), _("moves of practice")),
        (readable.count(known), _("states met")),
        (mean, _("mean score here")),
    ]
    height = inside.height / len(figures)
    for value, caption in figures:
        row = cut_top(inside, height, gap=0)
        size = min(30, 0.8 * height)
        canvas.text(value, (row.left + 104, row.centery), size, theme.ACCENT, "midright", True, 104)
        canvas.text(caption, (row.left + 116, row.centery + 2), 18, theme.MUTED)


class CourseView:
    """What a table on its course is doing now, how far it has come, and its last exam."""

    def __init__(self, paced: PacedCourse) -> None:
        self.paced, self.course = paced, paced.training.course
        self.exam_view = BoardView(paced.training.exam_board)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        training = self.paced.training
        tries = _("try {number}").format(number=training.fresh_starts + 1)
        aside = tries if training.fresh_starts else ""
        inside = panel(canvas, area, _("From food and death alone"), aside)
        headline, detail, colour = self._news()
        is_wide = inside.width > 500
        if is_wide:
            self._draw_exam(canvas, cut_right(inside, min(inside.height, 0.36 * inside.width), 16))
        at = cut_top(inside, 30, gap=2).midleft
        canvas.text(headline, at, 22, colour, bold=True, within=inside.width)
        exams = cut_bottom(inside, 100 if is_wide else 120, gap=2)
        if self.paced.exams and not is_wide:
            self._draw_exam(canvas, cut_right(exams, 100))
        canvas.paragraph(detail, inside, 18)
        self._draw_progress(canvas, cut_top(exams, 54, gap=0))
        canvas.paragraph(self._result(), exams, 16, theme.MUTED)

    def _news(self) -> tuple[str, str, theme.Colour]:
        paced, training, course = self.paced, self.paced.training, self.course
        if training.has_passed:
            detail = _(
                "{games} wins in a row, on a board that it never practised on. Now for yours."
            )
            return _("Passed!"), detail.format(games=course.wins_to_pass), theme.ACCENT
        if training.is_done:
            detail = _("No try passed the exam with these settings. It will play as it stands.")
            return _("Out of time"), detail, theme.BAD
        if paced.rest_left > 0:
            detail = _(
                "It settled on a habit that sometimes kills, as about one try in four does. "
                "It forgets everything, and practises again, faster."
            )
            return _("Starting afresh"), detail, theme.BAD
        if training.exam:
            detail = _(
                "On {side}x{side}, with no exploring and no learning. One lost game fails it."
            )
            headline = _("Sitting exam {number}").format(number=paced.exams[-1].number)
            return headline, detail.format(side=training.exam_board.width), theme.NOTICE
        if paced.practice.is_compiling:
            detail = _(
                "The first run compiles the learning loop. Practice begins in a few seconds."
            )
            return _("Compiling…"), detail, theme.NOTICE
        detail = _("A food pays +1, and a death costs. Nothing tells it where to go.")
        headline = _("Practising on {side}x{side}").format(side=course.practice_side)
        return headline, detail, theme.TEXT

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        """A track as long as one try, with a stop for each exam."""
        course, exams = self.course, {exam.exam.after: exam for exam in self.paced.exams}
        moves = max([self.paced.practice.learner.table.moves, *exams])
        words = _("{count} practice moves").format(count=readable.count(moves))
        labels = cut_top(area, 24, gap=0)
        end = canvas.text(words, labels.midleft, 16, bold=True, within=labels.width - 60).right
        canvas.text(
            _("exams"), labels.midright, 16, theme.MUTED, "midright", within=labels.right - end
        )
        track = FRect(area.left, area.centery - 3, area.width - 10, 6)
        progress_bar(canvas, track, min(1, moves / course.last_exam))
        for due in range(course.first_exam, course.last_exam + 1, course.between_exams):
            at = (track.left + track.width * due / course.last_exam, track.centery)
            if exam := exams.get(due):
                mark, colour = self._mark(exam)
                canvas.circle(at, 11, colour)
                canvas.text(mark, at, 16, theme.BACKGROUND, "center", bold=True)
            else:
                canvas.circle(at, 6, theme.HOVERED)

    def _mark(self, exam: ShownExam) -> tuple[str, theme.Colour]:
        if exam.is_failed:
            return "✗", theme.BAD
        return ("✓", theme.ACCENT) if exam.wins == self.course.wins_to_pass else ("?", theme.NOTICE)

    def _draw_exam(self, canvas: Canvas, area: FRect) -> None:
        """The exam's own game, as it stands or as it ended."""
        if self.paced.exams:
            self.exam_view.draw_small(canvas, area, self.paced.exams[-1].scene)
        else:
            square = FRect(0, 0, min(area.size), min(area.size)).move_to(center=area.center)
            canvas.box(square, theme.BACKGROUND)
            words = _("no exam yet")
            canvas.text(words, square.center, 16, theme.MUTED, "center", within=square.width - 8)

    def _result(self) -> str:
        games, side = self.course.wins_to_pass, self.exam_view.board.width
        if not self.paced.exams:
            return _("To pass, it must fill {side}x{side} in {games} games in a row.").format(
                side=side, games=games
            )
        exam = self.paced.exams[-1]
        if not exam.is_failed:
            words = _("Exam {number}: {wins} of {games} games won.")
        elif exam.scene.ending == STARVED:
            words = _("Exam {number} failed: it starved in game {game}, with a score of {score}.")
        else:
            words = _("Exam {number} failed: it died in game {game}, with a score of {score}.")
        facts = {"wins": exam.wins, "game": exam.wins + 1, "score": exam.scene.score}
        return words.format(number=exam.number, games=games, **facts)
