"""Reads recorded games, and checks each by playing it again under the rules."""

from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from snakeai.errors import SnakeError, blaming
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints
from snakeai.moves import LETTERS, MOVES, STEPS
from snakeai.snake.board import Board, Point, bare_board, cell_at
from snakeai.snake.recording import GameRecord
from snakeai.snake.rules import (
    ENDINGS,
    PLAYING,
    STARVED,
    SnakeGame,
    advance,
    moves_until_free,
    place_snake,
    unless_reverse,
)
from snakeai.snake.scene import Scene
from snakeai.storage.files import MEGABYTE, convert, parse_json
from snakeai.storage.game_lines import GameLines

FAIR, BAD_FOOD, REVERSED, ALREADY_OVER = range(4)
FOULS = ("", "has no food on a free cell", "reverses the snake", "comes after the end of the game")
AS_NUMBERS = bytes.maketrans(LETTERS.encode(), bytes(MOVES))
MILESTONE = 1024  # moves from one noted place of the head to the next
SHORT_GAME = 20_000  # moves that plain Python checks in 0.2 s, with no wait for the compiler
Cells = Annotated[Ints, np.int64, 1]
Moves = Annotated[Ints, np.uint8, 1]


class Replay:
    """One game, which can be looked at after any move. It keeps about one byte a move."""

    def __init__(self, record: GameRecord) -> None:
        self.record, self.move_count = msgspec.structs.replace(record, moves=""), len(record.moves)
        self.board = _board_of(record)
        self.start, self.foods = _cells(self.board, record.snake), _cells(self.board, record.foods)
        self.moves = _moves_of(record)
        game = _starting_game(self.board, self.start)
        self.first_heading = game.heading
        self.heads = np.full(self.move_count // MILESTONE + 1, game.head, np.int64)
        self.meals = np.full(len(self.foods), self.move_count + 1)  # the move that ate each food

        bind = partial if self.move_count <= SHORT_GAME else native
        foul = bind(retrace, self.board, game)(self.moves, self.foods, self.heads, self.meals)
        if foul != FAIR:
            raise SnakeError(f"move {game.moves + 1:,} {FOULS[foul]}")
        self.ending = STARVED if game.ending == PLAYING else game.ending
        if ENDINGS[self.ending] != record.ending:
            raise SnakeError(f"it says {record.ending!r:.20}, but ends as {ENDINGS[self.ending]!r}")
        self.steps = game.clock - len(self.start)  # a fatal move is not a step

    def scene(self, moves: int) -> Scene:
        """The board after that many moves."""
        eaten = int(np.searchsorted(self.meals, moves, side="right"))
        length = len(self.start) + eaten
        trail = self._trail(min(moves, self.steps), length + 1)
        has_just_eaten = eaten > 0 and self.meals[eaten - 1] == moves
        return Scene(
            body=trail[:length],
            last_tail=int(trail[length - 1 if has_just_eaten else -1]),
            heading=int(self.moves[moves - 1]) if moves else self.first_heading,
            food=int(self.foods[min(eaten, len(self.foods) - 1)]),
            score=eaten,
            moves=moves,
            ending=self.ending if moves == self.move_count else PLAYING,
        )

    def _trail(self, steps: int, count: int) -> Ints:
        """Up to `count` cells, from the head's place after that many steps backward."""
        milestone = max(0, steps - count) // MILESTONE
        width, height = self.board.width, self.board.height
        first_y, first_x = divmod(self.heads[milestone], width)
        dx, dy = np.array(STEPS)[self.moves[milestone * MILESTONE : steps]].cumsum(axis=0).T
        cells = (first_y + dy) % height * width + (first_x + dx) % width
        return np.concatenate([cells[::-1], self.start])[:count]


class RecordFile:
    """A file of games. Each is read only when it is asked for, so a long file opens at once."""

    def __init__(self, path: Path) -> None:
        self.path, self.lines = path, GameLines(path)

    def game(self, number: int) -> Replay:
        """Games count from 1."""
        where = f"{self.path}, game {number}"
        record = convert(parse_json(self.lines.read(number), where), GameRecord, where)
        with blaming(where):
            return Replay(record)


@compiled
def retrace(
    board: Board, game: SnakeGame, moves: Moves, foods: Cells, heads: Cells, meals: Cells
) -> int:
    """Play the moves with the recorded foods, noting each meal, and the head at each milestone."""
    start_length = game.length
    for number in range(len(moves)):
        move, eaten = int(moves[number]), game.length - start_length
        if game.ending != PLAYING:
            return ALREADY_OVER
        if eaten == len(foods) or moves_until_free(game, foods[eaten]) > 0:
            return BAD_FOOD
        if unless_reverse(game, move) != move:
            return REVERSED
        game.food = foods[eaten]
        advance(board, game, move)
        if game.moves % MILESTONE == 0:
            heads[game.moves // MILESTONE] = game.head
        if game.length - start_length > eaten:
            meals[eaten] = game.moves
    return FAIR


def _board_of(record: GameRecord) -> Board:
    _cells(bare_board(*record.board), record.rocks)
    return bare_board(*record.board, record.wrap, record.rocks)


def _cells(board: Board, points: list[Point]) -> Ints:
    for x, y in points:
        if (
            not (0 <= x < board.width and 0 <= y < board.height)
            or board.rock[cell_at(board, (x, y))]
        ):
            raise SnakeError(f"{[x, y]!s:.40} is not on the floor of the board")
    return np.array([cell_at(board, point) for point in points], np.int64)


def _moves_of(record: GameRecord) -> Ints:
    if rest := record.moves.lstrip(LETTERS):
        number = len(record.moves) - len(rest) + 1
        raise SnakeError(f"move {number:,} is {rest[0]!r}, not one of {', '.join(LETTERS)}")
    if not record.moves:
        raise SnakeError("it has no moves")
    moves = bytearray()
    for at in range(0, len(record.moves), MEGABYTE):  # in pieces, to spare a copy of a long game
        moves += record.moves[at : at + MEGABYTE].encode().translate(AS_NUMBERS)
    return np.frombuffer(moves, np.uint8)


def _starting_game(board: Board, snake: Ints) -> SnakeGame:
    is_joined = (board.neighbour[snake[1:]] == snake[:-1, None]).any(axis=1).all()
    if not is_joined or not 2 <= len(snake) == len(set(snake.tolist())):
        raise SnakeError("the snake at the start is not a chain of two or more different cells")
    game = SnakeGame()
    game.by_player = True  # the record says when it starved
    place_snake(board, game, snake.tolist())
    return game
