"""Best scores that last from run to run, for each board, apart for player and autopilot."""

import contextlib
import threading
from collections import Counter
from typing import Annotated

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.limits import MAX_SIDE
from snakeai.storage.files import read_small_json, write_small_json

PLAYER, AUTOPILOT = "player", "autopilot"
LADDER = "ladder"  # in a board's place: the fastest speed at which each table was beaten
USUAL_SPEED = 8
Scores = dict[str, dict[str, Annotated[int, msgspec.Meta(ge=0, le=MAX_SIDE**2)]]]


def player_at(speed: int) -> str:
    """Each speed has its own record."""
    return PLAYER if speed == USUAL_SPEED else f"{PLAYER} at {speed}"


class BestScores:
    """The game must run whatever becomes of this file, so trouble is only noted in `problem`."""

    def __init__(self, board_name: str) -> None:
        self.path = data_folder() / "best-scores.json"
        self.board_name = board_name
        self.problem = ""
        self.best = Counter(self._read().get(self.board_name, {}))
        self._at_first = self.best.copy()
        self._saving = threading.Lock()

    def note(self, who: str, score: int) -> None:
        if score > self.best[who]:
            self.best[who] = score

    def save(self) -> None:
        """Any thread may call this. It also puts back a record that another copy of the game
        wrote over, by saving at the same moment."""
        with self._saving:
            if (best := Counter(dict(self.best))) != self._at_first:
                self._write(best)

    def _write(self, best: Counter[str]) -> None:
        scores = self._read()  # another copy of the game may have set a record meanwhile
        stored = Counter(scores.get(self.board_name, {}))
        if best <= stored:
            return
        try:
            write_small_json(self.path, scores | {self.board_name: best | stored})
        except SnakeError:
            self.problem = f"Best scores are not kept, because {self.path} cannot be written."

    def _read(self) -> Scores:
        try:
            return read_small_json(self.path, Scores)
        except SnakeError:
            with contextlib.suppress(OSError):  # most often, there is no file yet
                aside = self.path.replace(self.path.with_suffix(".damaged"))
                self.problem = f"The best scores could not be read. That file is now {aside}."
            return {}
