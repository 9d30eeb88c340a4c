"""Finds the games in a record of any size, reading no more of it than is needed.

A game is a line with a brace in it, unless it starts with # or //. Other lines are notes.
"""

import bisect
import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from snakeai.errors import SnakeError
from snakeai.language import _
from snakeai.limits import MAX_GAME_BYTES
from snakeai.storage.files import MEGABYTE, explaining

PIECE = MEGABYTE // 4  # what is read at once, and the least gap between bookmarks
COUNTED_ON_OPENING = 50 * MEGABYTE
MARGIN = " \t\ufeff"  # files that were joined have a byte order mark inside


class Bookmark(NamedTuple):
    games: int  # how many come before it
    characters: int  # the same
    position: int  # the start of a line


class GameLines:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_counted = False
        self._count, self._bookmarks = 0, [Bookmark(0, 0, 0)]
        with explaining("read", path):
            if path.exists() and not path.is_file():
                raise SnakeError(f"{path} is a folder, a pipe or a device. Name a file")
            with path.open("rb") as file:
                self._encoding = json.detect_encoding(file.read(4))
        with self._opened() as file:
            for _game in self._games(file, self._bookmarks[0]):
                if self._bookmarks[-1].characters > COUNTED_ON_OPENING:
                    break
        if not self._count:
            fault = _("{path} holds no games. Choose a file that --record wrote")
            raise SnakeError(fault.format(path=path))

    def __len__(self) -> int:
        """The games found so far. Until `is_counted`, that is more than any that has been read."""
        return self._count

    def read(self, number: int) -> str:
        """The line of a game. They count from 1."""
        with self._opened() as file:
            if self._count <= number and not self.is_counted:
                self._go_to(file, number + 1)
            line = self._go_to(file, number)
            if line is None:
                raise SnakeError(f"{self.path} has no game {number}. Its last is {self._count}")
            return (line if line.endswith("\n") else line + file.readline()).lstrip(MARGIN)

    @contextlib.contextmanager
    def _opened(self) -> Iterator[TextIO]:
        # A bad byte spoils its own game and no other.
        with (
            explaining("read", self.path),
            self.path.open(encoding=self._encoding, errors="replace") as file,
        ):
            yield file

    def _go_to(self, file: TextIO, wanted: int) -> str | None:
        """Read as far as the first piece of a game, and give that."""
        later = bisect.bisect_left(self._bookmarks, wanted, key=lambda bookmark: bookmark.games)
        games = self._games(file, self._bookmarks[later - 1])
        return next((piece for number, piece in games if number == wanted), None)

    def _games(self, file: TextIO, start: Bookmark) -> Iterator[tuple[int, str]]:
        """The number and first piece of each game after a bookmark. It leaves more as it goes."""
        games, characters, position = start
        file.seek(position)
        while piece := file.readline(PIECE):
            if ("{" in piece or "}" in piece) and not piece.lstrip(MARGIN).startswith(("#", "//")):
                games += 1
                self._count = max(self._count, games)
                yield games, piece
            elif not games and characters + len(piece) >= PIECE:
                break  # some other kind of file
            characters += len(piece) if piece.endswith("\n") else self._skip_line(file, len(piece))
            if characters >= self._bookmarks[-1].characters + PIECE:
                self._bookmarks.append(Bookmark(games, characters, file.tell()))
        self.is_counted = True

    def _skip_line(self, file: TextIO, length: int) -> int:
        """Go to the end of a line, of which `length` has been read. Returns its whole length."""
        while piece := file.readline(PIECE):
            length += len(piece)
            if length > MAX_GAME_BYTES:
                raise SnakeError(
                    f"{self.path} has a line of over {MAX_GAME_BYTES // MEGABYTE:,} MB, which is "
                    "longer than any game. Choose a file that --record wrote"
                )
            if piece.endswith("\n"):
                break
        return length
