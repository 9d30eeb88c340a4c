"""The screen for playing alone, and what a race shares with it: keys, boards and cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live.arcade import SPEED_NAMES, Arcade, ArcadeRun, Solo
from snakeai.live.lost_game import LostGame
from snakeai.live.watch.moment import decision_of
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.scene import scene_of
from snakeai.ui import chrome, icons, theme
from snakeai.ui.app import App
from snakeai.ui.board.hints import draw_hints
from snakeai.ui.board.skins import OWN, Skin
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import WALL_THICKNESS, BoardView
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.keys import Binding, Key, Push, Shortcut, bind, wasd_letters
from snakeai.ui.screen import Screen
from snakeai.ui.sound import Sounds
from snakeai.ui.why.lost import cause_in_words, draw_loss, ending_in_words, way_out_in_words
from snakeai.ui.widgets import BOLD, CHOSEN, MAIN, PLAIN, button, columns, cut_bottom

CARD_PADDING = 22
CARD_BUTTON_HEIGHT = 46
NARROWEST_HEADER = 600


class BoardPanel:
    """One snake's board, with its sparks."""

    def __init__(self, run: ArcadeRun, sounds: Sounds | None, skin: Skin = OWN) -> None:
        self.run, self.scene = run, scene_of(run.game)
        self.view, self.sparks = BoardView(run.board, skin), Sparks(sounds)

    def update(self, seconds: float) -> None:
        before, self.scene = self.scene, scene_of(self.run.game)
        self.sparks.update(seconds, before, self.scene, is_watchable=True)

    def celebrate(self) -> None:
        board = self.run.board
        self.sparks.celebrate(board.start, 0.7 * max(board.width, board.height))

    def draw(self, canvas: Canvas, room: FRect, glide: float) -> None:
        scene = self.scene
        if self.run.game.by_player and scene.ending == PLAYING:  # its eyes answer a key at once
            scene = replace(scene, heading=self.run.policy.plan)
        self.view.draw(canvas, room, scene, glide)

    def draw_pause(self, canvas: Canvas) -> None:
        self.view.draw_banner(canvas, self.scene, _("Paused"), _("An arrow key or Space goes on"))


class ArcadeScreen(Screen):
    def __init__(
        self, app: App, game: Arcade, panels: list[BoardPanel], on_speed: Callable[[str], object]
    ) -> None:
        self.app, self.game, self.panels, self.on_speed = app, game, panels, on_speed

    def bindings(self) -> list[Binding]:
        game, letters = self.game, wasd_letters()
        caption = _("pause") if game.is_running else _("play")
        speeds = [
            Key(str(number), partial(self._set_speed, speed))
            for number, speed in enumerate(SPEED_NAMES, 1)
        ]
        steering = _("Steer (or {letters}, or a gamepad)").format(letters=letters)
        return [
            Binding([Key("↑↓←→")], steering, _("steer")),
            bind("Space", self.go_on, _("Start, pause, play again"), caption),
            Binding(speeds, _("Slow, normal or fast"), _("speed")),
        ]

    def go_on(self) -> None:
        self.game.go_on()

    def steer(self, push: Push) -> None:
        self.game.steer(push.move)

    def lose_focus(self) -> None:
        self.game.clock.pause()

    def update(self, seconds: float) -> None:
        self.game.update(seconds)
        for panel in self.panels:
            panel.update(seconds)

    def is_still(self) -> bool:
        return self.game.clock.is_still and not any(panel.sparks.bursts for panel in self.panels)

    def is_finished(self) -> bool:
        return self.game.is_finished

    def _set_speed(self, speed: str) -> None:
        if self.game.is_under_way:
            self.app.notify(_("The speed can change when this game is over"))
        else:
            self.game.set_speed(speed)
            self.on_speed(speed)

    def draw_speeds(self, canvas: Canvas, area: FRect) -> None:
        for (speed, name), place in zip(SPEED_NAMES.items(), columns(area, 3, 6), strict=True):
            look = CHOSEN if speed == self.game.speed else PLAIN
            if look is CHOSEN or not self.game.is_under_way:
                button(canvas, place, _(name), partial(self._set_speed, speed), look)
            else:
                canvas.text(_(name), place.center, 16, theme.ROCK, "center")


def draw_card(
    canvas: Canvas,
    centre: Position,
    size: tuple[float, float],
    title: str,
    buttons: list[Shortcut],
    is_triumph: bool = False,
) -> FRect:
    """The first button is the main one. Returns the room between the title and the buttons."""
    card = FRect((0, 0), size).move_to(center=centre)
    canvas.box(card.inflate(5, 5), theme.NOTICE if is_triumph else theme.HOVERED, 20)
    canvas.box(card, theme.BACKGROUND, 18)
    inside = card.inflate(-2 * CARD_PADDING, -2 * CARD_PADDING)
    ink = theme.NOTICE if is_triumph else theme.TEXT
    canvas.text(title, (card.centerx, inside.top + 20), 32, ink, "center", True, inside.width)
    row = FRect(inside.left, inside.bottom - CARD_BUTTON_HEIGHT, inside.width, CARD_BUTTON_HEIGHT)
    for choice, place in zip(buttons, columns(row, len(buttons)), strict=True):
        look = MAIN if choice is buttons[0] else BOLD
        button(canvas, place, choice.caption, choice.action, look, 17)
    return FRect(inside.left, inside.top + 50, inside.width, inside.height - 64 - row.height)


