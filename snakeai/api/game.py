"""The game as users' own code sees it: a `GameView` to look at, and a `Game` to play as well.

Senses, rewards and bots are handed these, so this file imports nothing from above the rules.
"""

import dataclasses
import functools
import itertools
import operator
import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np

from snakeai.api.bound_game import RESET, BoundGame
from snakeai.arguments import (
    MOVE_NUMBERS,
    FileName,
    Size,
    checked_number,
    move_number,
    place_from,
    seed_from,
)
from snakeai.errors import SnakeError
from snakeai.jit.record import Record
from snakeai.limits import MAX_SEED
from snakeai.moves import NAMES, moves_in
from snakeai.snake import rules
from snakeai.snake.board import START_LENGTH, Board, Point, cell_at, points, rocks_of
from snakeai.snake.levels import make_board
from snakeai.snake.presets import rewards_named
from snakeai.snake.rewards import LEFT_OUT, Rewards
from snakeai.snake.scene import scene_of

AnyRewards = str | Mapping[str, float] | Callable[["GameView"], Any]
ALLOWED_BY_HEADING = [[NAMES[move] for move in moves_in(moves)] for moves in rules.ALL_BUT_REVERSE]
MAX_SPARES = 64

# Some loops make a game for each episode, and a board takes far longer to make than to play on.
_shared_board = functools.lru_cache(8)(make_board)


class GameView:
    """A game to look at. Only its copies can be played.

    Points are (x, y), with x growing to the right and y downward.
    """

    def __init__(self, board: Board, game: rules.SnakeGame) -> None:
        self._look_at(BoundGame(board, game), [])

    def _look_at(self, bound: BoundGame, spares: list[BoundGame]) -> None:
        self._bound, self._game, self._spares = bound, bound.game, spares
        self._heading, self._ending = bound.heading, bound.ending
        self.width, self.height = bound.board.width, bound.board.height
        self._salt, self._copied_at, self._copies = 0, (0, 0), 0

    @property
    def head(self) -> Point:
        return divmod(self._game.head, self.width)[::-1]

    @property
    def food(self) -> Point:
        return divmod(self._game.food, self.width)[::-1]

    @property
    def to_food(self) -> Point:
        """How far right and down the food lies, the short way round where the edges join."""
        return self._bound.to_food()

    @property
    def body(self) -> list[Point]:
        """The whole snake, head first."""
        return points(self._bound.board, rules.body(self._game))

    @property
    def rocks(self) -> list[Point]:
        return rocks_of(self._bound.board)

    @property
    def heading(self) -> str:
        return NAMES[self._heading[0]]

    @property
    def allowed_moves(self) -> list[str]:
        """Every move but the reverse."""
        return ALLOWED_BY_HEADING[self._heading[0]].copy()

    @property
    def length(self) -> int:
        return self._game.length

    @property
    def score(self) -> int:
        return rules.score(self._game)

    @property
    def moves(self) -> int:
        return self._game.moves

    @property
    def ate(self) -> bool:
        """Whether the last move ate a food."""
        return self._game.ate

    @property
    def died(self) -> bool:
        """Whether the last move hit a wall, a rock or the body. Starving is not a death."""
        return rules.died(self._game)

    @property
    def ending(self) -> str | None:
        """One of "won", "wall", "body" or "starved", and None until then."""
        return None if self._game.ending == rules.PLAYING else rules.ENDINGS[self._game.ending]

    @property
    def over(self) -> bool:
        return self._ending[0] != rules.PLAYING

    def kills(self, move: str) -> bool:
        """Whether a wall, a rock or the body is in the way of that move."""
        try:  # it is called several times a move, and this is quicker than `move_number`
            return self._bound.kills(MOVE_NUMBERS[move])
        except (KeyError, TypeError):
            return self._bound.kills(move_number(move))

    def is_free(self, x: int, y: int) -> bool:
        """Whether that cell is on the board, and holds neither rock nor snake."""
        if self._bound.board.wrap:
            x, y = x % self.width, y % self.height
        is_on_board = 0 <= x < self.width and 0 <= y < self.height
        return is_on_board and self._bound.is_free(y * self.width + x)

    # These searches look at the board as it is, with the tail's cell free.

    def room(self, move: str) -> int:
        """How many free cells can be reached from the one that the move enters, itself included.
        0 if the move kills."""
        return self._bound.room(move_number(move))

    def reaches_tail(self, move: str) -> bool:
        """Whether there is a way to the tail that starts with that move."""
        return self._bound.reaches_tail(move_number(move))

    def steps_to_food(self, move: str) -> int | None:
        """The length of the shortest way to the food that starts with that move, if any does."""
        return self._bound.steps_to_food(move_number(move)) or None

    def copy(self) -> "Game":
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

    def _twin(self) -> "Game":
        """An exact copy. It takes over the memory and the machine code of one that was dropped,
        which makes a bot that looks ahead four times as fast."""
        spares = self._spares
        bound = spares.pop() if spares else BoundGame(self._bound.board, rules.SnakeGame())
        bound.copy_from(self._bound)
        twin = _game_of(type(self) if isinstance(self, Game) else Game, bound, spares)
        twin._is_twin = True
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """To a bot, pickle and the `copy` module reveal no more than `copy` does."""
        return self.copy().__reduce__()

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.__copy__()

    def __str__(self) -> str:
        marks = dict.fromkeys(self.rocks, "#") | {self.food: "*"}
        marks |= dict.fromkeys(self.body, "o") | {self.head: "^v<>"[self._game.heading]}
        rows = ([marks.get((x, y), ".") for x in range(self.width)] for y in range(self.height))
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        size, ending = f"{self.width}x{self.height}", self.ending or f"heading {self.heading}"
        return f"<Game on {size}: score {self.score} after {self.moves} moves, {ending}>"

    def _repr_png_(self) -> bytes:
        """A notebook shows it as a picture."""
        from snakeai.ui.board.picture import BoardPicture

        return BoardPicture(self._bound.board).png(scene_of(self._game))


