"""What a level of senses is made of."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from snakeai.jit.record import Record
from snakeai.learning.settings import Settings
from snakeai.snake.board import Board
from snakeai.snake.rules import Game

Read = Callable[[Board, Game, Any], int]
Judge = Callable[[Board, Game, Any, int], int]


class Reward(NamedTuple):
    value: float
    reason: str


class NoNotes(Record):
    unused: int


@dataclass(frozen=True, eq=False)
class Senses:
    """What the snake can tell apart, and what it is paid for. All of this is designed."""

    name: str
    summary: str
    states: Sequence[str]  # each state's name, such as "food=up heading=left"
    read: Read  # compiled: (board, game, notes) -> state
    judge: Judge  # compiled: (board, game, notes, move about to be made) -> index into `rewards`
    rewards: Sequence[Reward]
    describe: Callable[[Mapping[str, str]], str]  # a state's facts in short sentences
    settings: Settings
    training_moves: int  # how long `snakeai train` runs by default
    shipped: str | None = None  # its file in trained/
    notes: type[Record] = NoNotes  # scratch paper for `read`; `judge` and `paths` may look at it
    # What the window draws on the board:
    sees_danger: bool = False
    sees_streets: bool = False
    paths: Callable[[Board, Game, Any], Mapping[int, list[int]]] | None = None  # cells, by move

    @cached_property
    def state_numbers(self) -> dict[str, int]:
        return {name: state for state, name in enumerate(self.states)}

    def new_notes(self, board: Board, game: Game) -> Record:
        return self.notes()

    def in_words(self, state: int) -> str:
        return self.describe(facts(self.states[state]))


def combine(states: Iterable[str], **features: Sequence[str]) -> list[str]:
    """Split each state by further features. The number of a new state is, for each feature in
    turn, `state * len(values) + value`."""
    choices = ([f"{key}={value}" for value in values] for key, values in features.items())
    return [" ".join(parts).strip() for parts in itertools.product(states, *choices)]


def facts(state_name: str) -> dict[str, str]:
    return {key: value for key, _, value in (part.partition("=") for part in state_name.split())}


def listed(moves: str) -> str:
    """Turn "up+left+right" into "up, left and right"."""
    return " and ".join(moves.replace("+", ", ").rsplit(", ", 1))
