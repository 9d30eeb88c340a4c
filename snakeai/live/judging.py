"""Before a tournament's show: finding what was handed in, and ranking it out of sight."""

import contextlib
from concurrent.futures import CancelledError, Future, wait
from pathlib import Path
from threading import Event

import platformdirs

from snakeai.experiments.tournament.entrants import handed_in
from snakeai.experiments.tournament.play import Rules
from snakeai.experiments.tournament.ranking import Ranking, rank
from snakeai.jit.compiler import in_background
from snakeai.live.show import Show

MOST_SOURCES = 8


class Judging:
    """Ranks what was handed in, on another thread. If there is code, it waits to be told whether
    to run it. It holds temporary files and processes until it is closed."""

    def __init__(
        self, source: Path, rules: Rules, yardsticks: bool = False, max_ticks: int | None = None
    ) -> None:
        self.source, self.rules, self.max_ticks = source.resolve(), rules, max_ticks
        self._files = contextlib.ExitStack()
        self.entrants = self._files.enter_context(handed_in(source, yardsticks))
        self.with_code = [entrant for entrant in self.entrants if entrant.has_code]
        self.judged = 0
        self.show: Future[Show] | None = None  # once it has started
        self._closed = Event()
        if rules.run_code or not self.with_code:
            self.start(rules.run_code)

    def start(self, run_code: bool) -> Future[Show]:
        def count(judged: int) -> None:
            self.judged += judged
            if self._closed.is_set():
                raise CancelledError

        def judge() -> Show:
            with self._files:
                ranking = rank(self.entrants, self.rules._replace(run_code=run_code), count)
            return Show(ranking, self.source, self.max_ticks)

        self.show = self.show or in_background(judge)
        return self.show

    @property
    def ranking(self) -> Ranking | None:
        is_ready = self.show and self.show.done() and not self.show.exception()
        return self.show.result().ranking if self.show and is_ready else None

    def close(self) -> None:
        self._closed.set()
        if self.show:
            wait([self.show])
        self._files.close()


def likely_sources() -> list[Path]:
    """The newest folders and zips where a teacher would put them, for a window with no dialog."""
    found = {}
    for place in (platformdirs.user_downloads_path(), platformdirs.user_desktop_path()):
        with contextlib.suppress(OSError):
            for path in place.glob("[!.]*"):
                if path.is_dir() or path.suffix.lower() == ".zip":
                    found[path] = path.lstat().st_mtime
    return sorted(found, key=found.__getitem__, reverse=True)[:MOST_SOURCES]