class Game(GameView):
    """A game to play. `board` is one number or (width, height), and `level` is a name or a file.

    `rewards` is what `move` pays: a preset's name, prices such as "food=1,death=-5", or your
    function. Left out, a table that senses the game may set them, and they start as `classic`.

    `snake`, a list of points from head to tail, and `food` set up the first position.
    """

    __slots__ = ("over",)  # a loop reads it at every move, and this is quicker than a property
    over: bool
    _is_twin = False

    def __init__(
        self,
        board: Size = None,
        *,
        wrap: bool = False,
        level: FileName | None = None,
        legend: str | None = None,
        rewards: AnyRewards | None = None,
        seed: int | None = None,
        snake: Iterable[Point] | None = None,
        food: Point | None = None,
    ) -> None:
        make = _shared_board if level is None else make_board  # a level's file may change
        place = make(**place_from(board, bool(wrap), level, legend))
        super().__init__(place, game := rules.undealt_game(seed_from(seed)))
        rules.deal(place, game)
        if snake is not None:
            _lay_snake(place, game, snake)
        if food is not None:
            game.food = _cell_for("the food", place, food)
            if not rules.is_free(place, game, game.food):
                raise SnakeError(f"the food at {self.food} is under the snake. Choose a free cell")
        if rewards is not None:
            self._bound.rewards, self._bound.has_own_rewards = _rewards_from(rewards), True
        self.over = False

    def reset(self) -> None:
        """Start the seed's next game, from the usual place."""
        (self._bound.push or self._bound.bind_push())(RESET)
        self.over = False

    def move(self, move: str) -> float:
        """Make a move, and get its reward. The reverse just goes straight on."""
        if self.over:
            raise SnakeError("the game is over. Call reset() to start the next")
        try:
            number = MOVE_NUMBERS[move]
        except (KeyError, TypeError):
            number = move_number(move)
        bound = self._bound
        reward = (bound.push or bound.bind_push())(number)
        if self._ending[0]:
            self.over = True
        if bound.rewards.function:
            return checked_number("the reward", bound.rewards.function(self))
        return reward

    def __reduce__(self) -> tuple[Any, ...]:
        bound = self._bound
        records = _packed(bound.board), _packed(bound.game)
        rewards = bound.rewards.function or bound.rewards.name
        return _unpickled, (type(self), *records, rewards, bound.has_own_rewards)

    def __copy__(self) -> "Game":
        return self._twin()

    def __del__(self) -> None:
        if self._is_twin and len(self._spares) < MAX_SPARES:
            self._spares.append(self._bound)


