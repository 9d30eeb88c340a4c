"""A race: a player and a rival on two boards, moved by one clock and dealt the same apples.

Whoever has more apples after 720 moves wins. A crash costs half of them, and a short wait. The
rival is on the ladder of shipped tables, or is any other table, or a bot.
"""

import dataclasses
import itertools
from pathlib import Path
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.jit.dice import seed_dice
from snakeai.language import N_, _
from snakeai.live.arcade import SPEEDS, Arcade, ArcadeRun, PlayerRun
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import CLASSIC, DANGER, FORESIGHT, LANES, PARITY, Preset
from snakeai.snake.rules import WON, place_food
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.files import explaining
from snakeai.storage.remembered import LADDER, BestScores
from snakeai.storage.tables import find_table, read_table
from snakeai.usercode.callbacks import name_of
from snakeai.usercode.loader import load_function, names_a_function, senses_beside

CHAMPION = "champion"
RACE_MOVES = 720  # two minutes at the slow speed, and one at the fast
WRECK_MOVES, READY_MOVES = 6, 10  # a crash stays in sight, then the new snake waits
APPLE_STREAMS = 2**60  # past the dice of any game that is dealt


class Rung(NamedTuple):
    name: str
    preset: Preset
    side: int  # of its board
    character: str

    @property
    def title(self) -> str:
        return _("the champion") if self.name == CHAMPION else self.name


# `parity` and `lanes` never crash, and eat equally fast. Only a tighter board, on which a player
# crashes more, makes one harder than the other. tests/bench/race.py measures every rung.
RUNGS = (
    Rung("classic", CLASSIC, 16, N_("Runs straight at the apple, and often into itself.")),
    Rung("danger", DANGER, 16, N_("Dodges what is next to it, but walks into traps.")),
    Rung("parity", PARITY, 16, N_("Invented its own streets, and takes the long way round.")),
    Rung("lanes", LANES, 14, N_("Keeps to one-way streets, on a board with less room for you.")),
    Rung(CHAMPION, FORESIGHT, 14, N_("Takes short cuts, and plans for the next apple.")),
)
NEXT_RUNG = dict(itertools.pairwise(RUNGS))


class Rival(NamedTuple):
    learner: Learner
    board: Board
    file: Path | None = None
    rung: Rung | None = None  # if beating it counts on the ladder

    @property
    def title(self) -> str:
        if self.learner.bot:
            return _("{name} (a bot)").format(name=name_of(self.learner.bot))
        if self.learner.identity and self.learner.identity.name:
            return self.learner.identity.name
        if self.file:
            return self.file.name
        return next(rung.title for rung in RUNGS if rung.preset is self.learner.preset)


def rival_on(rung: Rung) -> Rival:
    return Rival(shipped_learner(rung.preset), open_board((rung.side, rung.side)), rung=rung)


def rival_named(
    text: str, setup: Setup, senses: str | None = None, run_code: bool = False
) -> Rival:
    """A rung's name, a table's file, or FILE.py:NAME. The setup may name another board.

    A table's own senses are named as FILE.py:NAME, or lie in the .py of its name.
    """
    if senses:
        setup = dataclasses.replace(setup, senses=load_function(senses))
    for rung in RUNGS:
        if text.lower() in (rung.name, rung.preset.name) and not senses:
            rival = rival_on(rung)
            return Rival(rival.learner, setup.board()) if setup.names_a_board else rival
    path = as_path(text)
    with explaining("read", path):
        is_there = find_table(path).exists()
    if is_there and path.suffix.lower() != ".py":
        if read_table(path).senses == CUSTOM and not senses:
            if not run_code:
                raise SnakeError(
                    f"{path} has senses of its own. Add --senses FILE.py:NAME, or --run-code "
                    f"to run {path.stem}.py"
                )
            setup = dataclasses.replace(setup, senses=senses_beside(path))
        setup = dataclasses.replace(setup, load=path)
    elif names_a_function(text) and ".py" in text.lower():  # C:\gone.json is no function
        setup = dataclasses.replace(setup, bot=load_function(text))
    else:
        names = ", ".join(rung.name for rung in RUNGS)
        raise SnakeError(f"there is no file {text}. Name a table, FILE.py:NAME, or one of: {names}")
    learner = setup.learner()
    return Rival(learner, setup.board(learner), setup.load)


class Ladder:
    """Whom the player has beaten, and at what speed."""

    def __init__(self) -> None:
        self.wins = BestScores(LADDER)

    def note_win(self, rung: Rung, speed: str) -> None:
        self.wins.note(rung.name, SPEEDS[speed])

    def stars(self, rung: Rung) -> int:
        """One for a win at the slow speed, and three for a win at the fast."""
        return sum(speed <= self.wins.best[rung.name] for speed in SPEEDS.values())

    @property
    def next_rung(self) -> Rung:
        return next((rung for rung in RUNGS if not self.stars(rung)), RUNGS[-1])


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
