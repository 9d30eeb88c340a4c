"""Whom a player can race: the ladder of shipped tables, any other table, or a bot."""

import dataclasses
import itertools
from pathlib import Path
from typing import NamedTuple

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.folders import as_path
from snakeai.language import N_, _
from snakeai.live.arcade import SPEEDS
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import CLASSIC, DANGER, FORESIGHT, LANES, PARITY, Preset
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.files import explaining
from snakeai.storage.remembered import LADDER, BestScores
from snakeai.storage.tables import find_table, read_table
from snakeai.usercode.callbacks import name_of
from snakeai.usercode.loader import load_function, names_a_function, senses_beside

CHAMPION = "champion"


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
