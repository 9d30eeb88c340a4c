"""A tournament for an audience: it is judged out of sight, and then one of its games is shown."""

import bisect
import contextlib
import itertools
import math
from concurrent.futures import CancelledError, Future, wait
from datetime import datetime
from pathlib import Path
from threading import Event

import platformdirs

from snakeai.errors import SnakeError
from snakeai.experiments.tournament.entrants import YARDSTICK, Rules, handed_in
from snakeai.experiments.tournament.ranking import Ranking, Standing, rank
from snakeai.folders import data_folder
from snakeai.jit.compiler import in_background
from snakeai.live.clock import ENDING_SECONDS, Timeline
from snakeai.snake.replay import Replay
from snakeai.snake.rules import WON
from snakeai.snake.why.losses import Loss, loss_of
from snakeai.storage.files import make_folder, newest_first, write_bytes
from snakeai.storage.spreadsheet import for_excel

MOST_SOURCES = 8
MOST_SNAKES = 40
SHOW_SECONDS, FIRST_SPEED = 55, 10
LINGER_SECONDS = 3  # for which a fallen snake is sure to stay in sight
PODIUM_PLACES = 3


class Judging:
    """Ranks what was handed in, on another thread. If there is code, it waits to be told whether
    to run it. It holds temporary files and processes until it is closed."""

    def __init__(self, source: Path, rules: Rules, max_ticks: int | None = None) -> None:
        self.source, self.rules, self.max_ticks = source.resolve(), rules, max_ticks
        self._files = contextlib.ExitStack()
        self.entrants = self._files.enter_context(handed_in(source, rules.yardsticks))
        self.with_code = [entrant for entrant in self.entrants if entrant.has_code]
        self.steps = 0  # each entrant takes one to play, and then one to have its game replayed
        self.show: Future[Show] | None = None  # once it has started
        self._closed = Event()
        if rules.run_code or not self.with_code:
            self.start(rules.run_code)

    def start(self, run_code: bool) -> "Future[Show]":
        def count(steps: int) -> None:
            self.steps += steps
            if self._closed.is_set():
                raise CancelledError

        def judge() -> Show:
            with self._files:
                ranking = rank(self.entrants, self.rules._replace(run_code=run_code), count)
            count(len(ranking.unranked))
            everyone = []
            for standing in ranking.standings:
                everyone.append(Runner(standing))
                count(1)
            return Show(ranking, everyone, self.source, self.max_ticks)

        self.show = self.show or in_background(judge)
        return self.show

    def close(self) -> None:
        self._closed.set()
        if self.show:
            wait([self.show])
        self._files.close()


def likely_sources() -> list[Path]:
    """The newest folders and zips where a teacher would put them, for a window with no dialog."""
    found: list[Path] = []
    for place in (platformdirs.user_downloads_path(), platformdirs.user_desktop_path()):
        with contextlib.suppress(OSError):
            found += (p for p in place.glob("[!.]*") if p.is_dir() or p.suffix.lower() == ".zip")
    return newest_first(found)[:MOST_SOURCES]


class Runner:
    """One entrant, in the first of the tournament's games."""

    def __init__(self, standing: Standing) -> None:
        self.standing, self.entrant = standing, standing.entrant
        self.results = standing.results  # of all the games
        self.replay = Replay(standing.first_game)
        self.end, self.scene = self.replay.move_count, self.replay.scene(0)
        self.loss: Loss | None = None
        if self.replay.ending != WON:
            self.loss = loss_of(self.replay.board, standing.first_ending)

    @property
    def is_playing(self) -> bool:
        return self.scene.moves < self.end

    @property
    def has_fallen(self) -> bool:
        return self.loss is not None and not self.is_playing

    def go_to(self, moves: int) -> None:
        if (moves := min(moves, self.end)) != self.scene.moves:
            self.scene = self.replay.scene(moves)


