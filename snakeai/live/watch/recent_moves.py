"""A run that is played a move at a time, with its latest moments kept to step back through."""

from collections import deque

from snakeai.live.clock import Turns
from snakeai.live.lost_game import LostGame
from snakeai.live.watch.moment import Decision, Feedback, Moment, decision_of, feedback_of
from snakeai.snake.rules import PLAYING, WON
from snakeai.snake.run import SnakeRun
from snakeai.snake.scene import scene_of
from snakeai.snake.why.losses import Loss

HISTORY_LENGTH = 200


class RecentMoves:
    def __init__(self, run: SnakeRun) -> None:
        self.run = run
        self.turns = Turns()
        self.history: deque[Moment] = deque(maxlen=HISTORY_LENGTH)
        self.steps_back = 0
        self.lost: LostGame | None = None  # the last game that was seen to be lost
        self.is_reviewing = False  # that game
        self._lost_moments: list[Moment] = []
        self.next_game()

    @property
    def is_over(self) -> bool:
        return self.run.game.ending != PLAYING

    @property
    def shown(self) -> Moment:
        """A losing move under review may have left the history while the next game was played."""
        losing = self._losing_moment() if self.is_reviewing else None
        return losing or self.history[-1 - self.steps_back]

    @property
    def reviewed_loss(self) -> Loss | None:
        return self.lost.loss if self.lost and self.is_reviewing else None

    @property
    def shown_decision(self) -> Decision | None:
        """None under review if the game had no losing move, or it is too far back to be kept."""
        loss = self.reviewed_loss
        if loss and not (loss.move and self.shown is self._losing_moment()):
            return None
        return self.shown.decision

    def review(self) -> None:
        """Go back to the losing move of the last game that was lost, as soon as that is known."""
        self.is_reviewing, losing = True, self._losing_moment()
        for steps, moment in enumerate(reversed(self.history)):
            if moment is losing:
                self.steps_back = steps

    def _losing_moment(self) -> Moment | None:
        if not (self.lost and (loss := self.lost.loss)):
            return None
        moments = reversed(self._lost_moments)
        return next((each for each in moments if each.scene.moves == loss.scene.moves), None)

    def show_present(self) -> None:
        self.steps_back, self.is_reviewing = 0, False

    def look_through(self, ticks: int) -> int:
        """Step back through the moments, or on again. Gives the ticks that go past the present."""
        if self.is_reviewing and not ticks:
            self.review()
            return 0
        back, self.is_reviewing = self.steps_back - ticks, False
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
        updates = self.run.play_watched()
        self.turns.note_move()
        self._remember(feedback_of(self.run, updates))
        if self.is_over and self.run.game.ending != WON:
            self.lost, self._lost_moments = LostGame(self.run.board, self.run.game), [*self.history]

    def forget(self) -> None:
        self.history.clear()
        self.lost = None

    def cut(self) -> None:
        """Begin again from the present, after moves that were not watched or a change of table."""
        self.forget()
        if self.is_over:
            self.next_game()
        else:
            self._remember(None)

    def revise(self) -> None:
        """Show the present moment again, after a change of driver or turn."""
        if not self.is_over:
            self._remember(self.history.pop().feedback)
        self.show_present()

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
        self.show_present()
