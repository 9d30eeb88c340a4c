"""The main screen: its keys, and where each panel goes."""

from functools import partial

from pygame import FRect

from snakeai import readable
from snakeai.runs.live import DEAF_SECONDS, WATCHABLE_SPEED, LiveGame
from snakeai.runs.moment import in_words, senses_any
from snakeai.snake.rules import PLAYING
from snakeai.storage.best_scores import PLAYER
from snakeai.ui import chrome
from snakeai.ui.app import App, Screen
from snakeai.ui.canvas import Canvas
from snakeai.ui.chart import chart
from snakeai.ui.keys import Binding, Key, Push, speed_keys, wasd_letters
from snakeai.ui.snake.board_view import BoardView, street_arrows
from snakeai.ui.snake.endings import draw_banner, ending_in_words
from snakeai.ui.snake.hints import draw_hints
from snakeai.ui.snake.lab import Lab
from snakeai.ui.snake.panels import draw_learned, draw_why
from snakeai.ui.snake.sparks import Sparks
from snakeai.ui.snake.table_view import TableData, draw_table, draw_tooltip
from snakeai.ui.widgets import GAP, button, columns, cut_bottom, cut_right, cut_top

TWO_COLUMNS, ONE_COLUMN = 616, 330  # the width of the panels
WHY_HEIGHT, LEARNED_HEIGHT = 208, 150
WORDY_HEIGHT = 22  # more, for senses that need a third line


