"""What there is to tell the viewer about the table that is playing."""

from itertools import pairwise
from typing import NamedTuple

from snakeai.language import N_, _
from snakeai.live.watch.live_game import LiveGame
from snakeai.snake.presets import PRESETS, Preset
from snakeai.snake.senses.words import sees_parity
from snakeai.storage.best_scores import PLAYER

READING_SECONDS = 9
TRAINED = 10  # half-lives of its schedule, after which a table has little more to learn

NUMBERS = N_(
    "Each number beside the head is what the table expects from that move. "
    "The snake mostly takes the highest."
)
SENSES = N_("These senses: {summary}.")
TURBO = N_("Learning takes thousands of games. Press T for turbo, and watch the chart.")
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
ODD_SIDE = N_("It will not fill this board: the lanes that it learns need two even sides.")
ROCKS = N_(
    "Do not count on it to fill this board: it practises with no rocks, and among them it often "
    "circles until it starves."
)
COURSE_WAITS = N_("Its course waits while you steer, and it learns nothing from you. Tab goes on.")


class Tip(NamedTuple):
    sentence: str
    lasts: float = READING_SECONDS  # it is then followed by the next, if there is one
    about: Preset | None = None
    key: int = 0  # which brings in that preset

    @property
    def text(self) -> str:
        if not (preset := self.about):
            return _(self.sentence)
        return _(self.sentence).format(key=self.key, senses=preset.name, summary=_(preset.summary))


def caveat(live: LiveGame) -> str:
    """What the viewer must be told, tips or no tips."""
    board = live.board
    if live.course and live.waits_for_compiler:
        return ""
    if live.slot.is_on_course:
        return _(SAMPLE if live.course else COURSE_WAITS)
    if not sees_parity(live.slot.learner.senses):
        return ""
    if board.width % 2 or board.height % 2:
        return _(ODD_SIDE)
    return _(ROCKS) if board.floor < board.width * board.height else ""


def tips_for(live: LiveGame) -> list[Tip]:
    """In the order in which to read them. There is always one."""
    learner, preset = live.slot.learner, live.slot.learner.preset
    if learner.bot:
        return [Tip(BOT)]
    if live.driver == PLAYER:
        return [Tip(STEERING)]
    if live.is_champion:
        return [Tip(HABITS, 20), Tip(CHAMPION)] if preset.course else [Tip(CHAMPION)]
    tips = [] if live.slot is live.tables.first else [Tip(SENSES, 5, about=preset)]
    if not live.clock.turbo:
        tips.append(Tip(NUMBERS))
    if live.slot.learning and learner.table.moves < TRAINED * learner.settings.half_life:
        return [*tips, Tip(TURBO)]
    if limit := LIMITS.get(preset.name):
        tips.append(Tip(limit))
    for key, (before, following) in enumerate(pairwise(PRESETS.values()), start=2):
        if before is preset:
            tips.append(Tip(NEXT_SENSES, about=following, key=key))
    return tips or [Tip(NUMBERS)]
