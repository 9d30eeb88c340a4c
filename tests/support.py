import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import strategies as st

from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.snake.learner import Learner, shipped_learner
from snakeai.snake.presets import PRESETS, preset_named

PROJECT = Path(__file__).parents[1]
SNAKEAI = [sys.executable, "-m", "snakeai"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

# Ways that editors and shells save the same text.
SAVED_AS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "padded": lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
}

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=3)
    ),
    max_leaves=8,
)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out.splitlines()[-1])

    def is_refusal(self, naming, status=1):
        """One line that names the cause, and the right exit status."""
        assert (self.status, self.err.count("\n")) == (status, 1), self.err
        return naming in self.err


def empty(senses):
    return Learner(preset_named(senses))


def shipped(senses):
    return shipped_learner(PRESETS[senses])


def maze_run(cave, rule, seed, **settings):
    marks = Marks(cave)
    marks.follow_rule(rule)
    marks.adjust(**settings)
    return MazeRun(marks, seed)


def written(name, content):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(name)


def original_table(**changes):
    """A small table in the format of the original VB.NET snake."""
    entries = [("0,\t0", [-15, 0, 0, 0]), ("10,\t16", [1, 2, 3, 4]), ("4,\t8", [-1.5, 7, 0, 0])]
    table = {
        "Extension": None,
        "ActionRange": 4,
        "Actions": [{"EnvirState": state, "Qvalues": values} for state, values in entries],
        "ExplorationChance": 0.07,
        "GammaValue": 0.8,
        "LearningRate": 0.25,
    }
    return json.dumps(table | changes)
