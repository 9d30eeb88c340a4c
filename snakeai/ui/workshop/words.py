"""Designs and results in words."""

from snakeai import readable
from snakeai.language import N_, _, pgettext
from snakeai.live.workshop.attempts import Attempt
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.ui import theme
from snakeai.ui.theme import Colour

MANY_STATES = 10_000
PRICES = {  # each one's label, and what it means
    "food": (N_("Eating"), N_("It is paid this for each apple that it eats.")),
    "death": (
        N_("Dying"),
        N_("It is paid this for crashing or starving, and more so the longer it has grown."),
    ),
    "move": (N_("Each move"), N_("It is paid this for every move that neither eats nor dies.")),
    "closer": (
        N_("Getting closer"),
        N_("It is paid this for a step toward the food, and the opposite for a step away."),
    ),
}


def block_name(block: str) -> str:
    names = {
        "food": pgettext("block", "Food"),
        "danger": pgettext("block", "Danger"),
        "corners": pgettext("block", "Corners"),
        "tail": pgettext("block", "Tail"),
        "turn": pgettext("block", "Turn"),
        "hunger": pgettext("block", "Hunger"),
        "parity": pgettext("block", "Parity"),
        "room": pgettext("block", "Room"),
        "escape": pgettext("block", "Escape"),
        "path": pgettext("block", "Path"),
    }
    return names.get(block, block.capitalize())


def price_in_words(price: float) -> tuple[str, Colour]:
    colour = theme.GOOD if price > 0 else theme.BAD if price < 0 else theme.MUTED
    return "+" * (price > 0) + readable.plain(price), colour


def design_in_words(design: Design) -> tuple[str, list[str]]:
    """Its senses, and whatever else is not as usual."""
    senses = "+".join(map(block_name, design.blocks)) or _("No senses")
    prices = [
        f"{_(PRICES[name][0])} {price_in_words(price)[0]}"
        for name, price in design.prices.items()
        if price != USUAL_PRICES[name]
    ]
    tuning = [
        value if isinstance(value, str) else f"{name.rstrip('_')} {readable.plain(value)}"
        for name, value in design.tuning.items()
    ]
    return senses, prices + tuning


def verdict(attempt: Attempt, rival: Attempt | None) -> tuple[str, Colour]:
    """Whether its lead over the best before it is more than the luck of the games."""
    if rival is None:
        return _("Its average in {games} games. Now change something!").format(
            games=len(attempt.notes.scores)
        ), theme.MUTED
    lead = attempt.lead_over(rival)
    if lead.low <= 0 <= lead.high:
        pattern, colour = _("Level with attempt {number}: any gap could be luck."), theme.MUTED
    elif attempt.design == rival.design:
        pattern, colour = (
            _("The same design as attempt {number}, yet {gap} apart: training has luck too."),
            theme.MUTED,
        )
    elif lead.mean > 0:
        pattern, colour = (
            _("It beats attempt {number} by {gap}. That is more than luck."),
            theme.GOOD,
        )
    else:
        pattern, colour = (
            _("Attempt {number} beats it by {gap}. That is more than luck."),
            theme.BAD,
        )
    return pattern.format(number=rival.notes.number, gap=f"{abs(lead.mean):.1f}"), colour


def doubt_about(design: Design) -> str:
    """For a hint: what in a design stands in the way of any high score."""
    food, death, move, closer = (design.prices[name] for name in USUAL_PRICES)
    doubts = [
        (death > 0, _("You pay it for dying, so it learns to die.")),
        (move > 0, _("You pay it for each move, so going in circles pays well.")),
        (food < 0, _("You fine it for eating, so it learns to keep away from food.")),
        (food == 0 and closer <= 0, _("Nothing pays it to go to the food.")),
        (closer < 0, _("You pay it for moving away from the food.")),
        (move <= -1, _("Each move costs so much that dying early is cheaper.")),
        (design.states > MANY_STATES, _("It has too many states to practise them all.")),
    ]
    return next((words for applies, words in doubts if applies), "")
