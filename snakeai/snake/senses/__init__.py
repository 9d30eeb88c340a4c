"""The levels of senses. To add one, write a file like danger.py and list it here."""

from snakeai.errors import SnakeError
from snakeai.snake.senses import classic, danger, foresight, lanes
from snakeai.snake.senses.base import Senses

LEVELS = [
    classic.SENSES,
    danger.SENSES,
    lanes.SENSES,
    foresight.SENSES,
]
BY_NAME = {senses.name: senses for senses in LEVELS}


def senses_named(name: str) -> Senses:
    if name not in BY_NAME:
        raise SnakeError(f"there are no senses called {name!r:.40}. Use {', '.join(BY_NAME)}")
    return BY_NAME[name]
