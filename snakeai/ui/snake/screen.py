"""The screen for watching a snake: its keys, its board, and which panels there are."""

from functools import lru_cache, partial

from pygame import FRect

from snakeai.jit.record import Floats
from snakeai.language import N_, _
from snakeai.live.clock import WATCHABLE_SPEED
from snakeai.live.watch.habits import habits_of
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.snake.senses.words import sees_parity, sees_streets
from snakeai.storage.best_scores import PLAYER
from snakeai.storage.save_target import SaveTarget
from snakeai.ui.app import App
from snakeai.ui.board.endings import cause_in_words, draw_banner, ending_in_words
from snakeai.ui.board.hints import draw_hints
from snakeai.ui.board.skins import skin_of
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView, street_arrows
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, clock_keys, wasd_letters
from snakeai.ui.screen import Screen
from snakeai.ui.snake.course_view import CourseView
from snakeai.ui.snake.header import draw_header
from snakeai.ui.snake.layout import Layout, Panel, Panels
from snakeai.ui.snake.loss_view import draw_loss_panel
from snakeai.ui.snake.panels import draw_bot, draw_learned, draw_why
from snakeai.ui.snake.progress_panel import draw_fixed_table, draw_progress
from snakeai.ui.snake.table_controls import TableControls
from snakeai.ui.snake.table_view import draw_table
from snakeai.ui.snake.tips import TipStrip
from snakeai.ui.why.marks import draw_loss
from snakeai.ui.why.sensed import draw_sensed

SETTLED_HABITS = 0.5  # fainter than in practice, now that the snake is the thing to watch
SHORT_WAIT = 0.4  # seconds; too short to be worth a word