class Show:
    def __init__(
        self, ranking: Ranking, everyone: list[Runner], source: Path, max_ticks: int | None
    ) -> None:
        self.ranking, self.everyone, self.source = ranking, everyone, source  # best first
        # By name, so that their places on the screen give nothing away.
        self.runners = sorted(self.everyone[:MOST_SNAKES], key=lambda runner: runner.entrant.name)
        ends = [runner.end for runner in self.runners] or [0]
        self.clock = Timeline(max(ends), FIRST_SPEED, max_ticks)
        self.clock.paused = max_ticks is None  # until the class is ready
        self._pace = Pace(ends)
        self._seconds_over = 0.0
        self.saved_as: Path | None = None

    def update(self, seconds: float) -> None:
        clock = self.clock
        if not clock.speed_is_chosen:
            clock.speed = round(self._pace.speed_at(clock.position))
        clock.update(seconds)
        self._seconds_over = self._seconds_over + seconds if clock.is_over else 0.0
        for runner in self.runners:
            runner.go_to(clock.position)

    @property
    def is_over(self) -> bool:
        """And the last ending has been up for long enough."""
        return self._seconds_over >= ENDING_SECONDS

    def skip_to_the_end(self) -> None:
        self.clock.seek(self.clock.length)
        for runner in self.everyone:
            runner.go_to(runner.end)

    def play_again(self) -> None:
        self.clock.seek(0)
        self.clock.paused, self.clock.speed_is_chosen = True, False
        self.update(0)

    def leaders(self) -> list[Runner]:
        """In this one game so far. Of two with one score, the first to reach it leads."""

        def shortfall(runner: Runner) -> tuple[int, int]:
            score = runner.scene.score
            return -score, int(runner.replay.meals[score - 1]) if score else 0

        return sorted(self.runners, key=shortfall)

    def in_sight(self) -> list[Runner]:
        """All but those that fell a while ago."""
        return [
            runner
            for runner in self.runners
            if not runner.loss
            or self.clock.position <= runner.end + LINGER_SECONDS * self._pace.speed_at(runner.end)
        ]

    def on_podium(self) -> list[Runner]:
        """From the ranking over all the games."""
        return [
            runner
            for runner in self.everyone
            if runner.standing.rank <= PODIUM_PLACES and runner.entrant.kind != YARDSTICK
        ]

    def save_ranking(self) -> Path:
        """Beside what was handed in, or in the data folder if nothing can be written there."""
        name = f"{self.source.stem} {datetime.now():%Y-%m-%d %H.%M.%S}.csv"
        data = for_excel(self.ranking.as_csv())
        try:
            write_bytes(path := self.source.with_name(name), data)
        except (SnakeError, ValueError):  # the latter, for the top of a drive
            write_bytes(path := make_folder(data_folder()) / name, data)
        self.saved_as = path
        return path


class Pace:
    """How fast the show goes. It speeds up with every move, and more as the field thins, by just
    enough to end in `SHOW_SECONDS`."""

    def __init__(self, ends: list[int]) -> None:
        self.ends = sorted(ends)
        too_little, self.haste = 0.0, 10.0
        for _ in range(40):
            middle = (too_little + self.haste) / 2
            if self._seconds_with(middle) > SHOW_SECONDS:
                too_little = middle
            else:
                self.haste = middle

    def speed_at(self, position: int) -> float:
        ended = min(bisect.bisect_left(self.ends, position), len(self.ends) - 1)
        return FIRST_SPEED + self.haste * self._urge(ended) * position

    def _urge(self, ended: int) -> float:
        return math.sqrt(len(self.ends) / (len(self.ends) - ended))

    def _seconds_with(self, haste: float) -> float:
        seconds = 0.0
        for ended, (start, end) in enumerate(itertools.pairwise([0, *self.ends])):
            gain = haste * self._urge(ended)  # in speed, with each move
            seconds += math.log1p(gain * (end - start) / (FIRST_SPEED + gain * start)) / gain
        return seconds