class SnakeScreen(Screen):
    def __init__(self, app: App, live: LiveGame) -> None:
        self.live = live
        self.lab = Lab(app, live)
        self.board_view = BoardView(live.board)
        self._hovered: int | None = None
        self.sparks = Sparks(app.sounds)
        self.prefers_chart = False  # a narrow window has room for the table or the chart
        self._last_scene = live.shown.scene

    def bindings(self) -> list[Binding]:
        live = self.live
        return [
            Binding([Key("↑↓←→")], f"Take over (or {wasd_letters()}, or a gamepad)", "take over"),
            Binding([Key("Tab", live.hand_back)], "Hand back to the autopilot", "autopilot"),
            Binding([Key("Space", live.toggle_pause, ("return",))], "Pause or go on", "pause"),
            Binding(
                [Key("B", live.step_back), Key("N", live.step)], "One move back, or on", "step"
            ),
            speed_keys(live.slow_down, live.clock.faster),
            Binding([Key("T", live.toggle_turbo)], "Turbo: as fast as it can go", "turbo"),
            *self.lab.bindings(),
            Binding([Key("V", self._swap_view)], "Table or chart, in a narrow window"),
        ]

    def steer(self, push: Push) -> None:
        self.live.steer(push.move)

    def lose_focus(self) -> None:
        self.live.pause_for_player()

    def update(self, seconds: float) -> None:
        live = self.live
        live.update(seconds)
        scene = live.history[-1].scene
        before = scene if live.turbo else self._last_scene
        self.sparks.update(seconds, before, scene, live.clock.speed <= WATCHABLE_SPEED)
        self._last_scene = scene

    def is_still(self) -> bool:
        live = self.live
        mourns = live.is_over and live.driver == PLAYER
        if self.sparks.bursts or (mourns and live.seconds_since_end < DEAF_SECONDS):
            return False
        return live.clock.paused or live.awaits_first_key or mourns

    def keep(self) -> None:
        self.live.keep_all()

    def is_finished(self) -> bool:
        return self.live.clock.has_run_out

    def _swap_view(self) -> None:
        self.prefers_chart = not self.prefers_chart

    def draw(self, canvas: Canvas) -> None:
        room = self._draw_header(canvas)
        board = self.live.board
        if room.width >= TWO_COLUMNS + 560:
            spare = room.width - room.height * max(1, board.width / board.height) - 16
            room.inflate_ip(min(0, 860 - spare), 0)
            self._draw_two_columns(canvas, cut_right(room, min(max(spare, TWO_COLUMNS), 860), 16))
        else:
            self._draw_one_column(canvas, cut_right(room, ONE_COLUMN, 12))
        self._draw_board(canvas, room)
        draw_tooltip(canvas, self._table(), self._hovered)
        self._hovered = None

    @property
    def _sees_streets(self) -> bool:
        return senses_any(self.live.slot.learner.senses, "streets", "safest")

    def _table(self) -> TableData:
        table, senses = self.live.slot.learner.table, self.live.slot.learner.senses
        return TableData(table.values, table.visits, senses.states, partial(in_words, senses))

    def _draw_header(self, canvas: Canvas) -> FRect:
        live = self.live
        autopilot = "BOT" if live.slot.learner.bot else "AUTOPILOT"
        who = "TURBO" if live.turbo else "YOU" if live.driver == PLAYER else autopilot
        doing = "LEARNING" if live.slot.learning else "NOT LEARNING"
        if live.turbo and live.run.is_compiling:
            doing = "COMPILING"
        status = f"{who} · {doing}"
        if live.clock.paused:
            status = f"PAUSED · {live.steps_back} BACK" if live.steps_back else f"{who} · PAUSED"
        figures = [
            (str(live.shown.scene.score), "score"),
            (
                str(live.best_scores.best[live.record_holder]),
                "your best" if who == "YOU" else "best",
            ),
            (readable.count(live.slot.tally.games + (not live.is_over)), "game"),
            (readable.count(live.turbo_rate if live.turbo else live.clock.speed), "moves/s"),
        ]
        return chrome.draw_header(
            canvas, "Snake AI", status, figures, live.clock.paused or who == "YOU"
        )

    def _draw_board(self, canvas: Canvas, room: FRect) -> None:
        live, view, scene = self.live, self.board_view, self.live.shown.scene
        glide = 1.0 if live.turbo else live.clock.glide()
        arrows = street_arrows(view.board) if self._sees_streets else None
        view.draw(canvas, room, scene, glide, arrows)
        if not live.turbo:
            draw_hints(canvas, view, scene, live.shown.decision)
        self.sparks.draw(canvas, view)
        if scene.ending != PLAYING and not live.turbo:
            advice = "An arrow plays again" if live.driver == PLAYER else "B steps back through it"
            note = f"Score {scene.score:,}  ·  {advice}"
            draw_banner(canvas, view, scene, ending_in_words(view, scene), note)
        elif live.awaits_first_key:
            draw_banner(
                canvas, view, scene, "Ready", f"Press an arrow key or {wasd_letters()} to start"
            )

    def _draw_two_columns(self, canvas: Canvas, area: FRect) -> None:
        self.lab.draw(canvas, cut_bottom(area, Lab.HEIGHT))
        why_height = WHY_HEIGHT + WORDY_HEIGHT * self._sees_streets
        left, right = columns(cut_top(area, why_height + GAP + LEARNED_HEIGHT), 2)
        self._draw_explanation(canvas, left)
        self._draw_table(canvas, right, has_corner=True)
        self._draw_chart(canvas, area)

    def _draw_one_column(self, canvas: Canvas, area: FRect) -> None:
        self.lab.draw(canvas, cut_bottom(area, Lab.HEIGHT))
        self._draw_explanation(canvas, cut_top(area, WHY_HEIGHT + GAP + LEARNED_HEIGHT))
        (self._draw_chart if self.prefers_chart else self._draw_table)(canvas, area)
        tab = FRect(area.right - 108, area.top + 7, 98, 23)
        button(canvas, tab, "see table" if self.prefers_chart else "see chart", self._swap_view)

    def _draw_explanation(self, canvas: Canvas, area: FRect) -> None:
        moment = self.live.shown
        draw_learned(canvas, cut_bottom(area, LEARNED_HEIGHT), moment.outcome)
        draw_why(canvas, area, moment.decision, was_last=moment.scene.ending != PLAYING)

    def _draw_table(self, canvas: Canvas, area: FRect, has_corner: bool = False) -> None:
        state = self.live.shown.decision.state
        self._hovered = draw_table(canvas, area, self._table(), state, has_corner)

    def _draw_chart(self, canvas: Canvas, area: FRect) -> None:
        chart(canvas, area, "Score per game", self.live.slot.tally.scores, "game")
