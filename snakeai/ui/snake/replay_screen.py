"""Watching recorded games."""

from functools import partial

from snakeai import readable
from snakeai.language import _, pgettext
from snakeai.live.playback import Playback
from snakeai.live.watch.live_game import WATCHABLE_SPEED
from snakeai.moves import STEPS
from snakeai.snake.replay import RecordFile
from snakeai.snake.rules import PLAYING
from snakeai.ui import chrome
from snakeai.ui.app import App, WindowOptions
from snakeai.ui.board.endings import draw_banner, ending_in_words
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, speed_keys
from snakeai.ui.screen import Screen
from snakeai.ui.widgets import cut_bottom, slider


def play_replay(options: WindowOptions, games: RecordFile, number: int) -> None:
    playback = Playback(games, number, options.speed, options.ticks)
    with App("Snake AI replay", options) as app:
        app.run(ReplayScreen(app, playback))


class ReplayScreen(Screen):
    def __init__(self, app: App, playback: Playback) -> None:
        self.app, self.playback, self.clock = app, playback, playback.clock
        self.view, self.sparks = BoardView(playback.replay.board), Sparks(app.sounds)

    def bindings(self) -> list[Binding]:
        playback = self.playback
        pause = Key("Space", playback.toggle_pause, ("return",))
        steps = [Key("B", partial(playback.step, -1)), Key("N", partial(playback.step, 1))]
        skips = [Key("↑", partial(playback.skip, -1)), Key("↓", partial(playback.skip, 1))]
        return [
            Binding([pause], _("Pause or go on"), _("play") if playback.is_still else _("pause")),
            Binding(steps, _("One move back, or on (also ← →)"), _("step")),
            speed_keys(self.clock.slower, self.clock.faster),
            Binding(skips, _("The game before, or the next"), pgettext("key", "game")),
        ]

    def steer(self, push: Push) -> None:
        dx, dy = STEPS[push.move]
        if dx:
            self.playback.step(dx)
        else:
            self.playback.skip(dy)

    def update(self, seconds: float) -> None:
        playback, before = self.playback, self.playback.scene
        playback.update(seconds)
        self.sparks.update(seconds, before, playback.scene, self.clock.speed <= WATCHABLE_SPEED)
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
            (readable.count(self.clock.speed), _("moves/s")),
        ]
        count = f"{len(lines):,}{'' if lines.is_counted else '+'}"
        status = _("GAME {number:,} OF {count}").format(number=playback.number, count=count)
        if record.bot:
            status = f"{_('BOT')} · {status}"
        if self.clock.paused:
            status = f"{_('PAUSED')} · {status}"
        room = chrome.draw_header(canvas, _("Replay"), status, figures, self.clock.paused)
        track = cut_bottom(room, 20, gap=8)
        slider(
            canvas, track, scene.moves / total, lambda share: playback.seek(round(share * total))
        )
        self.view.draw(canvas, room, scene, self.clock.glide())
        self.sparks.draw(canvas, self.view)
        if scene.ending != PLAYING:
            ending = ending_in_words(self.view, scene)
            title = _("The recording stops here") if record.unfinished else ending
            note = _("Score {score:,}").format(score=scene.score)
            draw_banner(canvas, self.view, scene, title, note)
