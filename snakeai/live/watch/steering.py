"""Who steers a live game: a player's turns, taking over and handing back."""

from snakeai.live.clock import DEAF_SECONDS, Clock
from snakeai.live.watch.recent_moves import RecentMoves
from snakeai.moves import moves_in
from snakeai.snake.rules import allowed_moves, kills, unless_reverse


class Steering:
    def __init__(self, recent: RecentMoves, clock: Clock, others_speed: int) -> None:
        """The player and the autopilot each have a speed. The clock has the driver's."""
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