class PlayScreen(ArcadeScreen):
    def __init__(self, app: App, solo: Solo, on_speed: Callable[[str], object]) -> None:
        self.solo, self.panel = solo, BoardPanel(solo.player, app.sounds)
        self.shows_hints = False
        self._reviewed: LostGame | None = None
        super().__init__(app, solo, [self.panel], on_speed)

    def bindings(self) -> list[Binding]:
        hints = bind("V", self._toggle_hints, _("Hints: each move's Q-value"), _("hints"))
        in_bar = _("why you lost") if self.solo.lost else None
        why = bind("Y", self._toggle_review, _("The move that lost the last game"), in_bar)
        return [*super().bindings(), why, hints]

    def _toggle_review(self) -> None:
        self._reviewed = None if self._reviewed is self.solo.lost else self.solo.lost

    def is_still(self) -> bool:
        lost = self.solo.lost
        return super().is_still() and not (lost and not lost.loss)  # the cause is still to come

    def _toggle_hints(self) -> None:
        self.shows_hints = not self.shows_hints
        if self.shows_hints:
            self.app.notify(_("What the danger table thinks each move is worth. Higher is better"))

    def update(self, seconds: float) -> None:
        solo = self.solo
        had_passed, showed_result = solo.beaten_best is not None, solo.shows_result
        super().update(seconds)
        if solo.beaten_best and not had_passed:
            self.app.sounds.play("record")
        if solo.beaten_best is not None and solo.shows_result and not showed_result:
            self.panel.celebrate()

    def keep(self) -> None:
        self.solo.best_scores.save()

    def warning_on_leaving(self) -> str:
        return _("Press Esc again to end this game") if self.solo.is_under_way else ""

    def draw(self, canvas: Canvas) -> None:
        solo, panel, view = self.solo, self.panel, self.panel.view
        room = chrome.room_between_bars(canvas)
        if solo.lost and solo.lost is self._reviewed:
            self._draw_review(canvas, room, solo.lost)
            self._draw_header(canvas)
            return
        panel.draw(canvas, room, solo.glide)
        self._draw_header(canvas)
        if self.shows_hints and not solo.is_over:
            decision = decision_of(solo.player)
            draw_hints(canvas, view, panel.scene, replace(decision, move=decision.best[0]))
        panel.sparks.draw(canvas, view)
        if solo.shows_result:
            self._draw_result(canvas)
        elif not solo.has_started:
            advice = _("Press an arrow key or {letters} to start").format(letters=wasd_letters())
            view.draw_banner(canvas, panel.scene, _("Ready"), advice)
        elif solo.clock.paused and not solo.is_over:
            panel.draw_pause(canvas)

    def _draw_review(self, canvas: Canvas, room: FRect, lost: LostGame) -> None:
        view, loss, words = self.panel.view, lost.loss, cut_bottom(room, 60, gap=4)
        view.draw(canvas, room, loss.scene if loss else lost.scene, glide=1.0)
        if loss:
            draw_loss(canvas, view, loss)
        note = way_out_in_words(loss) if loss else _("Finding the losing move…")
        x, y = words.center
        canvas.text(cause_in_words(lost), (x, y - 14), 22, theme.BAD, "center", bold=True)
        canvas.text(note, (x, y + 15), 18, anchor="center", within=words.width)

    def _draw_header(self, canvas: Canvas) -> None:
        solo, middle = self.solo, chrome.HEADER_HEIGHT / 2 + 1
        width = max(self.panel.view.area.width + 2 * WALL_THICKNESS, NARROWEST_HEADER)
        left = canvas.area.centerx - width / 2
        icons.apple(canvas, (left + 18, middle), 36)
        canvas.text(str(self.panel.scene.score), (left + 42, middle), 28, bold=True, within=66)
        is_record = solo.beaten_best is not None
        icons.trophy(canvas, (left + 134, middle), 34)
        ink = theme.NOTICE if is_record else theme.TEXT
        end = canvas.text(str(solo.best), (left + 158, middle), 28, ink, bold=True, within=66).right
        if solo.beaten_best and not solo.shows_result:
            canvas.text(_("New best!"), (end + 12, middle + 2), 16, ink, bold=True, within=100)
        self.draw_speeds(canvas, FRect(left + width - 252, middle - 15, 252, 30))

    def _draw_result(self, canvas: Canvas) -> None:
        solo, scene, view = self.solo, self.panel.scene, self.panel.view
        is_record, is_won = solo.beaten_best is not None, scene.ending == WON
        title = _("You filled the board!") if is_won else _("Game over")
        title = _("New best!") if is_record else title
        buttons = [Shortcut(_("Play again"), "Space", self.go_on)]
        if solo.lost:
            buttons.append(Shortcut(_("Show why"), "Y", self._toggle_review))
        room = draw_card(canvas, view.area.center, (480, 306), title, buttons, is_record or is_won)
        cause = cause_in_words(solo.lost) if solo.lost else ending_in_words(solo.board, scene)
        canvas.text(cause, (room.centerx, room.top + 6), 18, theme.TEXT, "center")
        best = _("Best at {speed}").format(speed=_(SPEED_NAMES[solo.speed]))
        record = (solo.beaten_best, _("Old best")) if solo.beaten_best else (solo.best, best)
        figures = [(icons.apple, scene.score, _("Score")), (icons.trophy, *record)]
        places = columns(FRect(room.left, room.top + 30, room.width, room.height - 30), 2)
        for (icon, value, caption), place in zip(figures, places, strict=True):
            x, width = place.centerx, place.width - 16
            canvas.box(place, theme.PANEL, 12)
            icon(canvas, (x, place.top + 26), 36)
            canvas.text(str(value), (x, place.top + 66), 36, anchor="center", bold=True)
            canvas.text(caption, (x, place.bottom - 18), 16, theme.MUTED, "center", within=width)
