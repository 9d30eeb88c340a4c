"""The main screen: its keys, its board, and which panels there are."""

from functools import lru_cache, partial

from pygame import FRect

from snakeai.jit.record import Floats
from snakeai.language import N_, _
from snakeai.live.clock import WATCHABLE_SPEED
from snakeai.live.watch.habits import habits_of
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import Scene
from snakeai.snake.senses.words import sees_ahead, sees_parity, sees_streets, state_in_words
from snakeai.storage.best_scores import PLAYER
from snakeai.storage.save_target import SaveTarget
from snakeai.ui.app import App
from snakeai.ui.board.endings import draw_banner, ending_in_words
from snakeai.ui.board.hints import draw_hints
from snakeai.ui.board.skins import skin_of
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView, street_arrows
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.keys import Binding, Key, Push, clock_keys, wasd_letters
from snakeai.ui.screen import Screen
from snakeai.ui.snake.captions import Captions
from snakeai.ui.snake.course_view import CourseView
from snakeai.ui.snake.deck import Deck, Panel, Panels
from snakeai.ui.snake.header import draw_header
from snakeai.ui.snake.lab import Lab
from snakeai.ui.snake.panels import draw_bot, draw_learned, draw_why
from snakeai.ui.snake.table_view import TableData, draw_table, draw_tooltip

SETTLED_HABITS = 0.6  # fainter than in practice, now that the snake is the thing to watch


class SnakeScreen(Screen):
    def __init__(self, app: App, live: LiveGame) -> None:
        self.app, self.live = app, live
        self.lab, self.deck, self.captions = Lab(app, live), Deck(self._panels), Captions(live)
        self.sparks = Sparks(app.sounds)
        self._view_of, self._course_view_of = lru_cache(2)(BoardView), lru_cache(1)(CourseView)
        self._hovered: int | None = None
        self._last_scene = live.shown.scene
        self._told: set[tuple[SaveTarget, str]] = set()

    @property
    def board_view(self) -> BoardView:
        return self._view_of(self.live.recent.run.board, skin_of(self.live.slot.learner.identity))

    def bindings(self) -> list[Binding]:
        live = self.live
        take_over = _("Take over (or {letters}, or a gamepad)").format(letters=wasd_letters())
        hand_back = Key("Tab", live.steering.hand_back)
        is_playing = live.driver == PLAYER
        return [
            Binding([Key("↑↓←→")], take_over, None if is_playing else _("take over")),
            Binding(
                [hand_back], _("Hand back to the autopilot"), _("autopilot") if is_playing else None
            ),
            *clock_keys(live.clock),
            Binding([Key("T", live.toggle_turbo)], _("Turbo: as fast as it can go"), _("turbo")),
            *self.lab.bindings(),
            *self.deck.bindings(),
            self.captions.binding(),
        ]

    def steer(self, push: Push) -> None:
        self.deck.shrink()
        self.live.steering.push(push.move)

    def lose_focus(self) -> None:
        self.live.pause_for_player()

    def update(self, seconds: float) -> None:
        live = self.live
        live.update(seconds)
        self.captions.update(seconds)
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

    def keep(self) -> None:
        self.live.keep_all()

    def warning_on_leaving(self) -> str:
        return _("Press Esc again to end this game") if self.live.is_in_players_game else ""

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def draw(self, canvas: Canvas) -> None:
        board = self.live.board
        room = self.deck.draw(canvas, draw_header(canvas, self.live), board.width / board.height)
        if room:
            self.captions.draw(canvas, room)
            self._draw_board(canvas, room)
        draw_tooltip(canvas, self._table(), self._hovered)
        self._hovered = None

    # The board

    def _draw_board(self, canvas: Canvas, room: FRect) -> None:
        live, view, scene = self.live, self.board_view, self.live.shown.scene
        is_blur = live.clock.turbo and not live.course
        view.draw(canvas, room, scene, 1.0 if is_blur else live.clock.glide(), self._arrows())
        if is_blur or live.course:
            return
        if not live.slot.learner.bot:
            draw_hints(canvas, view, scene, live.shown.decision)
        self.sparks.draw(canvas, view)
        if words := self._banner(scene):
            draw_banner(canvas, view, scene, *words)

    def _arrows(self) -> Floats | None:
        live, learner = self.live, self.live.slot.learner
        if live.course:
            return live.course.habits
        if sees_parity(learner.senses):
            return SETTLED_HABITS * habits_of(learner, live.board)
        return street_arrows(live.board) if sees_streets(learner.senses) else None

    def _banner(self, scene: Scene) -> tuple[str, str] | None:
        live = self.live
        if scene.ending != PLAYING:
            if live.driver == PLAYER:
                note = _("Score {score:,}  ·  An arrow plays again")
            else:
                note = _("Score {score:,}  ·  B steps back through it")
            return ending_in_words(self.board_view, scene), note.format(score=scene.score)
        if not (live.driver == PLAYER and live.clock.paused) or live.recent.steps_back:
            return None
        if scene.moves:
            return _("Your turn"), _("Take a look, then press an arrow that is safe")
        return _("Ready"), _("Press an arrow key or {letters} to start").format(
            letters=wasd_letters()
        )

    # The panels

    def _panels(self) -> Panels:
        live, moment = self.live, self.live.shown
        scores = Panel("chart", self._draw_chart, 430, 300)
        settings = Panel("settings", self.lab.draw, 560, 390, has_sliders=True)
        if live.slot.learner.bot:
            bot = partial(draw_bot, label=live.slot.learner.label, decision=moment.decision)
            return Panels(N_("This move"), [Panel("bot", bot, 330, 170)], None, scores, None)
        if live.course:
            course = Panel("course", self._course_view_of(live.course).draw, 600, 280)
            return Panels(N_("Course"), [course], None, scores, settings)
        why = partial(draw_why, decision=moment.decision, was_last=moment.scene.ending != PLAYING)
        learned = partial(draw_learned, feedback=moment.feedback)
        is_wordy = sees_ahead(live.slot.learner.senses)
        story = [Panel("why", why, 360, 208 + 22 * is_wordy), Panel("learned", learned, 330, 156)]
        table = Panel("table", self._draw_table, 430, 330)
        return Panels(N_("This move"), story, table, scores, settings)

    def _table(self) -> TableData:
        table, senses = self.live.slot.learner.table, self.live.slot.learner.senses
        return TableData(table.values, table.visits, senses.states, partial(state_in_words, senses))

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        self._hovered = draw_table(canvas, area, self._table(), self.live.shown.decision.state)

    def _draw_chart(self, canvas: Canvas, area: FRect) -> None:
        slot = self.live.slot
        title, tally, exploration = _("Score per game"), slot.tally, slot.exploration
        if slot.course and (self.live.course or not tally.games):
            title = _("Score per practice game")
            tally, exploration = slot.course.practice.tally, slot.course.exploration
        chart(canvas, area, title, tally.scores, "game", exploration.amounts)
