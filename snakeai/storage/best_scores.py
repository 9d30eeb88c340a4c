"""Best scores that last from run to run, for each board, apart for player and autopilot."""

import os
import threading
from collections import Counter
from typing import Annotated

import msgspec

from snakeai.errors import SnakeError
from snakeai.folders import data_folder
from snakeai.limits import MAX_SIDE
from snakeai.storage.loose_json import read_fields, sound_value, write_fields

PLAYER, AUTOPILOT = "player", "autopilot"
LADDER = "ladder"  # in a board's place: the fastest speed at which each table was beaten
USUAL_SPEED = 8
Score = Annotated[int, msgspec.Meta(ge=0, le=MAX_SIDE**2)]


def player_at(speed: int) -> str:
    """Each speed has its own record."""
    return PLAYER if speed == USUAL_SPEED else f"{PLAYER} at {speed}"


class BestScores:
    """The game must run whatever becomes of this file, so trouble is only noted in `problem`."""

    def __init__(self, board_name: str) -> None:
        self.path = data_folder() / "best-scores.json"
        self.board_name = board_name
        self.problem = ""
        if read_fields(self.path) is None and os.path.lexists(self.path):
            self.problem = f"The best scores in {self.path} could not be read."
        self.best = self._read()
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
        stored = self._read()  # another copy of the game may have set a record meanwhile
        if best <= stored:
            return
        try:
            if aside := write_fields(
                self.path, {self.board_name: self._fields() | dict(best | stored)}
            ):
                self.problem = f"The best scores could not be read. That file is now {aside}."
        except SnakeError:
            self.problem = f"Best scores are not kept, because {self.path} cannot be written."

    def _read(self) -> Counter[str]:
        return +Counter({who: sound_value(n, Score) or 0 for who, n in self._fields().items()})

    def _fields(self) -> dict[str, object]:
        return sound_value((read_fields(self.path) or {}).get(self.board_name), dict) or {}
