"""Reads recorded games, and checks each by playing it again under the rules."""

from pathlib import Path
from typing import Annotated

import numpy as np

from snakeai.errors import SnakeError
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints
from snakeai.limits import MAX_RECORD_BYTES
from snakeai.moves import LETTERS
from snakeai.runs.moment import Scene
from snakeai.snake.board import Board, Point, bare_board, cell_at
from snakeai.snake.rules import (
    ENDINGS,
    PLAYING,
    STARVED,
    Game,
    advance,
    moves_until_free,
    place_snake,
    unless_reverse,
)
from snakeai.storage.files import parse_json, read_text
from snakeai.storage.recording import GameRecord
from snakeai.storage.table_file import convert

FAIR, BAD_FOOD, REVERSED, ALREADY_OVER = range(4)
FOULS = ("", "has no food on a free cell", "reverses the snake", "comes after the end of the game")
Cells = Annotated[Ints, np.int64, 1]


class Replay:
    """One game, which can be looked at after any move."""

    def __init__(self, record: GameRecord) -> None:
        self.record, self.move_count = record, len(record.moves)
        self.board = _board_of(record)
        start, self.foods = (_cells(self.board, points) for points in (record.snake, record.foods))
        self.moves = _moves_of(record)
        game = _starting_game(self.board, start)
        self.first_heading = game.heading
        self.heads = np.concatenate([start[::-1], np.zeros_like(self.moves)])
        self.meals = np.full(len(self.foods), self.move_count + 1)  # the move that ate each food

        foul = native(retrace)(self.board, game, self.moves, self.foods, self.heads, self.meals)
        if foul != FAIR:
            raise SnakeError(f"move {game.moves + 1:,} {FOULS[foul]}")
        self.ending = STARVED if game.ending == PLAYING else game.ending
        if ENDINGS[self.ending] != record.ending:
            raise SnakeError(f"it says {record.ending!r:.20}, but ends as {ENDINGS[self.ending]!r}")
        self.steps = game.clock - len(start)  # a fatal move is not a step

    def scene(self, moves: int) -> Scene:
        """The board after that many moves."""
        eaten = int(np.searchsorted(self.meals, moves, side="right"))
        end = len(self.record.snake) + min(moves, self.steps)
        tail = end - len(self.record.snake) - eaten
        has_just_eaten = eaten > 0 and self.meals[eaten - 1] == moves
        return Scene(
            body=self.heads[tail:end][::-1],
            last_tail=int(self.heads[tail if has_just_eaten else max(0, tail - 1)]),
            heading=int(self.moves[moves - 1]) if moves else self.first_heading,
            food=int(self.foods[min(eaten, len(self.foods) - 1)]),
            score=eaten,
            moves=moves,
            ending=self.ending if moves == self.move_count else PLAYING,
        )


class RecordFile:
    """A file of games. Each is parsed only when it is asked for, so a long file opens at once."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines = [
            line for line in read_text(path, MAX_RECORD_BYTES).splitlines() if line.strip()
        ]

    def game(self, number: int) -> Replay:
        """Games count from 1."""
        if number > len(self.lines):
            raise SnakeError(f"{self.path} has no game {number}. Its last is {len(self.lines)}")
        where = f"{self.path}, game {number}"
        record = convert(parse_json(self.lines[number - 1], where), GameRecord, where)
        try:
            return Replay(record)
        except SnakeError as error:
            raise SnakeError(f"{where}: {error}") from None


@compiled
def retrace(
    board: Board, game: Game, moves: Cells, foods: Cells, heads: Cells, meals: Cells
) -> int:
    """Play the moves with the recorded foods, noting where the head went and when it ate."""
    start_length = game.length
    for move in moves:
        eaten = game.length - start_length
        if game.ending != PLAYING:
            return ALREADY_OVER
        if eaten == len(foods) or moves_until_free(game, foods[eaten]) > 0:
            return BAD_FOOD
        if unless_reverse(game, move) != move:
            return REVERSED
        game.food = foods[eaten]
        advance(board, game, move)
        heads[start_length + game.moves - 1] = game.head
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
    codes = record.moves.encode().translate(bytes.maketrans(LETTERS.encode(), bytes(range(4))))
    return np.frombuffer(codes, np.uint8).astype(np.int64)


def _starting_game(board: Board, snake: Ints) -> Game:
    is_joined = (board.neighbour[snake[1:]] == snake[:-1, None]).any(axis=1).all()
    if not is_joined or not 2 <= len(snake) == len(set(snake.tolist())):
        raise SnakeError("the snake at the start is not a chain of two or more different cells")
    game = Game()
    game.by_player = True  # the record says when it starved
    place_snake(board, game, snake.tolist())
    return game
