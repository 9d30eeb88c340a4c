"""Who steers a live game: a player's turns, taking over and handing back."""

from snakeai.live.clock import Clock
from snakeai.live.turns import DEAF_SECONDS
from snakeai.live.watch.reel import Reel
from snakeai.moves import moves_in
from snakeai.snake.rules import allowed_moves, kills, unless_reverse


class Steering:
    def __init__(self, reel: Reel, clock: Clock, others_speed: int) -> None:
        """The player and the autopilot each have a speed. The clock has the driver's."""
        self.reel, self.game, self.clock = reel, reel.run.game, clock
        self.awaits_key = self.game.by_player
        self._others_speed = others_speed
        self._deaf_left = 0.0

    @property
    def mourns(self) -> bool:
        """A player's game has ended, and stays up until they go on."""
        return self.game.by_player and self.reel.is_over

    @property
    def is_deaf(self) -> bool:
        return self.reel.seconds_since_end < DEAF_SECONDS if self.mourns else self._deaf_left > 0

    def update(self, seconds: float) -> None:
        self._deaf_left -= seconds

    def push(self, move: int) -> None:
        if not self.game.by_player:
            self._take_over()
        elif not self.is_deaf and not (self.awaits_key and self._is_needless_death(move)):
            self._turn(move)

    def hand_back(self) -> None:
        self.clock.paused = self.awaits_key = False
        if self.game.by_player:
            self._change_driver()
        self.reel.revise()

    def _take_over(self) -> None:
        """The first press only stops the snake, for the player to see where it is."""
        self._change_driver()
        self.clock.paused, self.awaits_key, self._deaf_left = False, True, DEAF_SECONDS
        if self.reel.is_over:
            self.reel.next_game()
        self.reel.revise()

    def _turn(self, move: int) -> None:
        self.clock.paused = self.awaits_key = False
        if self.reel.is_over:
            self.clock.restart()
            self.reel.next_game()
        self.reel.turns.ask_for(move, self.game.heading)
        self.reel.revise()

    def _is_needless_death(self, move: int) -> bool:
        board, game = self.reel.run.board, self.game
        safe = [way for way in moves_in(allowed_moves(game)) if not kills(board, game, way)]
        return bool(safe) and unless_reverse(game, move) not in safe

    def _change_driver(self) -> None:
        self.game.by_player, self.game.hungry_since = not self.game.by_player, self.game.clock
        self.clock.speed, self._others_speed = self._others_speed, self.clock.speed
        self.clock.restart()
        self.reel.turns.clear()
        self.reel.run.policy.has_plan = False
