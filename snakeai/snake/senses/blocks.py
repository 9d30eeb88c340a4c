"""The blocks that senses are mixed from. To add one, write a class, and list it in `AnyBlocks`."""

from collections.abc import Sequence

from snakeai.jit.compiler import compiled
from snakeai.jit.record import lookup
from snakeai.language import N_
from snakeai.limits import MAX_SIDE
from snakeai.moves import CLOCKWISE, MOVES, NAMES, SET_NAMES, TURNED_SETS
from snakeai.snake.board import Board, offset
from snakeai.snake.rules import (
    SnakeGame,
    allowed_moves,
    behind_head,
    harmless_moves,
    is_in_the_way,
    kills,
    tail,
)
from snakeai.snake.senses.base import Block, BlockReader
from snakeai.snake.senses.reach import Flood, reaches_tail, room, spread, steps_to

COMPASS = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
COMPASS_POINT = lookup(  # the head is in the middle
    [
        [7, 0, 1],
        [6, 0, 2],
        [5, 4, 3],
    ]
)
# The three moves as the snake sees them. A set of turns has bit `1 << turn` on for each member.
TO_LEFT, AHEAD, TO_RIGHT = TURNS = (0, 1, 2)
MOVE_FOR = lookup([[CLOCKWISE.index(heading), heading, CLOCKWISE[heading]] for heading in MOVES])


class Heading(Block):
    summary = N_("which way it is heading")
    readings = tuple(f"heading={move}" for move in NAMES)

    def read(self, board: Board, game: SnakeGame) -> int:
        return int(game.heading)

    @classmethod
    def turned(cls) -> Sequence[int]:
        return CLOCKWISE


class Food(Block):
    summary = N_("which way the food lies")
    readings = tuple(f"food={point}" for point in COMPASS)

    def read(self, board: Board, game: SnakeGame) -> int:
        return compass_point(board, game, game.food)

    @classmethod
    def turned(cls) -> Sequence[int]:
        return [(point + 2) % len(COMPASS) for point in range(len(COMPASS))]


class Tail(Food):
    summary = N_("which way its tail lies")
    readings = tuple(f"tail={point}" for point in COMPASS)

    def read(self, board: Board, game: SnakeGame) -> int:
        return compass_point(board, game, tail(game))


class Danger(Block):
    summary = N_("which moves kill")
    readings = tuple(f"danger={moves}" for moves in SET_NAMES)

    def read(self, board: Board, game: SnakeGame) -> int:
        return allowed_moves(game) ^ harmless_moves(board, game)

    @classmethod
    def turned(cls) -> Sequence[int]:
        return TURNED_SETS

    @classmethod
    def choices(cls) -> int:
        return 1 << len(TURNS)  # the reverse is never among them


class Corners(Block):
    summary = N_("the two cells diagonally ahead")
    readings = ("none", "left", "right", "both")

    def read(self, board: Board, game: SnakeGame) -> int:
        return is_corner_taken(board, game, TO_LEFT) + 2 * is_corner_taken(board, game, TO_RIGHT)

    @classmethod
    def words(cls, heading: int) -> Sequence[str]:
        ahead = COMPASS.index(NAMES[heading])
        left, right = COMPASS[ahead - 1], COMPASS[ahead + 1]
        return [f"corners={taken}" for taken in ("none", left, right, f"{left}+{right}")]


class Turn(Block):
    summary = N_("which way it last turned")
    readings = ("turn=none", "turn=left", "turn=right")

    def read(self, board: Board, game: SnakeGame) -> int:
        for moves_ago in range(min(max(game.moves + 1, game.length - 1), MAX_SIDE)):
            before, after = behind_head(game, moves_ago + 1), behind_head(game, moves_ago)
            if board.neighbour[before, game.heading] != after:
                # It turned left if it had been going toward what is now its right.
                return 1 if board.neighbour[before, CLOCKWISE[game.heading]] == after else 2
        return 0


class Hunger(Block):
    summary = N_("whether it has gone long without a meal")
    readings = ("hunger=no", "hunger=yes")

    def read(self, board: Board, game: SnakeGame) -> int:
        return int(game.clock - game.last_meal > board.floor)


class Parity(Block):
    """That is enough to tell one lane from the next, but nothing here says what to do in either."""

    summary = N_("whether its column and row are odd or even")
    readings = tuple(f"column={x} row={y}" for x in ("even", "odd") for y in ("even", "odd"))

    def read(self, board: Board, game: SnakeGame) -> int:
        return int(2 * (board.x[game.head] & 1) + (board.y[game.head] & 1))

    @classmethod
    def turned(cls) -> Sequence[int]:
        """On a board with even sides."""
        return [2 * (1 - row) + column for column in (0, 1) for row in (0, 1)]


