"""The line under the board. Tips lead a newcomer on, one at a time, and can be put away."""

from typing import NamedTuple

from pygame import FRect

from snakeai.language import N_, _
from snakeai.runs.live.game import LiveGame
from snakeai.runs.live.moment import senses_any
from snakeai.runs.presets import PRESETS
from snakeai.storage.best_scores import PLAYER
from snakeai.storage.choices import read_choices, remember
from snakeai.ui import theme
from snakeai.ui.canvas import Canvas
from snakeai.ui.keys import Binding, Key
from snakeai.ui.widgets import button, cut_bottom, cut_right

HEIGHT = 52
READING_SECONDS = 9
TRAINED = 10  # half-lives of its schedule, after which a table has little more to learn

NUMBERS = N_(
    "Each number beside the head is what the table expects from that move. "
    "The snake mostly takes the highest."
)
SENSES = N_("These senses: {summary}.")
TURBO = N_("Learning takes thousands of games. Press T for turbo, and watch the chart.")
COMPILING = N_("The first run compiles the learning loop. Turbo begins as soon as that is done.")
LIMITS = {
    "classic": N_(
        "It still dies, and always will: it senses only the food, so it cannot see a wall or "
        "its own body."
    ),
    "danger": N_("It still dies: it sees only one cell ahead, so it walks into its own coils."),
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
ODD_SIDE = N_("It will not fill this board: the lanes that it learns need two even sides.")
ROCKS = N_(
    "Do not count on it to fill this board: it practises with no rocks, and among them it often "
    "circles until it starves."
)
COURSE_WAITS = N_("Its course waits while you steer, and it learns nothing from you. Tab goes on.")


class Tip(NamedTuple):
    text: str
    lasts: float = READING_SECONDS  # it is then followed by the next, if there is one


class Captions:
    def __init__(self, live: LiveGame) -> None:
        self.live, self.shows_tips = live, read_choices().tips
        self._read: set[str] = set()
        self._tip, self._seconds = "", 0.0

    def binding(self) -> Binding:
        return Binding([Key("X", self._toggle)], _("Hide or show the tips"))

    def update(self, seconds: float) -> None:
        tip, *later = self._tips()
        if self._fact() or tip.text != self._tip:
            self._tip, self._seconds = tip.text, 0.0
        self._seconds += seconds
        if later and self._seconds > tip.lasts:
            self._skip()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Takes its strip off the bottom of the room."""
        fact = self._fact()
        if not fact and not self.shows_tips:
            return
        strip = cut_bottom(room, HEIGHT, gap=6)
        canvas.box(strip, theme.PANEL if fact else theme.ACCENT_DEEP)
        inside = strip.inflate(-20, -10)
        if not fact:
            canvas.on_click(strip, self._skip)
            button(canvas, cut_right(inside, 28).inflate(0, -14), "×", self._toggle)
        text = fact or self._tips()[0].text
        if canvas.width_of(text, 16) < inside.width:
            canvas.text(text, inside.midleft, 16)
        else:
            canvas.paragraph(text, inside.move(0, 1), 16)

    def _fact(self) -> str:
        """What the viewer must be told, tips or no tips."""
        live, board = self.live, self.live.board
        if live.slot.is_at_school:
            return _(SAMPLE if live.school else COURSE_WAITS)
        if not senses_any(live.slot.learner.senses, "column"):
            return ""
        if board.width % 2 or board.height % 2:
            return _(ODD_SIDE)
        return _(ROCKS) if board.floor < board.width * board.height else ""

    def _tips(self) -> list[Tip]:
        """Those that are still to be read. The last one stays."""
        *tips, last = self._script()
        return [tip for tip in tips if tip.text not in self._read] + [last]

    def _script(self) -> list[Tip]:
        live, learner = self.live, self.live.slot.learner
        preset = learner.preset
        if learner.bot:
            return [Tip(_(BOT))]
        if live.turbo and live.run.is_compiling:
            return [Tip(_(COMPILING))]
        if live.driver == PLAYER:
            return [Tip(_(STEERING))]
        if live.is_champion:
            return [Tip(_(HABITS), 20)] * bool(preset.course) + [Tip(_(CHAMPION))]
        tips = [Tip(_(NUMBERS))] * (not live.turbo)
        if live.slot is not live.shelf.first:
            tips = [Tip(_(SENSES).format(summary=_(preset.summary)), 5), *tips]
        if live.slot.learning and learner.table.moves < TRAINED * learner.settings.half_life:
            return [*tips, Tip(_(TURBO))]
        if limit := LIMITS.get(preset.name):
            tips.append(Tip(_(limit)))
        order = [*PRESETS.values()]
        if preset in order[:-1]:
            key = order.index(preset) + 2
            facts = {"senses": order[key - 1].name, "summary": _(order[key - 1].summary)}
            tips.append(Tip(_(NEXT_SENSES).format(key=key, **facts)))
        return tips or [Tip(_(NUMBERS))]

    def _skip(self) -> None:
        self._read.add(self._tips()[0].text)

    def _toggle(self) -> None:
        self.shows_tips = not self.shows_tips
        remember(tips=self.shows_tips)
