"""What the home screen can start: it turns the player's choices, or a file, into a game."""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import shipped
from snakeai.language import set_language
from snakeai.maze.contest_cave import contest_cave
from snakeai.runs.arcade.game import SPEEDS
from snakeai.runs.arcade.ladder import Ladder, Rival
from snakeai.runs.arcade.race import Race
from snakeai.runs.arcade.solo import Solo
from snakeai.runs.live.game import LiveGame
from snakeai.runs.live.playback import Playback
from snakeai.runs.live.shelf import Shelf, Slot
from snakeai.runs.maze.contest import Contest
from snakeai.runs.maze.game import MazeGame
from snakeai.runs.maze.marks import MAZE, Marks, load_marks
from snakeai.runs.maze.run import MazeRun
from snakeai.runs.own.callbacks import CUSTOM
from snakeai.runs.presets import FORESIGHT, PARITY
from snakeai.runs.setup import Setup
from snakeai.storage.caves import read_cave
from snakeai.storage.choices import read_choices, remember
from snakeai.storage.dropped import Kind, kind_of
from snakeai.storage.keeper import Keeper
from snakeai.storage.replay import RecordFile
from snakeai.storage.tables import read_table

SIZES = ((10, 10), (16, 16), (24, 24), (32, 18))
Pastime = LiveGame | MazeGame | Playback | Solo | Race


class Home:
    def __init__(self, speed: str | None = None) -> None:
        self.choices, self.ladder = read_choices(), Ladder()
        self.speed = speed or self.choices.speed  # one given on the command line is not remembered
        try:
            self.setup().board()
        except SnakeError:  # the player's own level has gone
            self.choices = msgspec.structs.replace(self.choices, level=None)
        # To tell what was saved when the window closes. The games themselves are too big to hold.
        self.table_keepers: list[tuple[Setup, Iterable[Keeper]]] = []
        self.mark_keepers: list[dict[Keeper, str]] = []
        self.scores = [self.ladder.wins]

    def choose(self, **changes: Any) -> None:
        self.choices = msgspec.structs.replace(self.choices, **changes)
        remember(**changes)
        self.speed = changes.get("speed", self.speed)
        if "language" in changes:
            set_language(self.choices.language)

    def setup(self) -> Setup:
        level, wrap = self.choices.level, self.choices.wrap
        size = None if level else self.choices.size
        return Setup(size=size, wrap=wrap, level=level, seed=new_seed())

    def watch_learn(self) -> LiveGame:
        return self._live(self.setup(), Keeper(), learning=True)

    def watch_streets(self) -> LiveGame:
        """On an open board, since rocks would block the streets that it invents."""
        setup = replace(self.setup(), senses=PARITY.name, size=self.choices.size, level=None)
        return self._live(setup, Keeper(), learning=True)

    def watch_champion(self) -> LiveGame:
        setup = replace(self.setup(), load=shipped("trained") / str(FORESIGHT.shipped))
        return self._live(setup, Keeper(), learning=False)

    def play(self, setup: Setup | None = None, ticks: int | None = None) -> Solo:
        setup = setup or self.setup()
        solo = Solo(setup.board(), setup.seed, self.speed, ticks)
        self.scores.append(solo.best_scores)
        return solo

    def race(self, rival: Rival, seed: int | None = None, ticks: int | None = None) -> Race:
        seed = new_seed() if seed is None else seed
        return Race(rival, self.ladder, seed, self.speed, ticks)

    def maze(self) -> MazeGame:
        return self._maze(Marks(read_cave("classroom")), Keeper())

    def contest(self, teams: list[str], seconds: float, relay: bool) -> MazeGame:
        marks = Marks(contest_cave(new_seed()))
        return self._maze(marks, Keeper(), relay=relay, contest=Contest(teams, seconds))

    def open_file(self, path: Path) -> Pastime:
        """A table is only watched, as with `--load`. No file is ever run or changed."""
        kind = kind_of(path)
        if kind is Kind.RECORD:
            return Playback(RecordFile(path))
        if kind is Kind.CAVE:
            return self._maze(Marks(read_cave(str(path))), Keeper())
        if kind is Kind.LEVEL:
            solo = self.play(replace(self.setup(), size=None, level=str(path)))
            self.choose(level=str(path.absolute()))
            return solo
        return self._load(path, Keeper(), learning=False)

    def go_on_with(self, path: Path) -> Pastime:
        """It learns on, into the same file."""
        return self._load(path, Keeper(path, loaded=path), learning=True)

    def _load(self, path: Path, keeper: Keeper, learning: bool) -> Pastime:
        saved = read_table(path)
        if saved.senses == MAZE:
            return self._maze(load_marks(path), keeper)
        if saved.senses == CUSTOM:
            raise SnakeError(f"{path.name} needs its own senses. Use start --load with --senses")
        return self._live(replace(self.setup(), load=path), keeper, learning)

    def _live(self, setup: Setup, keeper: Keeper, learning: bool) -> LiveGame:
        shelf = Shelf(Slot(setup.learner(), learning, keeper))
        live = LiveGame(setup.board(), shelf, setup.seed, player_speed=SPEEDS[self.speed])
        self.table_keepers.append((setup, shelf.keepers))
        self.scores.append(live.best_scores)
        return live

    def _maze(self, marks: Marks, keeper: Keeper, **rules: Any) -> MazeGame:
        game = MazeGame(MazeRun(marks, new_seed(), waits=False), keeper, **rules)
        self.mark_keepers.append(game.keepers)
        return game


def new_seed() -> int:
    return secrets.randbits(24)
