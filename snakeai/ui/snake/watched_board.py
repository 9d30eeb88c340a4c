"""The board of a live game, and all that goes on it: values, senses, a way out, or a banner."""

from functools import lru_cache

from pygame import FRect

from snakeai.jit.record import Floats
from snakeai.language import _
from snakeai.live.clock import WATCHABLE_SPEED
from snakeai.live.watch.live_game import LiveGame
from snakeai.live.watch.paced_course import habits_of
from snakeai.snake.rules import HIT_BODY, HIT_WALL, PLAYING, WON
from snakeai.snake.scene import Scene
from snakeai.snake.senses.base import sees_parity, sees_streets
from snakeai.ui.board.hints import draw_hints
from snakeai.ui.board.skins import skin_of
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView, street_arrows
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import wasd_letters
from snakeai.ui.sound import Sounds
from snakeai.ui.why.lost import cause_in_words, draw_loss, ending_in_words
from snakeai.ui.why.sensed import draw_sensed

SETTLED_HABITS = 0.5  # fainter than in practice, now that the snake is the thing to watch
SHORT_WAIT = 0.4  # seconds; too short to be worth a word


class WatchedBoard:
    def __init__(self, live: LiveGame, sounds: Sounds) -> None:
        self.live, self.sparks = live, Sparks(sounds)
        self.shows_senses = False
        self._view_of = lru_cache(2)(BoardView)
        self._last_scene, self._seconds_waited = live.shown.scene, 0.0

    @property
    def view(self) -> BoardView:
        return self._view_of(self.live.recent.run.board, skin_of(self.live.learner.identity))

    @property
    def waits_for_compiler(self) -> bool:
        return self._seconds_waited > SHORT_WAIT

    def toggle_senses(self) -> None:
        self.shows_senses = self.live.is_blur or not self.shows_senses
        self.live.clock.turbo = False

    def update(self, seconds: float) -> None:
        live = self.live
        self._seconds_waited = self._seconds_waited + seconds if live.waits_for_compiler else 0.0
        scene = live.recent.history[-1].scene
        before = scene if live.clock.turbo or live.course else self._last_scene
        self.sparks.update(seconds, before, scene, live.clock.speed <= WATCHABLE_SPEED)
        self._last_scene = scene

    def draw(self, canvas: Canvas, room: FRect) -> None:
        live, view, learner = self.live, self.view, self.live.learner
        loss, decision = live.recent.reviewed_loss, live.recent.shown_decision
        scene = loss.scene if loss else live.shown.scene
        if live.is_blur:
            view.draw(canvas, room, scene, 1.0, self._arrows())
            return
        banner = None if loss or live.course else self._banner(scene)
        has_crashed = scene.ending in (HIT_WALL, HIT_BODY)  # so it lies where it last sensed
        if self.shows_senses and decision and not learner.bot and (has_crashed or not banner):
            view.draw(canvas, room, scene, 1.0)
            draw_sensed(canvas, view, scene, learner.senses, decision.state)
        else:
            view.draw(canvas, room, scene, live.clock.glide(), self._arrows())
            if loss:
                draw_loss(canvas, view, loss)
            elif not live.course:
                if not learner.bot:
                    draw_hints(canvas, view, scene, live.shown.decision)
                self.sparks.draw(canvas, view)
        if banner:
            view.draw_banner(canvas, scene, *banner)

    def _arrows(self) -> Floats | None:
        live, learner = self.live, self.live.learner
        if live.course:
            return live.course.habits
        if sees_parity(learner.senses):
            return SETTLED_HABITS * habits_of(learner, live.board)
        return street_arrows(live.board) if sees_streets(learner.senses) else None

    def _banner(self, scene: Scene) -> tuple[str, str] | None:
        live, lost = self.live, self.live.recent.lost
        if self.waits_for_compiler:
            title = _("Getting ready… {seconds} s").format(seconds=int(self._seconds_waited) + 1)
            return title, _("Only a first run takes long: it compiles the game")
        if live.recent.is_reviewing:
            return _("Finding the losing move…"), _("Only the first time takes long")
        if scene.ending != PLAYING:
            if scene.ending != WON and live.clock.speed > WATCHABLE_SPEED and not live.clock.paused:
                return None  # it would only flash
            title, note = ending_in_words(live.board, scene), _("Score {score:,}")
            if lost and (scene.moves, scene.ending) == (lost.scene.moves, lost.scene.ending):
                title, note = cause_in_words(lost), _("Score {score:,}  ·  Press Y to see why")
            return title, note.format(score=scene.score)
        if not live.by_player or not live.clock.paused or live.recent.steps_back:
            return None
        if scene.moves:
            return _("Your turn"), _("Take a look, then press an arrow that is safe")
        advice = _("Press an arrow key or {letters} to start")
        return _("Ready"), advice.format(letters=wasd_letters())
