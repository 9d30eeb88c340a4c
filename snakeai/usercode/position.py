"""What users' own code may read of a game.

Every public name here is part of the API. Those with an underscore are shared with `api`, and only
kept out of users' sight.
"""

from collections.abc import Callable
from functools import cached_property

from snakeai.jit.compiler import compiled, native
from snakeai.moves import NAMES, moves_in
from snakeai.snake import rules
from snakeai.snake.board import Board, Point, offset, points, rocks_of
from snakeai.usercode.arguments import MOVE_NUMBERS, move_number

ALLOWED_BY_HEADING = [[NAMES[move] for move in moves_in(moves)] for moves in rules.ALL_BUT_REVERSE]


class Position:
    """Points are (x, y), with x growing to the right and y downward."""

    def __init__(self, board: Board, game: rules.SnakeGame) -> None:
        self._board, self._game = board, game
        self._heading, self._ending = game.cell("heading"), game.cell("ending")
        self.width, self.height = board.width, board.height

    @property
    def head(self) -> Point:
        return divmod(self._game.head, self.width)[::-1]

    @property
    def food(self) -> Point:
        return divmod(self._game.food, self.width)[::-1]

    @property
    def to_food(self) -> Point:
        """How far right and down the food lies, the short way round where the edges join."""
        return self._to_food()

    @property
    def body(self) -> list[Point]:
        """The whole snake, head first."""
        return points(self._board, rules.body(self._game))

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
        try:
            return self._kills(MOVE_NUMBERS[move])
        except (KeyError, TypeError):
            return self._kills(move_number(move))

    def is_free(self, x: int, y: int) -> bool:
        """Whether that cell is on the board, and holds neither rock nor snake."""
        if self._board.wrap:
            x, y = x % self.width, y % self.height
        return 0 <= x < self.width and 0 <= y < self.height and self._is_free(y * self.width + x)

    def __str__(self) -> str:
        marks = dict.fromkeys(self.rocks, "#") | {self.food: "*"}
        marks |= dict.fromkeys(self.body, "o") | {self.head: "^v<>"[self._game.heading]}
        rows = ([marks.get((x, y), ".") for x in range(self.width)] for y in range(self.height))
        return "\n".join(map("".join, rows))

    def __repr__(self) -> str:
        size, ending = f"{self.width}x{self.height}", self.ending or f"heading {self.heading}"
        return f"<Game on {size}: score {self.score} after {self.moves} moves, {ending}>"

    # These do so little that crossing from Python is most of their cost. So they keep the GIL.

    @cached_property
    def _to_food(self) -> Callable[[], Point]:
        return native(_to_food, self._board, self._game, keep_gil=True)

    @cached_property
    def _kills(self) -> Callable[[int], bool]:
        return native(rules.kills, self._board, self._game, keep_gil=True)

    @cached_property
    def _is_free(self) -> Callable[[int], bool]:
        return native(rules.is_free, self._board, self._game, keep_gil=True)


@compiled
def _to_food(board: Board, game: rules.SnakeGame) -> Point:
    return offset(board, game.head, game.food)