def bound_game_of(game: GameView) -> BoundGame:
    """For a table to read. It is no attribute, so that users see only what is theirs."""
    if not isinstance(game, GameView):
        raise SnakeError(f"{game!r:.40} is not a game. Make one with snakeai.Game()")
    return game._bound


def first_game_on(board: Board, seed: int) -> Game:
    rules.deal(board, game := rules.undealt_game(seed))
    return _game_of(Game, BoundGame(board, game), [])


def _game_of(kind: type[Game], bound: BoundGame, spares: list[BoundGame]) -> Game:
    game = kind.__new__(kind)
    game._look_at(bound, spares)
    game.over = bound.ending[0] != rules.PLAYING
    return game


def _rewards_from(rewards: AnyRewards) -> Rewards:
    if callable(rewards):
        return dataclasses.replace(LEFT_OUT, function=rewards)
    return rewards_named(rewards)


def _lay_snake(board: Board, game: rules.SnakeGame, snake: Iterable[Point]) -> None:
    if not isinstance(snake, Iterable) or isinstance(snake, str | set | frozenset):
        raise SnakeError(f"snake is {snake!r:.40}, but it must be a list of (x, y), head first")
    given = itertools.islice(snake, board.floor)
    cells = [_cell_for("the snake", board, point) for point in given]
    if not START_LENGTH <= len(cells) < board.floor:
        most = board.floor - 1
        raise SnakeError(f"the snake must have from {START_LENGTH} to {most} cells on this board")
    body, seen = points(board, cells), {cells[0]}
    for place, (before, cell) in enumerate(itertools.pairwise(cells), start=1):
        if cell in seen:
            raise SnakeError(f"the snake is on {body[place]} twice")
        if cell not in board.neighbour[before].tolist():
            raise SnakeError(f"the snake has a gap: {body[place]} is not beside {body[place - 1]}")
        seen.add(cell)
    game.entered[:] = game.trail[:] = 0
    rules.place_snake(board, game, cells)
    game.last_meal = game.hungry_since = game.clock
    rules.place_food(board, game)


def _cell_for(whose: str, board: Board, point: Any) -> int:
    try:
        x, y = map(operator.index, point)
    except (TypeError, ValueError):
        fault = f"{whose} has {point!r:.40} for a place. Give two whole numbers, (x, y)"
        raise SnakeError(fault) from None
    if not (0 <= x < board.width and 0 <= y < board.height):
        last = board.width - 1, board.height - 1
        raise SnakeError(f"{whose} at {(x, y)!r:.40} is off the board, which is (0, 0) to {last}")
    if board.rock[cell_at(board, (x, y))]:
        raise SnakeError(f"{whose} at {x, y} is on a rock")
    return cell_at(board, (x, y))


def _packed(record: Record) -> bytes:
    """A record has room for the largest board, and so is mostly zeros."""
    return zlib.compress(record.memory.tobytes(), 1)


def _unpickled(
    kind: type[Game], board: bytes, game: bytes, rewards: AnyRewards, has_own_rewards: bool
) -> Game:
    def unpacked(record: Any, packed: bytes) -> Any:
        return record.over(np.frombuffer(bytearray(zlib.decompress(packed)), record.dtype))

    bound = BoundGame(unpacked(Board, board), unpacked(rules.SnakeGame, game))
    bound.rewards, bound.has_own_rewards = _rewards_from(rewards), has_own_rewards
    return _game_of(kind, bound, [])
