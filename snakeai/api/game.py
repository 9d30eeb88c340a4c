from snakeai.api.arguments import MOVE_NUMBERS, FileName, Size, board_from, seed_from
from snakeai.compiler import compiled, native
from snakeai.errors import SnakeError
from snakeai.moves import NAMES, moves_in
from snakeai.snake import rules
from snakeai.snake.board import Board, Point, cell_at, offset, points, rocks_of
from snakeai.snake.senses import classic

REWARD_VALUES = tuple(float(reward.value) for reward in classic.REWARDS)
GAME_IS_OVER = -1


class GameView:
    """A game to look at. Points are (x, y), with x growing to the right and y downward."""

    def __init__(self, board: Board, state: rules.Game) -> None:
        self._board, self._state = board, state
        self._kills = native(rules.kills)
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
        dx, dy = offset(self._board, self._state.head, self._state.food)
        return int(dx), int(dy)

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
        return [NAMES[move] for move in moves_in(rules.allowed_moves(self._state))]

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
    def over(self) -> bool:
        return self._state.ending != rules.PLAYING

    @property
    def ending(self) -> str | None:
        """One of "won", "wall", "body" or "starved", and None until then."""
        return rules.ENDINGS[self._state.ending] if self.over else None

    def kills(self, move: str) -> bool:
        """Whether a wall, a rock or the body is in the way of that move."""
        return self._kills(self._board, self._state, MOVE_NUMBERS[move])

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
        self._push = native(push)
        self.reset()

    def reset(self) -> None:
        """Start the seed's next game."""
        native(rules.deal)(self._board, self._state, self._seed, self._games)
        self._games += 1

    def move(self, move: str) -> float:
        """Make a move, and get its `classic` reward. The reverse just goes straight on."""
        reason = self._push(self._board, self._state, MOVE_NUMBERS[move])
        if reason == GAME_IS_OVER:
            raise SnakeError("the game is over. Call reset() to start the next")
        return REWARD_VALUES[reason]


@compiled
def push(board: Board, game: rules.Game, move: int) -> int:
    if game.ending != rules.PLAYING:
        return GAME_IS_OVER
    move = rules.unless_reverse(game, move)
    reason = classic.judge(board, game, None, move)
    rules.advance(board, game, move)
    return reason
