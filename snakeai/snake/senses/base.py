"""What senses are made of: blocks that each sense one thing, and a reader that joins them.

A state is a number with one digit for each block. Its name has the blocks' readings in the same
order, as in "food=up-left heading=up danger=right".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from snakeai.errors import SnakeError
from snakeai.jit.record import Index, Record, is_record
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame

CUSTOM = "custom"  # the name of senses or rewards that are a user's function


class Block(Record):
    """One thing that a snake can sense. Any further fields are its scratch paper."""

    summary: ClassVar[str]
    readings: ClassVar[Sequence[str]]  # all that it can say, such as "hunger=no" and "hunger=yes"

    place_value: int  # of its digit in a mix's state, or 0 while it is not in use

    def read(self, board: Board, game: SnakeGame) -> int:
        """Which of its readings is true now."""
        return 0

    @classmethod
    def words(cls, heading: int) -> Sequence[str]:
        """Its readings, as they are written for a snake with that heading."""
        return cls.readings

    @classmethod
    def turned(cls) -> Sequence[int]:
        """What each reading becomes when the board is turned clockwise, with the snake on it.
        Most are from the snake's own point of view, and stay as they are."""
        return range(len(cls.readings))

    @classmethod
    def choices(cls) -> int:
        """How many of its readings can occur with one heading."""
        return len(cls.readings)


class Reader(Record):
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


class BlockReader(Reader):
    """Its further fields are blocks, from the highest digit of the state to the lowest."""

    blocks: ClassVar[dict[str, type[Block]]]
    uses_all: ClassVar[bool] = True  # so that the place values are constants, which is quicker

    def __init_subclass__(cls) -> None:
        """Machine code cannot loop over blocks of different classes, so this writes the sum out."""
        super().__init_subclass__()
        cls.blocks = {name: kind for name, kind in cls.kinds.items() if is_record(kind)}
        lines = ["def read(self, board, game):", "state = 0"]
        for name, block in cls.blocks.items():
            digit, count = f"self.{name}.read(board, game)", len(block.readings)
            if cls.uses_all:
                lines.append(f"state = state * {count} + {digit}")
            else:
                fault = f"the block {name} must give a whole number from 0 to {count - 1}"
                lines += [
                    f"if self.{name}.place_value:",
                    f"    {name}_digit = {digit}",
                    f"    if not 0 <= {name}_digit == int({name}_digit) < {count}:",
                    f"        raise SnakeError({fault!r})",
                    f"    state += self.{name}.place_value * {name}_digit",
                ]
        written: dict[str, Any] = {"__name__": __name__, "SnakeError": SnakeError}
        exec("\n    ".join([*lines, "return state"]), written)
        cls.read = written["read"]  # type: ignore[method-assign]


@dataclass(frozen=True, eq=False)
class Senses:
    name: str
    states: Sequence[str]  # each state's name
    reader: type[Reader]

    @cached_property
    def state_numbers(self) -> dict[str, int]:
        return {name: state for state, name in enumerate(self.states)}

    def facts(self, state: int) -> dict[str, str]:
        return facts(self.states[state])

    def new_reader(self, board: Board, game: SnakeGame, learning: bool) -> Reader:
        return self.reader(state_count=len(self.states))


def facts(state_name: str) -> dict[str, str]:
    return {key: value for key, _, value in (part.partition("=") for part in state_name.split())}


def sees_danger(senses: Senses) -> bool:
    return "danger" in senses.facts(0) or sees_ahead(senses)


def sees_streets(senses: Senses) -> bool:
    return "streets" in senses.facts(0) or sees_ahead(senses)


def sees_parity(senses: Senses) -> bool:
    return "column" in senses.facts(0)


def sees_ahead(senses: Senses) -> bool:
    """Whether they search for the safest moves."""
    return "safest" in senses.facts(0)


SEARCHING = frozenset(["safest", "room", "escape", "path"])


def searches(senses: Senses) -> bool:
    """Whether they look over the whole board at each move, which is slow as plain Python."""
    return not senses.facts(0).keys().isdisjoint(SEARCHING)
