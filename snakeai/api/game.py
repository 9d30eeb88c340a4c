from snakeai.api import calls
from snakeai.api.arguments import MOVE_NUMBERS, FileName, Size, board_from, seed_from
from snakeai.errors import SnakeError
from snakeai.jit.compiler import native
from snakeai.moves import NAMES, moves_in
from snakeai.snake import rules
from snakeai.snake.board import Board, Point, cell_at, points, rocks_of
from snakeai.snake.senses import classic

ALLOWED_BY_HEADING = [[NAMES[move] for move in moves_in(moves)] for moves in rules.ALL_BUT_REVERSE]
REWARD_VALUES = tuple(float(reward.value) for reward in classic.REWARDS)


class GameView:
    """A game to look at. Points are (x, y), with x growing to the right and y downward."""

    def __init__(self, board: Board, state: rules.Game) -> None:
        self._board, self._state = board, state
        self._kills = native(calls.kills, keep_gil=True)
        self._to_food = native(calls.to_food, keep_gil=True)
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
        return self._to_food(self._board.memory, self._state.memory)

    @property
    def body(self) -> list[Point]:
        """The whole snake, head first."""
        return points(self._board, rules.body(self._state))

    @property
    def rocks(self) -> list[Point]:
        return rocks_of(self._board)

    @property
    def heading(self) -> str:
        return NAMES[self._state.heading]

    @property
    def allowed_moves(self) -> list[str]:
        """Every move but the reverse."""
        return list(ALLOWED_BY_HEADING[self._state.heading])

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
    def ending(self) -> str | None:
        """One of "won", "wall", "body" or "starved", and None until then."""
        return None if self._state.ending == rules.PLAYING else rules.ENDINGS[self._state.ending]

    def kills(self, move: str) -> bool:
        """Whether a wall, a rock or the body is in the way of that move."""
        return self._kills(self._board.memory, self._state.memory, MOVE_NUMBERS[move])

    def is_free(self, x: int, y: int) -> bool:
        """Whether that cell is on the board, and holds neither rock nor snake."""
        if self._board.wrap:
            x, y = x % self.width, y % self.height
        if not (0 <= x < self.width and 0 <= y < self.height):
            return False
        cell = cell_at(self._board, (x, y))
        return not self._board.rock[cell] and rules.moves_until_free(self._state, cell) <= 0

    def __str__(self) -> str:
        marks = dict.fromkeys(self.rocks, "#") | {self.food: "*"}
        marks |= dict.fromkeys(self.body, "o") | {self.head: "^v<>"[self._state.heading]}
        rows = ([marks.get((x, y), ".") for x in range(self.width)] for y in range(self.height))
        return "\n".join(map("".join, rows))


class Game(GameView):
    """A game to play. `board` is one number or (width, height); `level` is a name or a file."""

    def __init__(
        self,
        board: Size = None,
        *,
        wrap: bool = False,
        level: FileName | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(board_from(board, wrap, level), rules.Game())
        self._seed, self._games = seed_from(seed), 0
        self._push = native(calls.push, keep_gil=True)
        self.reset()

    def reset(self) -> None:
        """Start the seed's next game."""
        native(rules.deal)(self._board, self._state, self._seed, self._games)
        self._games += 1
        self.over = False

    def move(self, move: str) -> float:
        """Make a move, and get its `classic` reward. The reverse just goes straight on."""
        if self.over:
            raise SnakeError("the game is over. Call reset() to start the next")
        reason, self.over = self._push(self._board.memory, self._state.memory, MOVE_NUMBERS[move])
        return REWARD_VALUES[reason]
