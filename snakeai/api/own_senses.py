"""A student's own senses: a plain Python function, which the compiled loop calls back."""

import warnings
import weakref
from collections.abc import Callable
from dataclasses import dataclass, field

import numba

from snakeai.api.game import GameView
from snakeai.errors import SnakeError
from snakeai.jit.compiler import compiled
from snakeai.jit.record import Record
from snakeai.learning.settings import Settings
from snakeai.learning.table import MAX_STATES
from snakeai.snake.board import Board
from snakeai.snake.rules import Game
from snakeai.snake.senses import classic
from snakeai.snake.senses.base import Senses

NAME = "custom"
SensesFunction = Callable[[GameView], object]

# The loop needs Python only for the callback. numba warns that it then holds the GIL, as it must.
warnings.filterwarnings("ignore", "Code running in object mode", numba.NumbaWarning)


class Ticket(Record):
    """Compiled code cannot hold a Python function, so it holds a number that finds one."""

    number: int


_callbacks: dict[int, Callable[[], int]] = {}


def _call_back(number: int) -> int:
    return _callbacks[number]()


@compiled
def read(board: Board, game: Game, notes: Ticket) -> int:
    number = notes.number
    with numba.objmode(state="int64"):
        state = _call_back(number)
    return state  # noqa: RET504 (numba cannot return from inside the block)


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnSenses(Senses):
    """Its states are not known in advance: each gets the next free row when it is first met."""

    function: SensesFunction
    states: list[str] = field(default_factory=list)

    def state_for(self, name: str) -> int:
        numbers = self.state_numbers
        if name not in numbers:
            if len(numbers) == MAX_STATES:
                raise SnakeError(
                    f"these senses give more than {MAX_STATES:,} states. Make them tell less apart"
                )
            numbers[name] = len(self.states)
            self.states.append(name)
        return numbers[name]

    def sense(self, view: GameView) -> int:
        sensed = self.function(view)
        if sensed is None:
            raise SnakeError("the senses function gave None. Make it return the state")
        if isinstance(sensed, dict):
            return self.state_for(" ".join([f"{key}={value}" for key, value in sensed.items()]))
        return self.state_for(str(sensed))

    def new_notes(self, board: Board, game: Game) -> Record:
        ticket, view = Ticket(), GameView(board, game)
        ticket.number = id(ticket)
        _callbacks[ticket.number] = lambda: self.sense(view)
        weakref.finalize(ticket, _callbacks.pop, ticket.number)
        return ticket

    def in_words(self, state: int) -> str:
        return self.states[state]


def own_senses(function: SensesFunction) -> OwnSenses:
    return OwnSenses(
        name=NAME,
        summary=f"your own {getattr(function, '__name__', 'function')}",
        function=function,
        read=read,
        notes=Ticket,
        judge=classic.judge,
        rewards=classic.REWARDS,
        describe=str,
        settings=Settings(
            0.15, 0.9, 0.05, final_alpha=0.002, final_epsilon=0.005, half_life=40_000
        ),
        training_moves=400_000,
    )
