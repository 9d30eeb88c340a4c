"""Recorded games, played back one after another."""

from snakeai.errors import SnakeError
from snakeai.live.clock import ENDING_SECONDS, USUAL_WATCHING_SPEED, Timeline
from snakeai.snake.replay import RecordFile


class Playback(Timeline):
    """Its position is a move of the game that is shown."""

    def __init__(
        self,
        games: RecordFile,
        number: int = 1,
        speed: int | None = None,
        max_moves: int | None = None,
    ) -> None:
        super().__init__(0, speed or USUAL_WATCHING_SPEED, max_moves)
        self.games = games
        self.problem = ""  # with a game that was skipped, until the screen has told of it
        self._reached = number  # differs from the game that is shown after a broken one
        self._open(number)

    @property
    def is_over(self) -> bool:
        return super().is_over and self._reached == len(self.games.lines)

    @property
    def is_finished(self) -> bool:
        return self.has_run_out or (self.is_scripted and self.is_over)

    def update(self, seconds: float) -> None:
        if self.position == self.length and not (self.is_halted or self.rest_left):
            self.skip(1)
        super().update(seconds)

    def seek(self, position: int) -> None:
        before = self.position
        super().seek(position)
        if self.position != before:
            self.scene = self.replay.scene(self.position)
            self.rest_left = ENDING_SECONDS if self.position == self.length else 0.0

    def skip(self, games: int) -> None:
        self._reached = min(max(self._reached + games, 1), len(self.games.lines))
        if self._reached == self.number:  # a long game takes seconds to read again
            self.seek(0)
            return
        try:
            self._open(self._reached)
        except SnakeError as error:
            self.problem = str(error)
            self.rest(ENDING_SECONDS)

    def _open(self, number: int) -> None:
        self.replay, self.number = self.games.game(number), number
        self.length, self.position, self.scene = self.replay.move_count, 0, self.replay.scene(0)
        self.rest(0)
