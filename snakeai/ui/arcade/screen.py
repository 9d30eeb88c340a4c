"""What the screens for playing and for racing share: their keys, their boards, and their cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from snakeai.language import _
from snakeai.live.arcade.arcade import SPEED_NAMES, Arcade, ArcadeRun
from snakeai.snake.rules import PLAYING
from snakeai.snake.scene import scene_of
from snakeai.ui import theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import OWN, Skin
from snakeai.ui.board.sparks import Sparks
from snakeai.ui.board.view import BoardView
from snakeai.ui.canvas import Canvas, Position
from snakeai.ui.input import wasd_letters
from snakeai.ui.keys import Binding, Key, Push, Shortcut, bind
from snakeai.ui.screen import Screen
from snakeai.ui.sound import Sounds
from snakeai.ui.widgets import BOLD, CHOSEN, MAIN, PLAIN, button, columns

CARD_PADDING = 22
CARD_BUTTON_HEIGHT = 46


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
            is_on = speed == self.game.speed
            if is_on or not self.game.is_under_way:
                button(
                    canvas,
                    place,
                    _(name),
                    partial(self._set_speed, speed),
                    CHOSEN if is_on else PLAIN,
                )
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
        button(
            canvas, place, choice.caption, choice.action, MAIN if choice is buttons[0] else BOLD, 17
        )
    return FRect(inside.left, inside.top + 50, inside.width, inside.height - 64 - row.height)
