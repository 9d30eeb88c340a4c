"""Writes games down as they are played, one line of JSON each. docs/files.md has the format."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

import msgspec
import numpy as np

from snakeai.moves import LETTERS
from snakeai.snake.board import START_LENGTH, Board, Point, points, rocks_of
from snakeai.snake.logbook import LOG_LENGTH, Logbook
from snakeai.snake.rules import ENDINGS, PLAYING, STARVED, WON, SnakeGame, score
from snakeai.storage.files import explaining

AS_LETTERS = bytes.maketrans(bytes(range(len(LETTERS))), LETTERS.encode())

Write = Callable[[bytes], object]


class GameRecord(msgspec.Struct, omit_defaults=True):
    board: tuple[int, int]
    snake: list[Point]
    foods: list[Point]
    moves: str
    ending: str
    wrap: bool = False
    rocks: list[Point] = msgspec.field(default_factory=list)
    unfinished: bool = False
    bot: str = ""  # the name of the user's function, if one played


class Recorder:
    def __init__(self, board: Board, game: SnakeGame, logbook: Logbook, write: Write) -> None:
        self.board, self.game, self.logbook, self.write = board, game, logbook, write
        self.start = points(board, [board.start - behind for behind in range(START_LENGTH)])
        self.rocks = rocks_of(board)
        self.moves, self.bot = bytearray(), ""

    def note(self, new_moves: int) -> None:
        """Take down the latest moves, all of one game, before the logbook overwrites them."""
        latest = np.arange(self.game.moves - new_moves, self.game.moves)
        self.moves += self.logbook.moves[latest % LOG_LENGTH].tobytes()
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
            foods=points(board, self.logbook.foods[:foods]),
            moves=self.moves.translate(AS_LETTERS).decode(),
            ending=ENDINGS[STARVED if game.ending == PLAYING else game.ending],
            wrap=board.wrap,
            rocks=self.rocks,
            unfinished=game.ending == PLAYING,
            bot=self.bot,
        )
        self.moves.clear()
        self.write(msgspec.json.encode(record) + b"\n")


@contextlib.contextmanager
def recording(path: Path, force: bool) -> Iterator[Write]:
    """Gives a function that adds games to the file at once, so that a crash loses none of them.
    An older file of that name stays until there is a game to put in its place."""
    with contextlib.ExitStack() as on_exit:
        file: IO[bytes] | None = None

        def write(games: bytes) -> None:
            nonlocal file
            with explaining("write", path):
                if games:
                    file = file or on_exit.enter_context(path.open("wb" if force else "xb", 0))
                while games and file:
                    games = games[file.write(games) :]

        yield write
