"""A run of Snake: one learner playing game after game on one board."""

from collections.abc import Callable

from snakeai.learning.run import Run
from snakeai.limits import ENDLESS
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.logbook import LOG_LENGTH, Logbook, Tally
from snakeai.snake.recording import Recorder
from snakeai.snake.rules import undealt_game
from snakeai.snake.world import SnakeWorld

FIRST_TEST_GAME = 10**15  # training never gets this far, so a score is never of games it learned on


class SnakeRun(Run[SnakeWorld]):
    def __init__(
        self,
        board: Board,
        learner: Learner,
        seed: int,
        learning: bool,
        first_game: int | None = None,
        record: Callable[[bytes], object] | None = None,
        waits: bool = True,
    ) -> None:
        """`record` is handed each finished game as one line of JSON."""
        if first_game is None:  # a resumed run must not train on the same games again
            first_game = learner.table.games if learning else FIRST_TEST_GAME
        self.board, self.game, self.logbook = board, undealt_game(seed, first_game), Logbook()
        self.recorder = Recorder(board, self.game, self.logbook, record) if record else None
        self.waits = waits
        self.use(learner, learning)

    def use(self, learner: Learner, learning: bool, tally: Tally | None = None) -> None:
        """Hand the game, as it stands, to this learner."""
        if learning:
            learner.get_ready_to_learn(self.board)
        if self.recorder:
            self.recorder.bot = learner.bot_name
        board, game = self.board, self.game
        reader = learner.senses.new_reader(board, game, learning)
        judge = learner.rewards.new_judge(board, game)
        self.learner, self.calls_python = learner, learner.calls_python
        self.tally = tally or Tally()
        world = SnakeWorld(board, game, reader, judge, self.logbook, self.tally)
        super().__init__(world, learner, learner.new_policy(board, game, learning), self.waits)
        if not world.is_over():
            reader.look(board, game)

    def play(self, moves: int = ENDLESS, episodes: int = ENDLESS) -> int:
        if self.recorder is None:
            return super().play(moves, episodes)
        made, last_episode = 0, self.episodes + episodes
        while made < moves and self.episodes < last_episode:
            count = super().play(min(moves - made, LOG_LENGTH), 1)
            self.recorder.note(count)
            made += count
        return made
