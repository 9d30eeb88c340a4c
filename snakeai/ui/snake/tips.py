"""The line under the board. Tips lead a newcomer on, one at a time, and can be put away."""

from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.presets import PRESETS
from snakeai.snake.senses.base import sees_parity
from snakeai.storage.remembered import read_choices, remember
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.widgets import button, cut_bottom

HEIGHT, CLOSE_SIZE = 52, 28
READING_SECONDS, USUAL_LOADING_SECONDS = 9, 1.5
TRAINED = 10  # half-lives of its schedule, after which a table has little more to learn

NUMBERS = N_(
    "The snake keeps a table of how well each move has paid. The numbers beside its head "
    "come from there, and it mostly takes the highest."
)
SENSES = N_("These senses: {summary}.")
TURBO = N_("Learning takes thousands of games. Press T for turbo, and watch the chart.")
SLOW_DOWN = N_("When the line has levelled off, press T again to see how it plays now.")
LIMITS = {
    "classic": N_(
        "It still dies, and always will: it senses only the food. Press V to see what it sees."
    ),
    "danger": N_(
        "It still dies: it sees only one cell ahead, so it walks into traps. Y shows the last one."
    ),
    "lanes": N_(
        "It is paid to keep to the streets. The curve leaps when exploring runs out, "
        "since one random move can kill."
    ),
    "foresight": N_("It is paid for safe, short ways, which a designed search finds for it."),
}
NEXT_SENSES = N_("Press {key} for the {senses} senses: {summary}.")
HABITS = N_(
    "The arrows are its own habits. Nobody showed it these lanes: keeping to them, "
    "it never traps itself."
)
CHAMPION = N_("This table fills the board. It speeds up as it goes, unless you set a speed.")
STEERING = N_("You steer, and Tab hands back. The numbers are the table's advice.")
BOT = N_("A bot plays by its own code. An arrow key takes over, and 1 brings in a table.")

SAMPLE = N_(
    "The arrows are its habits in practice, which is too fast to see. "
    "This slow snake plays by the table as it stands."
)
COMPILING = N_(
    "This first run is compiling the game ({seconds} s so far). Until then it plays slowly."
)
ODD_SIDE = N_("It will not fill this board: the lanes that it learns need two even sides.")
ROCKS = N_(
    "Do not count on it to fill this board: it practises with no rocks, and among them it often "
    "circles until it starves."
)
COURSE_WAITS = N_("Its course waits while you steer, and it learns nothing from you. Tab goes on.")


class Tip(NamedTuple):
    text: str
    lasts: float = READING_SECONDS  # it is then followed by the next, if there is one


def caveat(live: LiveGame) -> str:
    """What the viewer must be told, tips or no tips."""
    board = live.board
    if live.course and live.course.practice.is_compiling:
        return ""
    if live.open_table.is_on_course:
        return _(SAMPLE if live.course else COURSE_WAITS)
    if not sees_parity(live.learner.senses):
        return ""
    if board.width % 2 or board.height % 2:
        return _(ODD_SIDE)
    return _(ROCKS) if board.floor < board.width * board.height else ""


def tips_for(live: LiveGame) -> list[Tip]:
    """In the order in which to read them. There is always one."""
    learner, preset = live.learner, live.learner.preset
    if learner.bot:
        return [Tip(_(BOT))]
    if live.by_player:
        return [Tip(_(STEERING))]
    if live.is_champion:
        return [Tip(_(HABITS), 20), Tip(_(CHAMPION))] if preset.course else [Tip(_(CHAMPION))]
    senses = _(SENSES).format(summary=_(preset.summary))
    tips = [] if live.open_table is live.tables.first else [Tip(senses, 5)]
    if not live.clock.turbo:
        tips.append(Tip(_(NUMBERS)))
    if live.open_table.learning and learner.table.moves < TRAINED * learner.settings.half_life:
        return [*tips, Tip(_(SLOW_DOWN if live.clock.turbo else TURBO))]
    if live.clock.turbo and live.open_table.learning:
        return [Tip(_(SLOW_DOWN))]
    if limit := LIMITS.get(preset.name):
        tips.append(Tip(_(limit)))
    for key, (before, following) in enumerate(pairwise(PRESETS.values()), start=2):
        if before is preset:
            facts = {"key": key, "senses": following.name, "summary": _(following.summary)}
            tips.append(Tip(_(NEXT_SENSES).format(**facts)))
    return tips or [Tip(_(NUMBERS))]


class TipStrip:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.shows_tips = live, read_choices().tips
        self._read: set[Tip] = set()
        self._tip: Tip | None = None
        self._seconds = self._seconds_compiling = 0.0

    def update(self, seconds: float) -> None:
        live = self.live
        plays_on = not (live.open_table.learning or live.waits_for_compiler)
        is_held_up = plays_on and live.run.is_compiling
        self._seconds_compiling = self._seconds_compiling + seconds if is_held_up else 0.0
        tip, *later = self._tips()
        if self._warning() or tip != self._tip:
            self._tip, self._seconds = tip, 0.0
        self._seconds += seconds
        if later and self._seconds > tip.lasts:
            self._skip()

    def draw(self, canvas: Canvas, room: FRect, has_room_for_tips: bool) -> None:
        """Takes its strip off the bottom of the room."""
        warning = self._warning()
        if not warning and not (self.shows_tips and has_room_for_tips):
            return
        text = warning or self._tips()[0].text
        width = room.width - 20 - (0 if warning else CLOSE_SIZE + 6)
        height = canvas.size_of_paragraph(text, width)[1]
        strip = cut_bottom(room, max(HEIGHT, height + 10), gap=6)
        canvas.box(strip, theme.PANEL if warning else theme.ACCENT_DEEP)
        canvas.paragraph(
            text, FRect(strip.left + 10, strip.centery - height / 2, width, height + 2)
        )
        if not warning:
            canvas.on_click(strip, self._skip)
            close = FRect(0, 0, CLOSE_SIZE, CLOSE_SIZE).move_to(midright=strip.move(-8, 0).midright)
            button(canvas, close, "×", self.toggle)

    def _warning(self) -> str:
        """A table that has learned may fill the board, but can only speed up once compiled."""
        if self._seconds_compiling > USUAL_LOADING_SECONDS:
            return _(COMPILING).format(seconds=int(self._seconds_compiling))
        return caveat(self.live)

    def _tips(self) -> list[Tip]:
        """Those that are still to be read. The last one stays."""
        *tips, last = tips_for(self.live)
        return [tip for tip in tips if tip not in self._read] + [last]

    def _skip(self) -> None:
        self._read.add(self._tips()[0])

    def toggle(self) -> None:
        self.shows_tips = not self.shows_tips
        remember(tips=self.shows_tips)
