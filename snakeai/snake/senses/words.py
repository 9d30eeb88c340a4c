"""What a table's senses tell it, in short sentences. A screen shows that much, and no more."""

from collections.abc import Mapping

from snakeai.language import N_, _
from snakeai.learning.table import STRANGER
from snakeai.moves import NAMES
from snakeai.readable import as_prose, move_name, moves_in_words
from snakeai.snake.senses.base import Senses

DIAGONALS = (N_("up-right"), N_("down-right"), N_("down-left"), N_("up-left"))
WAYS = {
    "food": N_("Food is {way}."),
    "tail": N_("Its tail is {way}."),
    "corners": N_("The corner {way} is taken."),
}
TURN = {
    "none": N_("It has not turned lately."),
    "left": N_("It last turned to its left."),
    "right": N_("It last turned to its right."),
}
HUNGER = {"no": N_("Not hungry."), "yes": N_("Hungry.")}
BY_VALUE = {"turn": TURN, "hunger": HUNGER}
PLACE = {
    ("even", "even"): N_("Even column, even row."),
    ("even", "odd"): N_("Even column, odd row."),
    ("odd", "even"): N_("Odd column, even row."),
    ("odd", "odd"): N_("Odd column, odd row."),
}
SETS = {  # the sentence for some moves, and for none
    "danger": (N_("Danger {moves}."), N_("No danger.")),
    "room": (N_("Most room: {moves}."), N_("No room is left.")),
    "escape": (N_("Ways to its tail: {moves}."), N_("No way leads to its tail.")),
    "path": (N_("Shortest way to the food: {moves}."), N_("No way leads to the food.")),
    "streets": (N_("Open streets: {moves}."), N_("No street is open.")),
    "safest": (N_("Safest: {moves}."), N_("Every move kills.")),
}
TRADES = {
    None: N_("Quickest to this food and the next: {this}."),
    "low": N_("Quickest to this food: {this}. A small detour {next} helps with the next."),
    "middling": N_("Quickest to this food: {this}. A fair detour {next} helps with the next."),
    "high": N_("Quickest to this food: {this}. A long detour {next} helps with the next."),
}
TOLD_WITH_ANOTHER = ("row", "next", "price")


def state_in_words(senses: Senses, state: int) -> str:
    if state == STRANGER:
        return _("A state that is not in the table.")
    return describe(senses.facts(state)) or senses.states[state]


def describe(facts: Mapping[str, str]) -> str:
    return as_prose(_sentence(key, facts) for key in facts if key not in TOLD_WITH_ANOTHER)


def _sentence(key: str, facts: Mapping[str, str]) -> str:
    value = facts[key]
    if key == "corners" and value not in DIAGONALS:
        is_free = value == "none"
        return _("Both corners ahead are free.") if is_free else _("Both corners ahead are taken.")
    if key in WAYS:
        return _(WAYS[key]).format(way=_(value))
    if key in BY_VALUE:
        return _(BY_VALUE[key][value])
    if key == "heading":
        return _("Heading {move}.").format(move=move_name(NAMES.index(value)))
    if key == "column":
        return _(PLACE[value, facts["row"]])
    if key in SETS:
        moves = [NAMES.index(name) for name in value.split("+") if name != "none"]
        return _(SETS[key][not moves]).format(moves=moves_in_words(moves))
    if key == "this":
        ways = {food: move_name(NAMES.index(facts[food])) for food in ("this", "next")}
        return _(TRADES[facts.get("price")]).format(**ways)
    return f"{key.capitalize()}: {value}."
