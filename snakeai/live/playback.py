"""Recorded games, played back one after another."""

from snakeai.errors import SnakeError
from snakeai.live.clock import Clock
from snakeai.live.watch.live_game import AUTOPILOT_SPEED, ENDING_SECONDS
from snakeai.snake.replay import RecordFile
from snakeai.snake.rules import PLAYING


class Playback:
    def __init__(
        self,
        games: RecordFile,
        number: int = 1,
        speed: int | None = None,
        max_moves: int | None = None,
    ) -> None:
        self.games, self.clock = games, Clock(speed or AUTOPILOT_SPEED, max_moves)
        self.problem = ""  # with a game that was skipped, until the screen has told of it
        self._is_scripted = max_moves is not None
        self._reached = number  # differs from the game that is shown after a broken one
        self._open(number)

    @property
    def is_at_very_end(self) -> bool:
        return self.scene.ending != PLAYING and self._reached == len(self.games.lines)

    @property
    def is_still(self) -> bool:
        return self.clock.paused or self.is_at_very_end

    @property
    def is_finished(self) -> bool:
        return self.clock.has_run_out or (self._is_scripted and self.is_at_very_end)

    def update(self, seconds: float) -> None:
        if self.is_still:
            return
        if self.scene.ending == PLAYING:
            before = self.scene.moves
            self.seek(before + self.clock.due(seconds))
            self.clock.spend(self.scene.moves - before)
        else:
            self._seconds_since_end += seconds
            if self._seconds_since_end > ENDING_SECONDS:
                self.skip(1)

    def seek(self, moves: int) -> None:
        self.scene = self.replay.scene(min(max(moves, 0), self.replay.move_count))
        self._seconds_since_end = 0.0

    def step(self, moves: int) -> None:
        self.clock.paused = True
        self.seek(self.scene.moves + moves)

    def skip(self, games: int) -> None:
        self._reached = min(max(self._reached + games, 1), len(self.games.lines))
        if self._reached == self.number:  # a long game takes seconds to read again
            self.seek(0)
            return
        try:
            self._open(self._reached)
        except SnakeError as error:
            self.problem, self._seconds_since_end = str(error), 0.0

    def toggle_pause(self) -> None:
        if self.is_at_very_end:
            self.seek(0)
            self.clock.paused = False
        else:
            self.clock.paused = not self.clock.paused

    def _open(self, number: int) -> None:
        self.replay, self.number = self.games.game(number), number
        self.seek(0)
