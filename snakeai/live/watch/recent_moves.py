"""A run that is played a move at a time: its latest moments, to step back through, and who
steers it."""

from collections import deque

from snakeai.live.clock import DEAF_SECONDS, Clock, Turns
from snakeai.live.lost_game import LostGame
from snakeai.live.watch.moment import Decision, Feedback, Moment, decision_of, feedback_of
from snakeai.moves import moves_in
from snakeai.snake.rules import PLAYING, WON, allowed_moves, kills, unless_reverse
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


class Steering:
    """Taking over and handing back. Each driver has a speed. The clock has the present one's."""

    def __init__(self, recent: RecentMoves, clock: Clock, others_speed: int) -> None:
        self.recent, self.game, self.clock = recent, recent.run.game, clock
        self._others_pace = others_speed, False

    def push(self, move: int) -> None:
        if not self.game.by_player:
            self._take_over()
        elif not (self.clock.rest_left or self._is_needless_death(move)):
            self._turn(move)

    def hand_back(self) -> None:
        if self.game.by_player:
            self._change_driver()
        self.clock.paused = False
        self.recent.revise()

    def wait_for_player(self) -> None:
        self.clock.pause()
        self.clock.rest(DEAF_SECONDS)

    def _take_over(self) -> None:
        """The first press only stops the snake, for the player to see where it is."""
        self._change_driver()
        self.wait_for_player()
        self.clock.turbo = False
        if self.recent.is_over:
            self.recent.next_game()
        self.recent.revise()

    def _turn(self, move: int) -> None:
        self.clock.paused = False
        if self.recent.is_over:
            self.recent.next_game()
        self.recent.turns.ask_for(move, self.game.heading)
        self.recent.revise()

    def _is_needless_death(self, move: int) -> bool:
        """A snake that stands still is not set going into a wall."""
        if not self.clock.paused or self.recent.is_over:
            return False
        board, game = self.recent.run.board, self.game
        safe = [way for way in moves_in(allowed_moves(game)) if not kills(board, game, way)]
        return bool(safe) and unless_reverse(game, move) not in safe

    def _change_driver(self) -> None:
        clock, game = self.clock, self.game
        game.by_player, game.hungry_since = not game.by_player, game.clock
        pace = clock.speed, clock.speed_is_chosen
        (clock.speed, clock.speed_is_chosen), self._others_pace = self._others_pace, pace
        clock.rest(0)
        self.recent.turns.clear()
        self.recent.run.policy.has_plan = False
