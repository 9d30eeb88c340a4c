"""What senses are made of: a list of states, and a reader that says which one a game is in."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from snakeai.errors import SnakeError
from snakeai.jit.record import Index, Ints, Record
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame

CUSTOM = "custom"  # the name of senses or rewards that are a user's function


class Reader(Record):
    """Any further fields are its scratch paper."""

    state: Index  # the last that it read
    state_count: int

    def read(self, board: Board, game: SnakeGame) -> int:
        """The number of the game's state. With no senses at all, there is just the one."""
        return 0

    def look(self, board: Board, game: SnakeGame) -> int:
        """Read the game, and remember its state."""
        state = self.read(board, game)
        if not 0 <= state < self.state_count:
            raise SnakeError("the senses gave a state number that is not in their list of states")
        self.state = state
        return self.state


@dataclass(frozen=True, eq=False)
class Senses:
    name: str
    states: Sequence[str]  # each state's name, such as "food=up heading=left"
    reader: type[Reader]

    @cached_property
    def state_numbers(self) -> dict[str, int]:
        return {name: state for state, name in enumerate(self.states)}

    def facts(self, state: int) -> dict[str, str]:
        return facts(self.states[state])

    def new_reader(self, board: Board, game: SnakeGame, learning: bool) -> Reader:
        return self.reader(state_count=len(self.states))

    def twins(self) -> Ints | None:
        """For each state and move, the three other places in the table that share its value."""
        return None


def combine(states: Iterable[str], **features: Sequence[str]) -> list[str]:
    """Split each state by further features. The number of a new state is, for each feature in
    turn, `state * len(values) + value`."""
    choices = ([f"{key}={value}" for value in values] for key, values in features.items())
    return [" ".join(parts).strip() for parts in itertools.product(states, *choices)]


def facts(state_name: str) -> dict[str, str]:
    return {key: value for key, _, value in (part.partition("=") for part in state_name.split())}
