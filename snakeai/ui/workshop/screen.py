"""The workshop's screen: the design on the left, and what came of it on the right."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.live.workshop.attempts import Attempt
from snakeai.live.workshop.challenges import CHALLENGES
from snakeai.live.workshop.workshop import Demo, Workshop, test_board
from snakeai.snake.senses.mix import BLOCKS
from snakeai.ui import chrome, icons, theme
from snakeai.ui.app import App
from snakeai.ui.board.skins import Skin, skin_of
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, bind
from snakeai.ui.menu import RADIUS, MenuScreen
from snakeai.ui.why.look_alikes import draw_small_board
from snakeai.ui.widgets import CHOSEN, MAIN, PADDING, PLAIN, columns, cut_bottom, cut_right, cut_top
from snakeai.ui.workshop import sheets
from snakeai.ui.workshop.design_panel import PRICES, draw_design, draw_sample
from snakeai.ui.workshop.lesson_panel import LessonPanel, LessonSheet
from snakeai.ui.workshop.name_sheet import NameSheet
from snakeai.ui.workshop.score_panel import ScorePanel

TRAIN = "train"
LARGEST = (1400, 800)
DESIGN_WIDTH, BUTTON_HEIGHT, TRAIN_HEIGHT, WELCOME_HEIGHT = 332, 36, 54, 190
LINGER_SECONDS = 1.2  # the curve stays up after a training that was over in a blink
DOUBLE_CLICK_SECONDS = 0.4  # its second click must not stop what the first began

Opener = Callable[[Attempt], object]


class WorkshopScreen(MenuScreen):
    def __init__(self, app: App, workshop: Workshop, watch: Opener, race: Opener) -> None:
        super().__init__(TRAIN)
        self.app, self.workshop, self.watch, self.race = app, workshop, watch, race
        self.scores = ScorePanel(self, workshop)
        self.lesson = LessonPanel(self, workshop, self._opener(LessonSheet))
        self._by_keys, self._since_train = False, math.inf

    def bindings(self) -> list[Binding]:
        shown, caption = self.workshop.shown, _("stop") if self.workshop.job else _("train")
        keys = [
            *super().bindings(),
            bind("T", self._train_or_stop, _("Train, or stop"), caption),
            bind("I", self._hint, _("A hint")),
            bind("C", self._opener(sheets.ChallengeSheet), _("Challenges")),
            bind("O", self._opener(sheets.MethodSheet), _("How it learns")),
            bind("N", self._opener(NameSheet), _("Name it, and hand it in")),
        ]
        if shown:
            keys.append(bind("V", partial(self.watch, shown), _("Watch it")))
            keys.append(bind("R", partial(self.race, shown), _("Race it")))
            keys.append(bind("P", self._opener(sheets.CodeSheet), _("Its code")))
        return keys

    def _opener(self, sheet: type[sheets.Sheet]) -> Callable[[], None]:
        return lambda: self.app.open(sheet(self.app, self.workshop))

    def _hint(self) -> None:
        if challenge := self.workshop.next_challenge:
            self.app.open(sheets.HintSheet(self.app, self.workshop, challenge))
        else:
            self.app.open(sheets.ChallengeSheet(self.app, self.workshop))

    def _train_or_stop(self) -> None:
        if self._since_train < DOUBLE_CLICK_SECONDS:
            return
        self.focus, self._since_train = TRAIN, 0.0
        if self.workshop.job:
            self.workshop.stop()
        else:
            self.workshop.train()

    def take_event(self, event: pygame.Event) -> bool:
        if event.type in (pygame.KEYDOWN, pygame.JOYHATMOTION, pygame.MOUSEMOTION):
            self._by_keys = event.type != pygame.MOUSEMOTION
        return super().take_event(event)

    def scroll(self, pages: int) -> None:
        self.scores.pages.turn(pages)

    def update(self, seconds: float) -> None:
        workshop, count = self.workshop, len(self.workshop.attempts)
        self.lesson.curve_seconds -= seconds
        self._since_train += seconds
        try:
            workshop.update(seconds)
        except SnakeError as error:
            self.app.notify(_("Sorry: {error}").format(error=error))
        if len(workshop.attempts) > count:
            self.lesson.curve_seconds, self.scores.pages.number = LINGER_SECONDS, 1
            if stars := workshop.stars_of(workshop.attempts[-1]):
                self.app.sounds.play("win")
                if not self.scores.is_wide:
                    self.app.notify(f"★ {_(stars[-1].title)}: {_(stars[-1].lesson)}")

    def is_still(self) -> bool:
        workshop = self.workshop
        is_busy = workshop.job or workshop.demo or workshop.is_examining
        return not is_busy and self._since_train >= DOUBLE_CLICK_SECONDS

    def keep(self) -> None:
        self.workshop.keep()

    def warning_on_leaving(self) -> str:
        return _("It is still training. Press Esc again to leave.") if self.workshop.job else ""

    def draw(self, canvas: Canvas) -> None:
        self.begin(canvas)
        room = chrome.room_between_bars(canvas)
        area = FRect((0, 0), LARGEST).move_to(midtop=room.midtop).clip(room)
        design = FRect(area.topleft, (DESIGN_WIDTH, area.height))
        stage = cut_right(area, area.width - DESIGN_WIDTH - 10)
        self._draw_design(canvas, design.copy())
        subject = self._subject() if self._by_keys or canvas.hovers(design) else None
        self._draw_stage(canvas, stage.copy(), subject)
        self._draw_header(canvas, FRect(design.left, 9, stage.right - design.left, BUTTON_HEIGHT))

    def _draw_stage(self, canvas: Canvas, area: FRect, subject: object) -> None:
        workshop, skin = self.workshop, skin_of(self.workshop.identity)
        if not (workshop.shown or workshop.job):
            _draw_welcome(canvas, cut_top(area, WELCOME_HEIGHT))
            draw_sample(canvas, area, workshop.design, skin, subject)
            return
        upper = cut_top(area, 0.53 * area.height)
        scores = cut_right(upper, upper.width - upper.height + BUTTON_HEIGHT - 2)
        if workshop.demo and not subject:
            self._draw_demo(canvas, upper, workshop.demo, skin)
        else:
            draw_sample(canvas, upper, workshop.design, skin, subject)
        self.scores.draw(canvas, scores)
        self.lesson.draw(canvas, area)

    def _subject(self) -> object:
        """The sense or the reward that is in focus, if any."""
        is_price = isinstance(self.focus, tuple) and self.focus[0] in PRICES
        return self.focus if is_price or self.focus in BLOCKS else None

    def _draw_design(self, canvas: Canvas, area: FRect) -> None:
        canvas.box(area, theme.PANEL)
        area, workshop = area.inflate(-2 * PADDING, -20), self.workshop
        train = cut_bottom(area, TRAIN_HEIGHT, 10).move(0, -4)
        more = cut_right(train, 84)
        draw_design(self, canvas, area, workshop)
        label, look = (_("Train"), MAIN) if workshop.is_design_new else (_("Train again"), CHOSEN)
        if workshop.job:
            label, look = _("Stop"), PLAIN
        self.button(canvas, TRAIN, train, label, self._train_or_stop, look, 26)
        look = CHOSEN if workshop.design.tuning else PLAIN
        self.button(canvas, "more", more, _("More…"), self._opener(sheets.MethodSheet), look)

    def _draw_demo(self, canvas: Canvas, area: FRect, demo: Demo, skin: Skin) -> None:
        row = cut_bottom(area, BUTTON_HEIGHT, 8)
        draw_small_board(canvas, area, test_board(), demo.scene, skin, demo.clock.glide())
        icons.apple(canvas, (row.left + 13, row.centery), 24)
        canvas.text(str(demo.scene.score), (row.left + 28, row.centery), 18, bold=True)
        buttons = columns(cut_right(row, row.width - 72), 3, 6)
        if self.workshop.job or not (shown := self.workshop.shown):
            return
        actions: dict[str, Callable[[], object]] = {
            _("Watch"): partial(self.watch, shown),
            _("Race"): partial(self.race, shown),
            _("Code"): self._opener(sheets.CodeSheet),
        }
        for (label, action), place in zip(actions.items(), buttons, strict=True):
            self.button(canvas, ("show", label), place, label, action)

    def _draw_header(self, canvas: Canvas, row: FRect) -> None:
        workshop, name_it = self.workshop, self._opener(NameSheet)
        skin = skin_of(workshop.identity)
        end = canvas.text(_("Workshop"), (row.left + 4, row.centery), 24, bold=True).right + 14
        name = FRect(end, row.top, row.left + DESIGN_WIDTH - end, row.height)
        self.item(canvas, "name", name, name_it, theme.PANEL, RADIUS)
        canvas.circle((name.left + 19, name.centery), 9, skin.neck)
        words, at = workshop.identity.name or _("Name it…"), (name.left + 36, name.centery)
        canvas.text(words, at, 17, skin.head, bold=True, within=name.width - 44)

        row = cut_right(row, row.width - DESIGN_WIDTH - 10)
        hand_in, hint = cut_right(row, 100), cut_right(row, 72)
        self.item(canvas, "goal", row, self._opener(sheets.ChallengeSheet), theme.PANEL, RADIUS)
        earned = sum(bool(workshop.first_to_meet(each)) for each in CHALLENGES)
        stars = cut_right(row, 20 * len(CHALLENGES) + 20, 0)
        icons.stars(canvas, stars.center, 18, earned, len(CHALLENGES))
        words = _("All challenges met!")
        if challenge := workshop.next_challenge:
            words = _("Goal: {goal}").format(goal=_(challenge.title))
        canvas.text(words, (row.left + 12, row.centery), 17, theme.NOTICE, within=row.width - 8)
        self.button(canvas, "hint", hint, _("Hint"), self._hint)
        self.button(canvas, "hand in", hand_in, _("Hand in"), name_it)


def _draw_welcome(canvas: Canvas, area: FRect) -> None:
    canvas.box(area, theme.PANEL)
    area = area.inflate(-44, -28)
    canvas.text(_("Design a snake"), cut_top(area, 44, 14).midleft, 30, bold=True)
    steps = [
        _("Tick what it senses, and set what it is paid for."),
        _("Press Train. It teaches itself to play."),
        _("See why it lost, and make it better."),
    ]
    for number, place in enumerate(columns(area, len(steps), 16)):
        badge = (place.left + 17, place.top + 20)
        canvas.circle(badge, 17, theme.ACCENT_DEEP)
        canvas.text(str(number + 1), badge, 19, theme.ACCENT, "center", bold=True)
        canvas.paragraph(steps[number], cut_right(place, place.width - 44), 20)
