"""What the home screen can start: it turns the player's choices, or a file, into a game."""

import os
import secrets
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.experiments.tournament.entrants import Rules
from snakeai.folders import shipped
from snakeai.language import N_, _, set_language
from snakeai.limits import TOURNAMENT_GAMES
from snakeai.live.arcade import SPEEDS, Solo
from snakeai.live.drawing import CAVE, Drawing, kind_of
from snakeai.live.maze import LiveMaze
from snakeai.live.playback import Playback
from snakeai.live.race import Ladder, Race, Rival
from snakeai.live.show import Judging
from snakeai.live.watch.live_game import LiveGame
from snakeai.live.watch.open_tables import OpenTable
from snakeai.live.workshop.attempts import Attempt
from snakeai.live.workshop.workshop import Workshop
from snakeai.maze.cave import Cave
from snakeai.maze.cave_file import read_cave
from snakeai.maze.contest import Contest
from snakeai.maze.contest_file import SavedContest, restore_contest
from snakeai.maze.marks import MAZE, Marks, load_marks
from snakeai.maze.random_cave import contest_cave
from snakeai.maze.run import MazeRun
from snakeai.snake.presets import FORESIGHT, PARITY
from snakeai.snake.replay import RecordFile
from snakeai.snake.senses.base import CUSTOM
from snakeai.storage.maps import DrawingFile
from snakeai.storage.remembered import read_choices, remember
from snakeai.storage.save_target import SaveTarget
from snakeai.storage.tables import read_table

SIZES = ((10, 10), (16, 16), (24, 24), (32, 18))
FILE_KINDS = (
    N_("a folder or zip of entries"),
    N_("a table (.json)"),
    N_("a map (.txt)"),
    N_("a record of games (.jsonl)"),
)
MAP_SUFFIXES = (".txt", ".csv", ".tsv", ".map", "")

Pastime = Judging | LiveGame | LiveMaze | Playback | Solo | Race


