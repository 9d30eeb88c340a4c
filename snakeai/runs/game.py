"""A game as users' own code sees it, and one that their own loop can play."""

import copy
import random
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from snakeai.errors import SnakeError
from snakeai.jit.compiler import compiled, native
from snakeai.jit.dice import seed_dice
from snakeai.moves import NAMES, STEPS, moves_in
from snakeai.runs.arguments import MOVE_NUMBERS
from snakeai.snake import rewards, rules
from snakeai.snake.board import Board, Point, offset, points, rocks_of
from snakeai.snake.logbook import Logbook, Tally
from snakeai.snake.rewards import Rewards
from snakeai.snake.senses.base import Reader
from snakeai.snake.world import SnakeWorld

ALLOWED_BY_HEADING = [[NAMES[move] for move in moves_in(moves)] for moves in rules.ALL_BUT_REVERSE]


class GameView:
    """A game to look at. Points are (x, y), with x growing to the right and y downward."""

    def __init__(self, board: Board, state: rules.Game) -> None:
        self._board, self._state = board, state
        self._heading = state.cell("heading")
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

    def kills(self, move: str) -> bool:
        """Whether a wall, a rock or the body is in the way of that move."""
        return self._kills(MOVE_NUMBERS[move])

    def is_free(self, x: int, y: int) -> bool:
        """Whether that cell is on the board, and holds neither rock nor snake."""
        if self._board.wrap:
            x, y = x % self.width, y % self.height
        return 0 <= x < self.width and 0 <= y < self.height and self._is_free(y * self.width + x)

    def copy(self) -> "PlayableGame":
        """The same position, to try moves in. Its later food falls elsewhere than this game's."""
        state = copy.copy(self._state)
        self._copies = getattr(self, "_copies", 0) + 1
        state.seed, state.next_number = state.moves, self._copies
        seed_dice(state.dice, state.seed, -self._copies)
        seed_dice(state.luck, state.seed, 0)
        return self._playable(state)

    def _playable(self, state: rules.Game) -> "PlayableGame":
        return PlayableGame(self._board, state, rewards.CLASSIC)

    def __reduce__(self) -> tuple[Any, ...]:
        """`copy.copy`, `copy.deepcopy` and pickle reveal no more than `copy` does."""
        return self.copy().__reduce__()

    def __copy__(self) -> "PlayableGame":
        return self.copy()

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
    def __init__(self, board: Board, state: rules.Game, paid_by: Rewards) -> None:
        super().__init__(board, state)
        self._rewards = paid_by
        reader = paid_by.needs.new_reader(board, state, False) if paid_by.needs else _NO_SENSES
        self._world = SnakeWorld(board, state, reader, paid_by.new_judge(board, state), *_UNREAD)
        self._push = native(_push, self._world, keep_gil=True)
        self.over = self._world.is_over()
        if paid_by.needs and not self.over:
            native(Reader.look, reader, board, state, keep_gil=True)()

    def reset(self) -> None:
        """Start the seed's next game."""
        self._reset()
        self.over = False

    def move(self, move: str) -> float:
        """Make a move, and get its reward. The reverse just goes straight on."""
        if self.over:
            raise SnakeError("the game is over. Call reset() to start the next")
        reward, self.over = self._push(MOVE_NUMBERS[move])
        return reward

    def _playable(self, state: rules.Game) -> "PlayableGame":
        return _rebuilt(type(self), self._board, state, self._rewards)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (type(self), self._board, self._state, self._rewards)

    def __copy__(self) -> "PlayableGame":
        return self._playable(copy.copy(self._state))

    @cached_property
    def _reset(self) -> Callable[[], None]:
        return native(SnakeWorld.reset, self._world, keep_gil=True)


_NO_SENSES = Reader(state_count=1)
_UNREAD = Logbook(), Tally()  # nobody reads a hand-played game's, so all share one


def _rebuilt(kind: type[PlayableGame], *parts: Any) -> PlayableGame:
    game = kind.__new__(kind)
    PlayableGame.__init__(game, *parts)
    return game


@compiled
def _to_food(board: Board, game: rules.Game) -> Point:
    return offset(board, game.head, game.food)


@compiled
def _push(world: SnakeWorld, move: int) -> tuple[float, bool]:
    return world.step(rules.unless_reverse(world.game, move))[0], world.is_over()


def sample_positions(board: Board, count: int = 300) -> Iterator[GameView]:
    """Always the same positions, from a snake that mostly heads for the food."""
    game, chance = (
        PlayableGame(board, rules.undealt_game(seed=0), rewards.CLASSIC),
        random.Random(0),
    )
    for _ in range(count):
        if game.over:
            game.reset()
        yield game
        right, down = game.to_food
        gains = {name: dx * right + dy * down for name, (dx, dy) in zip(NAMES, STEPS, strict=True)}
        safe = [move for move in game.allowed_moves if not game.kills(move)]
        game.move(chance.choice([*safe, *[move for move in safe if gains[move] > 0] * 4] or NAMES))
