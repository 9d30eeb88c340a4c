"""The screen for watching a snake: its keys, its top line, and which panels there are."""

from functools import lru_cache, partial

from pygame import FRect

from snakeai import readable
from snakeai.language import N_, _, ngettext, pgettext
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.rules import WON
from snakeai.snake.senses.base import Senses
from snakeai.storage.save_target import SaveTarget
from snakeai.ui import chrome
from snakeai.ui.app import App
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, bind, clock_keys, wasd_letters
from snakeai.ui.screen import Screen
from snakeai.ui.snake.layout import Layout, Panel, Panels
from snakeai.ui.snake.panels import draw_bot, draw_learned, draw_loss_panel, draw_why
from snakeai.ui.snake.progress_panel import CourseView, draw_fixed_table, draw_progress
from snakeai.ui.snake.table_controls import TableControls
from snakeai.ui.snake.table_view import draw_table
from snakeai.ui.snake.tips import TipStrip
from snakeai.ui.snake.watched_board import WatchedBoard


class SnakeScreen(Screen):
    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live = app, live
        self.board, self.tips = WatchedBoard(live, app.sounds), TipStrip(live)
        self.controls, self.layout = TableControls(app, live), Layout()
        self._course_view_of = lru_cache(1)(CourseView)
        self._wordiest: dict[Senses, str] = {}  # of the states that have been shown
        self._told: set[tuple[SaveTarget, str]] = set()

    def bindings(self) -> list[Binding]:
        live, board = self.live, self.board
        # What the bar calls each key, if it has a place there just now.
        hand_back = _("autopilot") if live.by_player else None
        turbo = None if live.by_player else _("slow down") if live.clock.turbo else _("turbo")
        sees = _("whole board") if board.shows_senses else _("what it sees")
        why = _("why you lost") if live.by_player else _("why it died")
        why_lost = why if live.recent.lost else None
        senses = bind("V", board.toggle_senses, _("The board as the snake senses it"), sees)
        take_over = _("Take over (or {letters}, or a gamepad)").format(letters=wasd_letters())
        pause, speed, steps = clock_keys(live.clock)
        return [
            bind("Tab", live.steering.hand_back, _("Hand back to the autopilot"), hand_back),
            pause,
            bind("T", live.toggle_turbo, _("Turbo: as fast as it can go"), turbo),
            *([] if live.learner.bot else [senses]),
            bind("Y", self._show_loss, _("The move that lost the last game"), why_lost),
            *self.layout.bindings(self._panels()),
            steps,
            speed,
            Binding([Key("↑↓←→")], take_over),
            *self.controls.bindings(),
            bind("X", self.tips.toggle, _("Hide or show the tips")),
        ]

    def steer(self, push: Push) -> None:
        self.layout.shrink()
        self.live.steering.push(push.move)

    def _show_loss(self) -> None:
        if self.live.recent.lost:
            self.live.review_loss()
        else:
            self.app.notify(_("Watch it lose a game first. Y then shows why"))

    def lose_focus(self) -> None:
        self.live.pause_for_player()

    def update(self, seconds: float) -> None:
        live = self.live
        live.update(seconds)
        self.board.update(seconds)
        self.tips.update(seconds)
        for save_target in live.tables.save_targets:
            if save_target.notice and (news := (save_target, save_target.notice)) not in self._told:
                self._told.add(news)
                self.app.notify(save_target.notice)

    def is_still(self) -> bool:
        live, lost = self.live, self.live.recent.lost
        seeks_the_cause = lost and (live.is_over or live.recent.is_reviewing) and not lost.loss
        return live.clock.is_still and not (self.board.sparks.bursts or seeks_the_cause)

    def keep(self) -> None:
        self.live.best_scores.save()
        self.live.tables.keep_all()

    def warning_on_leaving(self) -> str:
        is_under_way = self.live.by_player and self.live.game.moves and not self.live.is_over
        return _("Press Esc again to end this game") if is_under_way else ""

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def draw(self, canvas: Canvas) -> None:
        board = self.live.board
        room = _draw_header(canvas, self.live)
        room = self.layout.draw(canvas, room, self._panels(), board.width / board.height)
        is_busy = self._shows_details or self.live.recent.is_reviewing
        self.tips.draw(canvas, room, has_room_for_tips=not is_busy)
        self.board.draw(canvas, room)

    @property
    def _shows_details(self) -> bool:
        return self.layout.wants_details and not self.live.learner.bot  # which has none

    def _panels(self) -> Panels:
        live, recent, learner = self.live, self.live.recent, self.live.learner
        moment, decision = recent.shown, recent.shown.decision
        rows = partial(draw_table, learner=learner, current=decision.state)
        table = Panel(N_("Table"), rows, 350)
        settings = Panel(N_("Settings"), self.controls.draw, 206)
        update = Panel(N_("Update"), partial(draw_learned, feedback=moment.feedback), 200)
        wordiest = max(self._wordiest.get(learner.senses, ""), decision.in_words, key=len)
        self._wordiest[learner.senses] = wordiest
        now = Panel("move", partial(draw_why, moment=moment, wordiest=wordiest), 260)
        progress = Panel("progress", self._draw_progress, 290)
        details = [update, table, settings] if live.open_table.learning else [table]
        if learner.bot:
            bot = partial(draw_bot, label=learner.label, decision=decision)
            now, details = Panel("move", bot, 170), []
        elif live.course:
            now, details = Panel("move", self._course_view_of(live.course).draw, 290), [settings]
        if recent.reviewed_loss and recent.shown_decision:
            progress = progress._replace(draw=partial(draw_loss_panel, recent=recent))
        elif recent.reviewed_loss:  # with no move to explain, it takes that panel's place
            now = now._replace(draw=partial(draw_loss_panel, recent=recent))
        is_all_chart = live.is_blur and not live.course
        return Panels(now, progress, details, shows_now=not is_all_chart)

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        """The curve along which it learned stays up after it has stopped learning."""
        table, shows_details = self.live.open_table, self._shows_details
        has_own_curve = table.learning or table.has_learned_here or table.learner.bot
        if table.course and (table.is_on_course or not has_own_curve):
            draw_progress(canvas, area, table, shows_details, table.course)
        elif has_own_curve:
            draw_progress(canvas, area, table, shows_details, None)
        else:
            draw_fixed_table(canvas, area, table, self.controls.table_buttons())