class SnakeScreen(Screen):
    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live = app, live
        self.controls, self.layout = TableControls(app, live), Layout(self._panels)
        self.tips, self.sparks = TipStrip(live), Sparks(app.sounds)
        self.shows_senses = False
        self._view_of, self._course_view_of = lru_cache(2)(BoardView), lru_cache(1)(CourseView)
        self._last_scene, self._seconds_waited = live.shown.scene, 0.0
        self._told: set[tuple[SaveTarget, str]] = set()

    @property
    def board_view(self) -> BoardView:
        return self._view_of(self.live.recent.run.board, skin_of(self.live.slot.learner.identity))

    @property
    def _is_blur(self) -> bool:
        """Whether moves go by too fast for any one of them to be explained."""
        clock = self.live.clock
        return clock.turbo and not (clock.paused or self.live.waits_for_compiler)

    def bindings(self) -> list[Binding]:
        live = self.live
        take_over = _("Take over (or {letters}, or a gamepad)").format(letters=wasd_letters())
        hand_back = Key("Tab", live.steering.hand_back)
        is_playing = live.driver == PLAYER
        senses = Binding(
            [Key("V", self._toggle_senses)],
            _("The board as the snake senses it"),
            _("whole board") if self.shows_senses else _("what it sees"),
        )
        why = _("why you lost") if is_playing else _("why it died")
        turbo = _("slow down") if live.clock.turbo else _("turbo")
        pause, speed, steps = clock_keys(live.clock)
        return [
            Binding(
                [hand_back], _("Hand back to the autopilot"), _("autopilot") if is_playing else None
            ),
            pause,
            Binding(
                [Key("T", live.toggle_turbo)],
                _("Turbo: as fast as it can go"),
                None if is_playing else turbo,
            ),
            *([] if live.slot.learner.bot else [senses]),
            Binding(
                [Key("Y", self._show_loss)],
                _("The move that lost the last game"),
                why if live.recent.lost else None,
            ),
            *self.layout.bindings(),
            steps,
            speed,
            Binding([Key("↑↓←→")], take_over),
            *self.controls.bindings(),
            self.tips.binding(),
        ]

    def steer(self, push: Push) -> None:
        self.layout.shrink()
        self.live.steering.push(push.move)

    def _toggle_senses(self) -> None:
        self.shows_senses = self._is_blur or not self.shows_senses
        self.live.clock.turbo = False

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
        self._seconds_waited = self._seconds_waited + seconds if live.waits_for_compiler else 0.0
        self.tips.update(seconds)
        scene = live.recent.history[-1].scene
        before = scene if live.clock.turbo or live.course else self._last_scene
        self.sparks.update(seconds, before, scene, live.clock.speed <= WATCHABLE_SPEED)
        self._last_scene = scene
        for save_target in live.tables.save_targets:
            if save_target.notice and (news := (save_target, save_target.notice)) not in self._told:
                self._told.add(news)
                self.app.notify(save_target.notice)

    def is_still(self) -> bool:
        return self.live.clock.is_still and not self.sparks.bursts

    def is_waiting(self) -> bool:
        live, lost = self.live, self.live.recent.lost
        if not live.clock.paused:
            return self._seconds_waited > SHORT_WAIT
        return lost is not None and (live.is_over or live.recent.is_reviewing) and not lost.loss

    def keep(self) -> None:
        self.live.keep_all()

    def warning_on_leaving(self) -> str:
        return _("Press Esc again to end this game") if self.live.is_in_players_game else ""

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def draw(self, canvas: Canvas) -> None:
        board = self.live.board
        room = self.layout.draw(canvas, draw_header(canvas, self.live), board.width / board.height)
        is_busy = self.layout.shows_details or self.live.recent.is_reviewing
        self.tips.draw(canvas, room, has_room_for_tips=not is_busy)
        self._draw_board(canvas, room)

    # The board

    def _draw_board(self, canvas: Canvas, room: FRect) -> None:
        live, view, learner = self.live, self.board_view, self.live.slot.learner
        loss, decision = live.recent.reviewed_loss, live.recent.shown_decision
        scene = loss.scene if loss else live.shown.scene
        if self._is_blur:
            view.draw(canvas, room, scene, 1.0, self._arrows())
            return
        banner = None if loss or live.course else self._banner(scene)
        if self.shows_senses and decision and not (learner.bot or banner):
            view.draw(canvas, room, scene, 1.0)
            draw_sensed(canvas, view, scene, learner.senses, decision.state)
            return
        view.draw(canvas, room, scene, live.clock.glide(), self._arrows())
        if loss:
            draw_loss(canvas, view, loss)
        elif not live.course:
            if not learner.bot:
                draw_hints(canvas, view, scene, live.shown.decision)
            self.sparks.draw(canvas, view)
        if banner:
            draw_banner(canvas, view, scene, *banner)

    def _arrows(self) -> Floats | None:
        live, learner = self.live, self.live.slot.learner
        if live.course:
            return live.course.habits
        if sees_parity(learner.senses):
            return SETTLED_HABITS * habits_of(learner, live.board)
        return street_arrows(live.board) if sees_streets(learner.senses) else None

    def _banner(self, scene: Scene) -> tuple[str, str] | None:
        live, lost = self.live, self.live.recent.lost
        if self._seconds_waited > SHORT_WAIT:
            title = _("Getting ready… {seconds} s").format(seconds=int(self._seconds_waited) + 1)
            return title, _("Only a first run takes long: it compiles the game")
        if live.recent.is_reviewing:
            return _("Finding the losing move…"), _("Only the first time takes long")
        if scene.ending == WON:
            return ending_in_words(live.board, scene), _("Score {score:,}").format(
                score=scene.score
            )
        if scene.ending != PLAYING:
            if live.clock.speed > WATCHABLE_SPEED and not live.clock.paused:
                return None  # it would only flash
            note = _("Score {score:,}  ·  Press Y to see why").format(score=scene.score)
            if lost and scene.moves == lost.scene.moves:
                return cause_in_words(lost), note
            return ending_in_words(live.board, scene), _("Score {score:,}").format(
                score=scene.score
            )
        if live.driver != PLAYER or not live.clock.paused or live.recent.steps_back:
            return None
        if scene.moves:
            return _("Your turn"), _("Take a look, then press an arrow that is safe")
        advice = _("Press an arrow key or {letters} to start")
        return _("Ready"), advice.format(letters=wasd_letters())

    # The panels

    def _panels(self) -> Panels:
        live, slot, recent = self.live, self.live.slot, self.live.recent
        moment, learner = recent.shown, slot.learner
        table = Panel(
            N_("Table"), partial(draw_table, learner=learner, current=moment.decision.state), 350
        )
        settings = Panel(N_("Settings"), self.controls.draw, 206)
        update = Panel(N_("Update"), partial(draw_learned, feedback=moment.feedback), 200)
        why = partial(draw_why, decision=moment.decision, was_last=moment.scene.ending != PLAYING)
        now = Panel("move", why, 260)
        progress = Panel("progress", self._draw_progress, 290)
        details = [update, table, settings] if slot.learning else [table]
        if learner.bot:
            bot = partial(draw_bot, label=learner.label, decision=moment.decision)
            now, details = Panel("move", bot, 170), []
        elif live.course:
            now, details = Panel("move", self._course_view_of(live.course).draw, 290), [settings]
        if recent.lost and (loss := recent.reviewed_loss):
            cause, decision = cause_in_words(recent.lost), recent.shown_decision
            told = partial(
                draw_loss_panel, cause=cause, loss=loss, learner=learner, decision=decision
            )
            progress = progress._replace(draw=told)
            if decision is None:
                now, progress = now._replace(draw=told), progress._replace(draw=self._draw_progress)
        is_all_chart = self._is_blur and not live.course
        return Panels(now, progress, details, shows_now=not is_all_chart)

    def _draw_progress(self, canvas: Canvas, area: FRect) -> None:
        """The curve along which it learned stays up after it has stopped learning."""
        slot = self.live.slot
        tally, exploration = slot.tally, slot.exploration
        has_own_curve = slot.learning or slot.has_learned_here or slot.learner.bot
        if slot.course and (slot.is_on_course or not has_own_curve):
            tally, exploration = slot.course.practice.tally, slot.course.exploration
        elif not has_own_curve:
            draw_fixed_table(canvas, area, slot, self.controls.table_buttons())
            return
        draw_progress(canvas, area, slot, tally, exploration if self.layout.shows_details else None)
