"""Watching recorded games."""

from snakeai import readable
from snakeai.errors import SnakeError
from snakeai.language import _, pgettext
from snakeai.moves import STEPS
from snakeai.runs.clock import Clock
from snakeai.runs.live.game import AUTOPILOT_SPEED, ENDING_SECONDS, WATCHABLE_SPEED
from snakeai.snake.rules import PLAYING
from snakeai.storage.replay import RecordFile, Replay
from snakeai.ui import chrome
from snakeai.ui.app import App, Screen, WindowOptions
from snakeai.ui.board.endings import draw_banner, ending_in_words
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key, Push, speed_keys
from snakeai.ui.widgets import cut_bottom, slider


def play_replay(options: WindowOptions, games: RecordFile, number: int) -> None:
    replay = games.game(number)
    with App("Snake AI replay", options) as app:
        screen = ReplayScreen(app, games, number, replay, options.speed, options.ticks)
        del replay  # so that a long game is freed when the screen moves on
        app.run(screen)


class ReplayScreen(Screen):
    def __init__(
        self,
        app: App,
        games: RecordFile,
        number: int,
        replay: Replay,
        speed: int | None = None,
        max_moves: int | None = None,
    ) -> None:
        self.app, self.games = app, games
        self.clock = Clock(speed or AUTOPILOT_SPEED, max_moves)
        self.sparks = Sparks(app.sounds)
        self.closes_at_end = max_moves is not None
        self._show(number, replay)

    def _show(self, number: int, replay: Replay) -> None:
        self.number, self.replay, self.view = number, replay, BoardView(replay.board)
        self.sparks.bursts.clear()
        self._seek(0)

    def _seek(self, moves: int) -> None:
        self.scene = self.replay.scene(min(max(moves, 0), self.replay.move_count))
        self.seconds_since_end = 0.0

    def _step(self, moves: int) -> None:
        self.clock.paused = True
        self._seek(self.scene.moves + moves)

    def _skip(self, games: int) -> None:
        self.number = min(max(self.number + games, 1), len(self.games.lines))
        try:
            self._show(self.number, self.games.game(self.number))
        except SnakeError as error:
            self.app.notify(_("Skipped {error}").format(error=error))
            self.seconds_since_end = 0.0

    def _toggle_pause(self) -> None:
        if self._is_at_very_end():
            self._seek(0)
            self.clock.paused = False
        else:
            self.clock.paused = not self.clock.paused

    def _is_at_very_end(self) -> bool:
        return self.scene.ending != PLAYING and self.number == len(self.games.lines)

    def bindings(self) -> list[Binding]:
        steps = [Key("B", lambda: self._step(-1)), Key("N", lambda: self._step(1))]
        skips = [Key("↑", lambda: self._skip(-1)), Key("↓", lambda: self._skip(1))]
        return [
            Binding(
                [Key("Space", self._toggle_pause, ("return",))], _("Pause or go on"), _("pause")
            ),
            Binding(steps, _("One move back, or on (also ← →)"), _("step")),
            speed_keys(self.clock.slower, self.clock.faster),
            Binding(skips, _("The game before, or the next"), pgettext("key", "game")),
        ]

    def steer(self, push: Push) -> None:
        dx, dy = STEPS[push.move]
        if dx:
            self._step(dx)
        else:
            self._skip(dy)

    def update(self, seconds: float) -> None:
        before = self.scene
        if not self.clock.paused and before.ending == PLAYING:
            self._seek(before.moves + self.clock.due(seconds))
            self.clock.spend(self.scene.moves - before.moves)
        self.sparks.update(seconds, before, self.scene, self.clock.speed <= WATCHABLE_SPEED)
        if not self.clock.paused and before.ending != PLAYING and not self._is_at_very_end():
            self.seconds_since_end += seconds
            if self.seconds_since_end > ENDING_SECONDS:
                self._skip(1)

    def is_still(self) -> bool:
        return (self.clock.paused or self._is_at_very_end()) and not self.sparks.bursts

    def is_finished(self) -> bool:
        return self.clock.has_run_out or (self.closes_at_end and self._is_at_very_end())

    def draw(self, canvas: Canvas) -> None:
        scene, total = self.scene, self.replay.move_count
        figures = [
            (str(scene.score), _("score")),
            (readable.count(scene.moves), _("of {total}").format(total=readable.count(total))),
            (readable.count(self.clock.speed), _("moves/s")),
        ]
        count = f"{len(self.games.lines):,}{'' if self.games.lines.is_counted else '+'}"
        status = _("GAME {number:,} OF {count}").format(number=self.number, count=count)
        if self.replay.record.bot:
            status = f"{_('BOT')} · {status}"
        if self.clock.paused:
            status = f"{_('PAUSED')} · {status}"
        room = chrome.draw_header(canvas, _("Replay"), status, figures, self.clock.paused)
        track = cut_bottom(room, 20, gap=8)
        slider(canvas, track, scene.moves / total, lambda share: self._seek(round(share * total)))
        glide = 1.0 if self.is_finished() else self.clock.glide()
        self.view.draw(canvas, room, scene, glide)
        self.sparks.draw(canvas, self.view)
        if scene.ending != PLAYING:
            title = _("The recording stops here") if self.replay.record.unfinished else ""
            title = title or ending_in_words(self.view, scene)
            draw_banner(
                canvas, self.view, scene, title, _("Score {score:,}").format(score=scene.score)
            )