class Home:
    def __init__(self, speed: str | None = None) -> None:
        self.choices, self.ladder = read_choices(), Ladder()
        self.speed = speed or self.choices.speed  # one given on the command line is not remembered
        try:
            if self.choices.level:
                self.setup().board()
        except SnakeError:  # the player's own level has gone
            self.choices = msgspec.structs.replace(self.choices, level=None)
        # To tell what was saved when the window closes. The games themselves are too big to hold.
        self.table_save_targets: list[tuple[Setup, Iterable[SaveTarget]]] = []
        self.mark_save_targets: list[dict[SaveTarget, str]] = []
        self.drawn: list[DrawingFile] = []
        self.scores = [self.ladder.wins]

    def choose(self, **changes: Any) -> None:
        self.choices = msgspec.structs.replace(self.choices, **changes)
        remember(**changes)
        self.speed = changes.get("speed", self.speed)
        if "language" in changes:
            set_language(self.choices.language)

    def choose_level(self, level: str) -> None:
        Setup(level=level, wrap=self.choices.wrap).board()  # one that cannot be played is refused
        self.choose(level=level)

    def setup(self) -> Setup:
        level, wrap = self.choices.level, self.choices.wrap
        size = None if level else self.choices.size
        return Setup(size=size, wrap=wrap, level=level, seed=new_seed())

    def watch_learn(self) -> LiveGame:
        return self._live(self.setup(), SaveTarget(), learning=True)

    def watch_streets(self) -> LiveGame:
        """On an open board, since rocks would block the streets that it invents."""
        setup = replace(self.setup(), senses=PARITY.name, size=self.choices.size, level=None)
        return self._live(setup, SaveTarget(), learning=True)

    def watch_champion(self, setup: Setup | None = None) -> LiveGame:
        setup = replace(setup or self.setup(), load=shipped("trained") / str(FORESIGHT.shipped))
        return self._live(setup, SaveTarget(), learning=False)

    @cached_property
    def workshop(self) -> Workshop:
        """Just the one, so that a training goes on while its screen is closed."""
        return Workshop()

    def watch_attempt(self, attempt: Attempt) -> LiveGame:
        """On the board on which it was scored."""
        return self._live(Setup(load=attempt.path, seed=new_seed()), SaveTarget(), learning=False)

    def race_attempt(self, attempt: Attempt) -> Race:
        return self.race(Rival(attempt.learner(), Setup().board(), attempt.path))

    def play(self, setup: Setup | None = None, ticks: int | None = None) -> Solo:
        setup = setup or self.setup()
        solo = Solo(setup.board(), setup.seed, self.speed, ticks)
        self.scores.append(solo.best_scores)
        return solo

    def race(self, rival: Rival, seed: int | None = None, ticks: int | None = None) -> Race:
        seed = new_seed() if seed is None else seed
        return Race(rival, self.ladder, seed, self.speed, ticks)

    def maze(self, cave: Cave | None = None) -> LiveMaze:
        return self._maze(Marks(cave or read_cave("classroom")), SaveTarget())

    def maze_like(self, live: LiveMaze, cave: Cave) -> LiveMaze:
        """Another cave, with no marks but the same rules."""
        marks = live.run.marks.empty_like(cave)
        return self._maze(marks, SaveTarget(), hide_position=live.hide_position)

    def contest(
        self, teams: list[str], seconds: float, relay: bool, cave: Cave | None = None
    ) -> LiveMaze:
        marks = Marks(cave or contest_cave(new_seed()))
        return self._maze(marks, SaveTarget(), relay=relay, contest=Contest(teams, seconds))

    def earlier_contest(self, saved: SavedContest) -> LiveMaze:
        contest, first = restore_contest(saved)
        live = LiveMaze(first, SaveTarget(), relay=saved.relay, contest=contest)
        self.mark_save_targets.append(live.save_targets)
        return live

    def setup_on(self, level: Drawing) -> Setup:
        """A drawing is played from its file, and with the walls that it was judged with."""
        level.keep(at_any_rate=True)
        return Setup(level=str(level.file.path), seed=new_seed())

    def open_file(self, path: Path) -> Pastime:
        """For a file that is dropped on the window or named. None is changed, or run unasked."""
        suffix = path.suffix.lower()
        if os.path.isdir(path) or suffix == ".zip":  # noqa: PTH112
            return Judging(path, Rules(self.setup().board(), TOURNAMENT_GAMES, new_seed()))
        if suffix == ".json":  # it is only watched, as with `--load`
            return self._load(path, SaveTarget(), learning=False)
        if suffix == ".jsonl":
            return Playback(RecordFile(path))
        if suffix not in MAP_SUFFIXES:
            kinds = _(", ").join(map(_, FILE_KINDS))
            raise SnakeError(
                _("{path} is none of these: {kinds}").format(path=path.name, kinds=kinds)
            )
        if kind_of(str(path)) is CAVE:
            return self.maze(read_cave(path))
        self.choose_level(str(path.absolute()))
        return self.play()

    def go_on_with(self, path: Path) -> Pastime:
        """It learns on, into the same file."""
        return self._load(path, SaveTarget(path, loaded=path), learning=True)

    def _load(self, path: Path, save_target: SaveTarget, learning: bool) -> Pastime:
        saved = read_table(path)
        if saved.senses == MAZE:
            return self._maze(load_marks(path), save_target)
        if saved.senses == CUSTOM:
            raise SnakeError(f"{path.name} needs its own senses. Use start --load with --senses")
        return self._live(replace(self.setup(), load=path), save_target, learning)

    def _live(self, setup: Setup, save_target: SaveTarget, learning: bool) -> LiveGame:
        table = OpenTable(setup.learner(), learning, save_target)
        live = LiveGame(setup.board(), table, setup.seed, player_speed=SPEEDS[self.speed])
        self.table_save_targets.append((setup, live.tables.save_targets))
        self.scores.append(live.best_scores)
        return live

    def _maze(self, marks: Marks, save_target: SaveTarget, **rules: Any) -> LiveMaze:
        game = LiveMaze(MazeRun(marks, new_seed(), waits=False), save_target, **rules)
        self.mark_save_targets.append(game.save_targets)
        return game


def new_seed() -> int:
    return secrets.randbits(24)