class SearchingBlock(Block):
    """It finds a set of turns, which people read as moves: "room=up+left"."""

    readings = tuple(map(str, range(2 ** len(TURNS))))

    flood: Flood

    @classmethod
    def words(cls, heading: int) -> Sequence[str]:
        def moves(turns: int) -> int:
            return sum(1 << MOVE_FOR[heading, turn] for turn in TURNS if turns >> turn & 1)

        name = cls.__name__.lower()
        return [f"{name}={SET_NAMES[moves(turns)]}" for turns in range(len(cls.readings))]


class Room(SearchingBlock):
    summary = N_("which moves lead to the most room")

    def read(self, board: Board, game: SnakeGame) -> int:
        safe = safe_turns(board, game)
        if lead_to_one_room(board, game, safe):
            return safe
        roomiest, most = 0, 1
        for turn in range(len(TURNS)):
            cells = room(board, game, self.flood, MOVE_FOR[game.heading, turn])
            if cells > most:
                roomiest, most = 0, cells
            roomiest |= (cells == most) << turn
        return roomiest


class Escape(SearchingBlock):
    summary = N_("which moves leave it a way to its own tail")

    def read(self, board: Board, game: SnakeGame) -> int:
        """A move that could reach the tail leaves some way there. So if the moves that follow it
        all lead to one room, there is no need to search."""
        escapes = safe_turns(board, game)
        took_an_escape = game.escapes_at == game.clock - 1 and game.escapes >> game.heading & 1
        must_search = not (took_an_escape and lead_to_one_room(board, game, escapes))
        game.escapes, game.escapes_at = 0, game.clock
        for turn in range(len(TURNS)):
            move = MOVE_FOR[game.heading, turn]
            if must_search and not reaches_tail(board, game, self.flood, move):
                escapes &= ~(1 << turn)
            game.escapes |= (escapes >> turn & 1) << move
        return escapes


class Path(SearchingBlock):
    summary = N_("which moves start a shortest way to the food")

    def read(self, board: Board, game: SnakeGame) -> int:
        spread(board, game, self.flood, game.food, game.head)
        steps_left, shortest = steps_to(self.flood, game.head) - 1, 0
        for turn in range(len(TURNS)):
            cell = board.neighbour[game.head, MOVE_FOR[game.heading, turn]]
            shortest |= (steps_to(self.flood, cell) == steps_left >= 0) << turn
        return shortest


class AnyBlocks(BlockReader):
    """The list of blocks. A mix turns on those that it uses, and so needs no new compile."""

    uses_all = False

    food: Food
    heading: Heading
    danger: Danger
    corners: Corners
    tail: Tail
    turn: Turn
    hunger: Hunger
    parity: Parity
    room: Room
    escape: Escape
    path: Path


@compiled
def compass_point(board: Board, game: SnakeGame, cell: int) -> int:
    dx, dy = offset(board, game.head, cell)
    return int(COMPASS_POINT[1 + (dy > 0) - (dy < 0), 1 + (dx > 0) - (dx < 0)])


@compiled
def safe_turns(board: Board, game: SnakeGame) -> int:
    safe = 0
    for turn in range(len(TURNS)):
        safe |= (not kills(board, game, MOVE_FOR[game.heading, turn])) << turn
    return safe


@compiled
def is_corner_taken(board: Board, game: SnakeGame, side: int) -> bool:
    """The cell diagonally ahead. A rock on either way to it must not hide it."""
    ahead, aside = game.heading, MOVE_FOR[game.heading, side]
    one_way = board.neighbour[board.neighbour[game.head, ahead], aside]
    other_way = board.neighbour[board.neighbour[game.head, aside], ahead]
    return is_in_the_way(game, min(one_way, other_way))


@compiled
def lead_to_one_room(board: Board, game: SnakeGame, turns: int) -> bool:
    """Whether these safe turns are joined beside the head. Most are, and that spares a search."""
    if turns & turns - 1 == 0:
        return True
    cut_left = turns >> TO_LEFT & 1 and is_corner_taken(board, game, TO_LEFT)
    cut_right = turns >> TO_RIGHT & 1 and is_corner_taken(board, game, TO_RIGHT)
    return turns >> AHEAD & 1 == 1 and not (cut_left or cut_right)
