"""Watching recorded games."""

from functools import partial

from snakeai import readable
from snakeai.language import _, pgettext
from snakeai.live.clock import WATCHABLE_SPEED
from snakeai.live.playback import Playback
from snakeai.moves import DOWN, LEFT, RIGHT
from snakeai.snake.rules import PLAYING
from snakeai.ui import chrome
from snakeai.ui.app import App
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, clock_keys
from snakeai.ui.screen import Screen
from snakeai.ui.why.lost import ending_in_words
from snakeai.ui.widgets import cut_bottom, slider


class ReplayScreen(Screen):
    def __init__(self, app: App, playback: Playback) -> None:
        self.app, self.playback = app, playback
        self.view, self.sparks = BoardView(playback.replay.board), Sparks(app.sounds)

    def bindings(self) -> list[Binding]:
        playback = self.playback
        skips = [Key("↑", partial(playback.skip, -1)), Key("↓", partial(playback.skip, 1))]
        games = Binding(skips, _("The game before, or the next"), pgettext("key", "game"))
        return [*clock_keys(playback), games]

    def steer(self, push: Push) -> None:
        if push.move == LEFT:
            self.playback.step_back()
        elif push.move == RIGHT:
            self.playback.step_on()
        else:
            self.playback.skip(1 if push.move == DOWN else -1)

    def update(self, seconds: float) -> None:
        playback, before = self.playback, self.playback.scene
        playback.update(seconds)
        self.sparks.update(seconds, before, playback.scene, playback.speed <= WATCHABLE_SPEED)
        if playback.problem:
            self.app.notify(_("Skipped {error}").format(error=playback.problem))
            playback.problem = ""

    def is_still(self) -> bool:
        return self.playback.is_still and not self.sparks.bursts

    def is_finished(self) -> bool:
        return self.playback.is_finished

    def draw(self, canvas: Canvas) -> None:
        playback, lines = self.playback, self.playback.games.lines
        scene, total, record = playback.scene, playback.replay.move_count, playback.replay.record
        if self.view.board is not playback.replay.board:  # another game
            self.view = BoardView(playback.replay.board)
            self.sparks.bursts.clear()
        figures = [
            (str(scene.score), _("score")),
            (readable.count(scene.moves), _("of {total}").format(total=readable.count(total))),
            (readable.count(playback.speed), _("moves/s")),
        ]
        count = f"{len(lines):,}{'' if lines.is_counted else '+'}"
        status = _("GAME {number:,} OF {count}").format(number=playback.number, count=count)
        if record.bot:
            status = f"{_('BOT')} · {status}"
        if playback.paused:
            status = f"{_('PAUSED')} · {status}"
        room = chrome.draw_header(canvas, _("Replay"), status, figures, playback.paused)
        track = cut_bottom(room, 20, gap=8)
        slider(canvas, track, playback.share, playback.seek_share)
        self.view.draw(canvas, room, scene, playback.glide())
        self.sparks.draw(canvas, self.view)
        if scene.ending != PLAYING:
            ending = ending_in_words(self.view.board, scene)
            title = _("The recording stops here") if record.unfinished else ending
            note = _("Score {score:,}").format(score=scene.score)
            self.view.draw_banner(canvas, scene, title, note)
