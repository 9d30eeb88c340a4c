"""A race: a player and a rival on two boards, moved by one clock and dealt the same apples.

Whoever has more apples after 720 moves wins. A crash costs half of them, and a short wait.
"""

from snakeai.jit.dice import seed_dice
from snakeai.live.arcade import Arcade, ArcadeRun, PlayerRun
from snakeai.live.ladder import NEXT_RUNG, Ladder, Rival, Rung
from snakeai.snake.rules import WON, place_food

RACE_MOVES = 720  # two minutes at the slow speed, and one at the fast
WRECK_MOVES, READY_MOVES = 6, 10  # a crash stays in sight, then the new snake waits
APPLE_STREAMS = 2**60  # past the dice of any game that is dealt


class Racer:
    """One side of a race. It never looks at the other side.

    Each apple of a race has dice of its own, which name cells until one is free. So both sides'
    tenth apple is in one cell whenever that cell is free on both boards, whoever gets there first.
    """

    def __init__(self, run: ArcadeRun, race_number: int) -> None:
        self.run, self.game = run, run.game
        self.apples = 0  # in hand
        self.eaten = 0  # also those that were lost
        self.has_crashed = False  # or else its last game filled the board
        self.lost = 0  # in the last crash
        self.crashes = 0
        self.wait = 0  # moves until it runs again
        self._first_stream = APPLE_STREAMS + race_number * (RACE_MOVES + 2)
        self._new_snake()

    def tick(self) -> None:
        if self.wait:
            self.wait -= 1
            if self.wait == READY_MOVES:
                self._new_snake()
            return
        self._take_dice_of(self.eaten + 1)  # in case this move eats
        self.run.move()
        self.eaten += self.game.ate
        self.apples += self.game.ate
        if self.run.world.is_over():
            self.has_crashed = self.game.ending != WON
            self.lost = self.apples // 2 if self.has_crashed else 0
            self.apples -= self.lost
            self.crashes += self.has_crashed
            self.wait = WRECK_MOVES + READY_MOVES

    def _new_snake(self) -> None:
        self.run.deal()
        self._take_dice_of(self.eaten)
        place_food(self.run.board, self.game)
        self.run.world.reader.look(self.run.board, self.game)

    def _take_dice_of(self, apple: int) -> None:
        seed_dice(self.game.dice, self.game.seed, self._first_stream + apple)


class Race(Arcade):
    countdown_seconds = 1.8

    def __init__(
        self, rival: Rival, ladder: Ladder, seed: int, speed: str, max_ticks: int | None = None
    ) -> None:
        self.rival, self.ladder, self.number = rival, ladder, 0
        self._rival_run = ArcadeRun(rival.board, rival.learner, seed)
        self._rival_run.loop()  # any compiling starts while the player reads the rules
        super().__init__(PlayerRun(rival.board, seed), speed, max_ticks)

    @property
    def is_over(self) -> bool:
        return self.moves_left == 0

    @property
    def lead(self) -> int:
        """The player's, in apples."""
        return self.you.apples - self.them.apples

    @property
    def seconds_left(self) -> float:
        return self.moves_left / self.clock.speed

    @property
    def next_rung(self) -> Rung | None:
        """On offer after a win on the ladder."""
        rung = self.rival.rung
        return NEXT_RUNG.get(rung) if rung and self.shows_result and self.lead > 0 else None

    def restart(self) -> None:
        super().restart()
        self.number += 1
        self.moves_left = RACE_MOVES
        self.you, self.them = Racer(self.player, self.number), Racer(self._rival_run, self.number)

    def steer(self, move: int) -> None:
        if self.countdown or self.you.wait:  # a snake that stands still obeys only the last press
            self.player.forget_turns()
        super().steer(move)

    def tick(self) -> None:
        self.you.tick()
        self.them.tick()
        self.moves_left -= 1
        if self.is_over and self.lead > 0 and self.rival.rung:
            self.ladder.note_win(self.rival.rung, self.speed)
