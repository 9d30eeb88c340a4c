"""Games for users' own code: one to look at and copy, and one to play."""

import random
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.jit.record import Record
from snakeai.limits import MAX_SEED
from snakeai.moves import NAMES, STEPS
from snakeai.snake import rewards, rules
from snakeai.snake.board import Board
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.presets import PRESETS
from snakeai.snake.rewards import Rewards
from snakeai.snake.senses.base import Reader
from snakeai.snake.world import SnakeWorld
from snakeai.usercode.arguments import MOVE_NUMBERS, move_number
from snakeai.usercode.by_hand import RESET, push, sense
from snakeai.usercode.position import Position

MAX_SPARES = 64
HANDED_ON = {"_to_food", "_kills", "_is_free", "_push", "_rewards"}
_NO_SENSES = Reader(state_count=1)
_UNREAD = Logbook(), Tally()  # nobody reads a hand-played game's, so all share one


class GameView(Position):
    """A game to look at. Only its copies can be played."""

    def __init__(self, board: Board, game: rules.SnakeGame) -> None:
        super().__init__(board, game)
        self._salt, self._copied_at, self._copies = 0, (0, 0), 0
        self._rewards, self._rewards_are_chosen = rewards.CLASSIC, False
        self._spares: list[tuple[rules.SnakeGame, dict[str, Any]]] = []
        self._bound: tuple[Any, ...] = ()  # calls of the table that last looked at it

    def copy(self) -> "PlayableGame":
        """The same position, to try moves in. Its later food falls elsewhere than this game's."""
        twin = self._twin()
        game, moment = twin._game, (self._game.clock, self._game.moves)
        self._copies = self._copies + 1 if moment == self._copied_at else 0
        self._copied_at = moment
        # Its dice come from what anyone can see, so they give nothing away, and a run repeats.
        seed = hash((self._salt, self._copies, moment[1], game.head, game.food)) & MAX_SEED
        twin._salt = game.seed = game.dice.bits = seed
        game.next_number = game.policy_dice.bits = 0
        return twin

    def _twin(self) -> "PlayableGame":
        """An exact copy. To make a record and bind calls to it takes several times as long as the
        rest, so a bot's copies hand theirs on when it drops them."""
        game, calls = self._spares.pop() if self._spares else (rules.SnakeGame(), {})
        game.memory.view(np.uint8)[:] = self._game.memory.view(np.uint8)
        kind = type(self) if isinstance(self, PlayableGame) else PlayableGame
        twin = _rebuilt(kind, self._board, game, self._rewards, self._rewards_are_chosen)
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


class PlayableGame(GameView):
    __slots__ = ("over",)  # a loop reads it at every move, and this is quicker than a property
    over: bool
    _is_twin = False

    def __init__(self, board: Board, game: rules.SnakeGame, paid_by: Rewards | None = None) -> None:
        super().__init__(board, game)
        if game.ending == rules.NOT_DEALT:
            rules.deal(board, game)
        self.over = game.ending != rules.PLAYING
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
        board, game, needs = self._board, self._game, self._rewards.needs
        reader = needs.new_reader(board, game, False) if needs else _NO_SENSES
        if needs:
            native(sense, reader, board, game, keep_gil=True)()
        world = SnakeWorld(board, game, reader, self._rewards.new_judge(board, game), *_UNREAD)
        self._push = native(push, world, keep_gil=True)
        return self._push

    def __reduce__(self) -> tuple[Any, ...]:
        paid_by = self._rewards.name if self._rewards.name in PRESETS else self._rewards
        records = _Packed(self._board), _Packed(self._game)
        return _rebuilt, (type(self), *records, paid_by, self._rewards_are_chosen)

    def __copy__(self) -> "PlayableGame":
        return self._twin()

    def __del__(self) -> None:
        if self._is_twin and len(self._spares) < MAX_SPARES:
            calls = {name: part for name, part in vars(self).items() if name in HANDED_ON}
            self._spares.append((self._game, calls))


def _rebuilt(
    kind: type[PlayableGame],
    board: Board,
    game: rules.SnakeGame,
    paid_by: Rewards | str,
    is_chosen: bool,
) -> PlayableGame:
    paid_by = PRESETS[paid_by].rewards if isinstance(paid_by, str) else paid_by
    playable = kind.__new__(kind)
    PlayableGame.__init__(playable, board, game, paid_by)
    playable._rewards_are_chosen = is_chosen
    return playable


class _Packed:
    """Unpickles as its record, which has room for the largest board and so is mostly zeros."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (type(self.record), zlib.compress(self.record.memory.tobytes(), 1))


def _unpacked(kind: type[Record], packed: bytes) -> Record:
    return kind.over(np.frombuffer(bytearray(zlib.decompress(packed)), kind.dtype))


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
