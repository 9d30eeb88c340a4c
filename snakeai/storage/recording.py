"""Writes games down as they are played, one line of JSON each. docs/files.md has the format."""

from collections.abc import Callable

import msgspec
import numpy as np

from snakeai.moves import LETTERS
from snakeai.snake.board import START_LENGTH, Board, Point, points, rocks_of
from snakeai.snake.engine import LOG_LENGTH, Pilot
from snakeai.snake.rules import ENDINGS, PLAYING, STARVED, WON, Game, score

AS_LETTERS = bytes.maketrans(bytes(range(len(LETTERS))), LETTERS.encode())


class GameRecord(msgspec.Struct, omit_defaults=True):
    board: tuple[int, int]
    snake: list[Point]
    foods: list[Point]
    moves: str
    ending: str
    wrap: bool = False
    rocks: list[Point] = msgspec.field(default_factory=list)
    unfinished: bool = False


class Recorder:
    def __init__(self, board: Board, game: Game, pilot: Pilot, write: Callable[[bytes], object]):
        self.board, self.game, self.pilot, self.write = board, game, pilot, write
        self.start = points(board, [board.start - behind for behind in range(START_LENGTH)])
        self.rocks = rocks_of(board)
        self.moves = bytearray()

    def note(self, new_moves: int) -> None:
        """Take down the latest moves, all of one game, before the pilot's log overwrites them."""
        latest = np.arange(self.game.moves - new_moves, self.game.moves)
        self.moves += self.pilot.move_log[latest % LOG_LENGTH].tobytes()
        if self.game.ending != PLAYING:
            self.flush()

    def flush(self) -> None:
        """Write the game so far. The format calls any game that was cut short starved."""
        if not self.moves:
            return
        board, game = self.board, self.game
        foods = score(game) + (game.ending != WON)
        record = GameRecord(
            board=(board.width, board.height),
            snake=self.start,
            foods=points(board, self.pilot.food_log[:foods]),
            moves=self.moves.translate(AS_LETTERS).decode(),
            ending=ENDINGS[STARVED if game.ending == PLAYING else game.ending],
            wrap=board.wrap,
            rocks=self.rocks,
            unfinished=game.ending == PLAYING,
        )
        self.moves.clear()
        self.write(msgspec.json.encode(record) + b"\n")
