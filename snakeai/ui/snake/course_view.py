"""The panel of a course: what the table is doing now, how far it has come, and its last exam."""

from pygame import FRect

from snakeai import readable
from snakeai.language import _
from snakeai.live.watch.paced_course import PacedCourse, ShownExam
from snakeai.snake.rules import STARVED
from snakeai.ui import theme
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import cut_bottom, cut_right, cut_top, panel, progress_bar


class CourseView:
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
        return (
            _("Practising on {side}x{side}").format(side=course.practice_side),
            detail,
            theme.TEXT,
        )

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
