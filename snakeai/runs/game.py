"""A game as users' own code sees it, and one that their own loop can play.

Every public name here is part of the API. Those with an underscore are shared with `api`, and only
kept out of users' sight.
"""

import random
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Record
from snakeai.limits import MAX_SEED, MAX_STATES
from snakeai.moves import NAMES, STEPS, moves_in
from snakeai.runs.arguments import MOVE_NUMBERS, move_number
from snakeai.runs.presets import PRESETS
from snakeai.snake import rewards, rules
from snakeai.snake.board import Board, Point, offset, points, rocks_of
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.rewards import Rewards
from snakeai.snake.senses.base import Reader
from snakeai.snake.world import SnakeWorld

NO_STATE = MAX_STATES  # after a death or a win
ALLOWED_BY_HEADING = [[NAMES[move] for move in moves_in(moves)] for moves in rules.ALL_BUT_REVERSE]


class GameView:
    """A game to look at. Points are (x, y), with x growing to the right and y downward."""

    def __init__(self, board: Board, state: rules.Game) -> None:
        self._board, self._state = board, state
        self._heading, self._ending = state.cell("heading"), state.cell("ending")
        self._salt, self._copied_at, self._copies = 0, (0, 0), 0
        self._rewards, self._rewards_are_chosen = rewards.CLASSIC, False
        self._spares: list[tuple[rules.Game, dict[str, Any]]] = []
        self._bound: tuple[Any, ...] = ()  # calls of the table that last looked at it
        self.width, self.height = board.width, board.height

    @property
    def head(self) -> Point:
        return divmod(self._state.head, self.width)[::-1]

    @property
    def food(self) -> Point:
        return divmod(self._state.food, self.width)[::-1]

    @property
    def to_food(self) -> Point:
        """How far right and down the food lies, the short way round where the edges join."""
        return self._to_food()

    @property
    def body(self) -> list[Point]:
        """The whole snake, head first."""
        return points(self._board, rules.body(self._state))

    @property
    def rocks(self) -> list[Point]:
        return rocks_of(self._board)

    @property
    def heading(self) -> str:
        return NAMES[self._heading[0]]

    @property
    def allowed_moves(self) -> list[str]:
        """Every move but the reverse."""
        return ALLOWED_BY_HEADING[self._heading[0]].copy()

    @property
    def length(self) -> int:
        return self._state.length

    @property
    def score(self) -> int:
        return rules.score(self._state)

    @property
    def moves(self) -> int:
        return self._state.moves

    @property
    def ate(self) -> bool:
        """Whether the last move ate a food."""
        return self._state.ate

    @property
    def died(self) -> bool:
        """Whether the last move hit a wall, a rock or the body. Starving is not a death."""
        return rules.died(self._state)

    @property
    def ending(self) -> str | None:
        """One of "won", "wall", "body" or "starved", and None until then."""
        return None if self._state.ending == rules.PLAYING else rules.ENDINGS[self._state.ending]

    @property
    def over(self) -> bool:
        return self._ending[0] != rules.PLAYING

    def kills(self, move: str) -> bool:
        """Whether a wall, a rock or the body is in the way of that move."""
        try:
            return self._kills(MOVE_NUMBERS[move])
        except (KeyError, TypeError):
            return self._kills(move_number(move))

    def is_free(self, x: int, y: int) -> bool:
        """Whether that cell is on the board, and holds neither rock nor snake."""
        if self._board.wrap:
            x, y = x % self.width, y % self.height
        return 0 <= x < self.width and 0 <= y < self.height and self._is_free(y * self.width + x)

    def copy(self) -> "PlayableGame":
        """The same position, to try moves in. Its later food falls elsewhere than this game's."""
        twin = self._twin()
        state, moment = twin._state, (self._state.clock, self._state.moves)
        self._copies = self._copies + 1 if moment == self._copied_at else 0
        self._copied_at = moment
        # Its dice come from what anyone can see, so they give nothing away, and a run repeats.
        seed = hash((self._salt, self._copies, moment[1], state.head, state.food)) & MAX_SEED
        twin._salt = state.seed = state.dice.bits = seed
        state.next_number = state.luck.bits = 0
        return twin

    def _twin(self) -> "PlayableGame":
        """An exact copy. To make a state and bind calls to it takes several times as long as the
        rest, so a bot's copies hand theirs on when it drops them."""
        state, calls = self._spares.pop() if self._spares else (rules.Game(), {})
        state.memory.view(np.uint8)[:] = self._state.memory.view(np.uint8)
        kind = type(self) if isinstance(self, PlayableGame) else PlayableGame
        twin = _rebuilt(kind, self._board, state, self._rewards, self._rewards_are_chosen)
        if calls.get("_rewards") is not self._rewards or self._rewards.needs:
            calls.update(_rewards=self._rewards, _push=None)
        vars(twin).update(calls, _spares=self._spares, _is_twin=True)
        return twin

    def _offer(self, paid_by: Rewards) -> None:
        """Only a game that can be played has any use for rewards."""

    def __reduce__(self) -> tuple[Any, ...]:
        """To a bot, pickle and the `copy` module reveal no more than `copy` does."""
        return self.copy().__reduce__()

    def __copy__(self) -> "PlayableGame":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "PlayableGame":
        return self.__copy__()

    def __str__(self) -> str:
        marks = dict.fromkeys(self.rocks, "#") | {self.food: "*"}
        marks |= dict.fromkeys(self.body, "o") | {self.head: "^v<>"[self._state.heading]}
        rows = ([marks.get((x, y), ".") for x in range(self.width)] for y in range(self.height))
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        size, ending = f"{self.width}x{self.height}", self.ending or f"heading {self.heading}"
        return f"<Game on {size}: score {self.score} after {self.moves} moves, {ending}>"

    # These do so little that crossing from Python is most of their cost. So they keep the GIL.

    @cached_property
    def _to_food(self) -> Callable[[], Point]:
        return native(_to_food, self._board, self._state, keep_gil=True)

    @cached_property
    def _kills(self) -> Callable[[int], bool]:
        return native(rules.kills, self._board, self._state, keep_gil=True)

    @cached_property
    def _is_free(self) -> Callable[[int], bool]:
        return native(rules.is_free, self._board, self._state, keep_gil=True)


