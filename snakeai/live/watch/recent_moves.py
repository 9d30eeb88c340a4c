"""A run that is played a move at a time, with its latest moments kept to step back through."""

from collections import deque

from snakeai.live.turns import Turns
from snakeai.live.watch.moment import Feedback, Moment, decision_of, play_one_move
from snakeai.snake.rules import PLAYING
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of

HISTORY_LENGTH = 200


class RecentMoves:
    def __init__(self, run: SnakeRun) -> None:
        self.run = run
        self.turns = Turns()
        self.history: deque[Moment] = deque(maxlen=HISTORY_LENGTH)
        self.steps_back = 0
        self.next_game()

    @property
    def is_over(self) -> bool:
        return self.run.game.ending != PLAYING

    @property
    def shown(self) -> Moment:
        return self.history[-1 - self.steps_back]

    def look_through(self, ticks: int) -> int:
        """Step back through the moments, or on again. Gives the ticks that go past the present."""
        back = self.steps_back - ticks
        self.steps_back = min(max(back, 0), len(self.history) - 1)
        return max(-back, 0)

    def next_game(self) -> None:
        if self.run.recorder:
            self.run.recorder.flush()  # a game that was left unfinished
        self.run.world.reset()
        self.run.policy.has_plan = False
        self.turns.clear()
        self._remember(None)

    def make_move(self) -> None:
        feedback = play_one_move(self.run)
        self.turns.note_move()
        self._remember(feedback)

    def cut(self) -> None:
        """Begin again from the present, after moves that were not watched or a change of table."""
        self.history.clear()
        if self.is_over:
            self.next_game()
        else:
            self._remember(None)

    def revise(self) -> None:
        """Show the present moment again, after a change of driver or turn."""
        if not self.is_over:
            self._remember(self.history.pop().feedback)
        self.steps_back = 0

    def _remember(self, feedback: Feedback | None) -> None:
        """The next move is settled now, so that it shows beside the values that decided it."""
        run = self.run
        if self.is_over:
            decision = self.history[-1].decision
        else:
            if run.game.by_player:
                run.plan(self.turns.next_move(run.game.heading))
            elif not run.policy.has_plan:
                run.plan()
            decision = decision_of(run)
        self.history.append(Moment(scene_of(run.game), decision, feedback))
        self.steps_back = 0
