"""A session: one brain playing game after game on one board."""

import time
from collections.abc import Callable

from snakeai.limits import ENDLESS
from snakeai.runs.brain import Brain
from snakeai.snake.board import Board
from snakeai.snake.engine import LOG_LENGTH, Pilot, compile_play
from snakeai.snake.rules import PLAYING, Game
from snakeai.storage.recording import Recorder

BURST_SECONDS = 0.002  # machine code cannot be interrupted, so it runs in bursts about this long


class Session:
    def __init__(
        self,
        board: Board,
        brain: Brain,
        seed: int,
        learning: bool,
        first_game: int | None = None,
        record: Callable[[bytes], object] | None = None,
    ) -> None:
        """`record` is handed each finished game as one line of JSON."""
        self.board = board
        self.game = Game()
        self.pilot = Pilot()
        self.pilot.seed = seed
        self.pilot.learning = learning
        if first_game is None:  # a resumed run must not train on the same games again
            first_game = brain.table.games if learning else 0
        self.pilot.games_begun = first_game
        self.recorder = Recorder(board, self.game, self.pilot, record) if record else None
        self.use(brain)

    def use(self, brain: Brain) -> None:
        """Hand the game, as it stands, to this brain."""
        self.brain = brain
        self.notes = brain.senses.new_notes(self.board, self.game)
        self._play = compile_play(brain.senses)
        self._burst = 16
        for index, reward in enumerate(brain.senses.rewards):
            self.pilot.rewards[index] = reward.value
        self.reconsider()

    def reconsider(self) -> None:
        """Choose the next move afresh, because something that it rests on has changed."""
        self.pilot.decided = False
        if self.game.ending == PLAYING:
            self.play(0)

    def next_game(self) -> None:
        """After a game has ended, set up the next without making a move."""
        self.play(0)

    def play(self, moves: int, games: int = ENDLESS) -> int:
        """Play until `moves` moves are made or `games` games have ended. Returns the moves made."""
        parts = self.board, self.game, self.notes, self.brain.table, self.pilot
        if self.recorder is None:
            return self._play(*parts, moves, games)
        made, last_game = 0, self.pilot.tally.games + games
        while True:
            count = self._play(*parts, min(moves - made, LOG_LENGTH), 1)
            self.recorder.note(count)
            made += count
            if made == moves or self.pilot.tally.games == last_game:
                return made

    def play_for(self, seconds: float, moves: int = ENDLESS, games: int = ENDLESS) -> int:
        """Like `play`, but it also stops when the time is up."""
        made, last_game = 0, self.pilot.tally.games + games
        now = time.perf_counter()
        deadline = now + seconds
        while made < moves and self.pilot.tally.games < last_game and now < deadline:
            count = self.play(min(self._burst, moves - made), last_game - self.pilot.tally.games)
            made += count
            before, now = now, time.perf_counter()
            if now - before > BURST_SECONDS:
                self._burst = max(1, self._burst // 2)
            elif count == self._burst:
                self._burst += self._burst // 2 + 1
        return made