class PlayableGame(GameView):
    __slots__ = ("over",)  # a loop reads it at every move, and this is quicker than a property
    over: bool
    _is_twin = False

    def __init__(self, board: Board, state: rules.Game, paid_by: Rewards | None = None) -> None:
        super().__init__(board, state)
        if state.ending == rules.NOT_DEALT:
            rules.deal(board, state)
        self.over = state.ending != rules.PLAYING
        if paid_by:
            self._rewards, self._rewards_are_chosen = paid_by, True
        self._push: Callable[[int], float] | None = None

    def reset(self) -> None:
        """Start the seed's next game."""
        (self._push or self._bind_push())(RESET)
        self.over = False

    def move(self, move: str) -> float:
        """Make a move, and get its reward. The reverse just goes straight on."""
        if self.over:
            raise SnakeError("the game is over. Call reset() to start the next")
        try:
            number = MOVE_NUMBERS[move]
        except (KeyError, TypeError):
            number = move_number(move)
        reward = (self._push or self._bind_push())(number)
        if self._ending[0]:
            self.over = True
        return reward

    def _offer(self, paid_by: Rewards) -> None:
        """Pay these from now on, unless the game was given rewards of its own."""
        if not self._rewards_are_chosen and paid_by is not self._rewards:
            self._rewards, self._push = paid_by, None

    def _bind_push(self) -> Callable[[int], float]:
        board, state, needs = self._board, self._state, self._rewards.needs
        reader = needs.new_reader(board, state, False) if needs else _NO_SENSES
        if needs:
            native(sense, reader, board, state, keep_gil=True)()
        world = SnakeWorld(board, state, reader, self._rewards.new_judge(board, state), *_UNREAD)
        self._push = native(_push, world, keep_gil=True)
        return self._push

    def __reduce__(self) -> tuple[Any, ...]:
        paid_by = self._rewards.name if self._rewards.name in PRESETS else self._rewards
        records = _Packed(self._board), _Packed(self._state)
        return _rebuilt, (type(self), *records, paid_by, self._rewards_are_chosen)

    def __copy__(self) -> "PlayableGame":
        return self._twin()

    def __del__(self) -> None:
        if self._is_twin and len(self._spares) < MAX_SPARES:
            calls = {name: part for name, part in vars(self).items() if name in HANDED_ON}
            self._spares.append((self._state, calls))


MAX_SPARES = 64
HANDED_ON = {"_to_food", "_kills", "_is_free", "_push", "_rewards"}
RESET = -1  # in place of a move, so that there is one function to compile
_NO_SENSES = Reader(state_count=1)
_UNREAD = Logbook(), Tally()  # nobody reads a hand-played game's, so all share one


def _rebuilt(
    kind: type[PlayableGame],
    board: Board,
    state: rules.Game,
    paid_by: Rewards | str,
    is_chosen: bool,
) -> PlayableGame:
    paid_by = PRESETS[paid_by].rewards if isinstance(paid_by, str) else paid_by
    game = kind.__new__(kind)
    PlayableGame.__init__(game, board, state, paid_by)
    game._rewards_are_chosen = is_chosen
    return game


class _Packed:
    """Unpickles as its record, which has room for the largest board and so is mostly zeros."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (type(self.record), zlib.compress(self.record.memory.tobytes(), 1))


def _unpacked(kind: type[Record], packed: bytes) -> Record:
    return kind.over(np.frombuffer(bytearray(zlib.decompress(packed)), kind.dtype))


@compiled
def _to_food(board: Board, game: rules.Game) -> Point:
    return offset(board, game.head, game.food)


@compiled
def sense(reader: Reader, board: Board, game: rules.Game) -> int:
    return reader.look(board, game) if rules.has_future(game) else NO_STATE


@compiled
def _push(world: SnakeWorld, move: int) -> float:
    if move == RESET:
        world.reset()
        return 0.0
    return world.step(rules.unless_reverse(world.game, move))[0]


def sample_positions(board: Board, count: int = 300) -> Iterator[GameView]:
    """Always the same positions, from a snake that mostly heads for the food."""
    game, chance = PlayableGame(board, rules.undealt_game(seed=0)), random.Random(0)
    for _ in range(count):
        if game.over:
            game.reset()
        yield game
        right, down = game.to_food
        gains = {name: dx * right + dy * down for name, (dx, dy) in zip(NAMES, STEPS, strict=True)}
        safe = [move for move in game.allowed_moves if not game.kills(move)]
        game.move(chance.choice([*safe, *[move for move in safe if gains[move] > 0] * 4] or NAMES))
