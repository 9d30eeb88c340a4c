"""A state's facts in short sentences."""

from collections.abc import Mapping

from snakeai.language import N_, _
from snakeai.moves import NAMES
from snakeai.readable import as_prose, move_name, moves_in_words

FOOD = {
    "up": N_("Food is up."),
    "up-right": N_("Food is up-right."),
    "right": N_("Food is right."),
    "down-right": N_("Food is down-right."),
    "down": N_("Food is down."),
    "down-left": N_("Food is down-left."),
    "left": N_("Food is left."),
    "up-left": N_("Food is up-left."),
}
PLACE = {
    ("even", "even"): N_("Even column, even row."),
    ("even", "odd"): N_("Even column, odd row."),
    ("odd", "even"): N_("Odd column, even row."),
    ("odd", "odd"): N_("Odd column, odd row."),
}
SETS = {  # the sentence for some moves, and for none
    "danger": (N_("Danger {moves}."), N_("No danger.")),
    "streets": (N_("Open streets: {moves}."), N_("No street is open.")),
    "safest": (N_("Safest: {moves}."), N_("Every move kills.")),
}
TRADES = {
    None: N_("Going {this} is nearest both this food and the next."),
    "low": N_("Going {this} is nearer this food, {next} the next, at a low price."),
    "middling": N_("Going {this} is nearer this food, {next} the next, at a middling price."),
    "high": N_("Going {this} is nearer this food, {next} the next, at a high price."),
}
TOLD_WITH_ANOTHER = ("row", "next", "price")


def describe(facts: Mapping[str, str]) -> str:
    return as_prose(_sentence(key, facts) for key in facts if key not in TOLD_WITH_ANOTHER)


def _sentence(key: str, facts: Mapping[str, str]) -> str:
    value = facts[key]
    if key == "food":
        return _(FOOD[value])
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
