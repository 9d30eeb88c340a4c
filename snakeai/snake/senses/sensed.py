"""What a table's senses tell it. A screen shows that much, and no more."""

from snakeai.language import _
from snakeai.learning.table import STRANGER
from snakeai.snake.senses.base import Senses
from snakeai.snake.senses.words import describe


def state_in_words(senses: Senses, state: int) -> str:
    if state == STRANGER:
        return _("A state that is not in the table.")
    return describe(senses.facts(state)) or senses.states[state]


def sees_danger(senses: Senses) -> bool:
    return "danger" in senses.facts(0) or sees_ahead(senses)


def sees_streets(senses: Senses) -> bool:
    return "streets" in senses.facts(0) or sees_ahead(senses)


def sees_parity(senses: Senses) -> bool:
    return "column" in senses.facts(0)


def sees_ahead(senses: Senses) -> bool:
    """Whether they search for the safest moves."""
    return "safest" in senses.facts(0)