def _draw_header(canvas: Canvas, live: LiveGame) -> FRect:
    alert = live.clock.paused or live.by_player
    identity = live.learner.identity
    title = identity.name if identity and identity.name else _("Snake AI")
    return chrome.draw_header(canvas, title, _status(live), _figures(live), alert)


def _status(live: LiveGame) -> str:
    is_bot = live.learner.bot is not None
    who = _("BOT") if is_bot else _("TURBO") if live.clock.turbo else _("AUTOPILOT")
    if live.by_player:
        who = _("YOU")
    if live.recent.is_reviewing:
        return _("PAUSED · THE LOST GAME")
    if live.recent.steps_back:
        back = _("PAUSED · {count} BACK").format(count=live.recent.steps_back)
        return f"{who} · {back}" if is_bot else back
    doing = _doing(live)
    return f"{who} · {doing}" if doing else who


def _doing(live: LiveGame) -> str:
    if live.clock.paused and not live.by_player:
        return _("PAUSED")
    if live.waits_for_compiler or (live.course and live.course.practice.is_compiling):
        return _("COMPILING")
    if live.course:
        return _("EXAM") if live.course.training.exam else _("PRACTICE")
    if live.learner.bot:
        return _("TURBO") if live.clock.turbo else ""
    return _("LEARNING") if live.run.policy.learning else _("NOT LEARNING")


def _figures(live: LiveGame) -> list[tuple[str, str]]:
    scene, tally = live.shown.scene, live.open_table.tally
    if course := live.course:
        pace = readable.count(live.rate if live.clock.turbo else course.pace)
        games = _games(course.practice.tally.games)
        return [games, (pace if course.is_practising else "–", _("moves/s"))]
    score = (str(scene.score), _("score"))
    best = (str(live.scorekeeper.best_of(live.open_table)), pgettext("score", "best"))
    games = _games(tally.games)
    won = int(tally.endings[WON])
    wins = (readable.count(won), ngettext("win", "wins", won))
    speed = readable.count(live.rate if live.clock.turbo else live.clock.speed), _("moves/s")
    if live.by_player:
        return [score, (str(live.best_scores.best[live.scorekeeper.player]), _("your best")), speed]
    if live.clock.turbo:
        return [best, games, wins, speed]
    if live.is_champion:
        return [score, (f"{100 * len(scene.body) // live.board.floor}%", _("full")), wins, speed]
    return [score, best, games, speed]


def _games(finished: int) -> tuple[str, str]:
    return readable.count(finished), ngettext("game", "games", finished)
