import copy
import pickle
import shutil
import subprocess
import sys

import numpy as np

from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints, Record, array
from tests.support import PROJECT, written


class Inner(Record):
    share: float


class Outer(Record):
    count: int
    inner: Inner
    cells: Ints = array(np.uint8, 3)


@compiled
def change(outer: Outer, by: int) -> int:
    outer.count += by
    outer.inner.share = 0.5
    outer.cells[1] = 7
    return outer.count


def test_python_and_machine_code_share_a_record():
    outer = Outer()
    outer.count = 40
    assert native(change, outer)(2) == 42
    assert (outer.count, outer.inner.share, outer.cells.tolist()) == (42, 0.5, [0, 7, 0])


def test_a_copy_of_a_record_is_its_own():
    outer = Outer()
    outer.count = 1
    for twin in (copy.copy(outer), copy.deepcopy(outer), pickle.loads(pickle.dumps(outer))):
        assert native(change, twin)(1) == 2
    assert outer.count == 1


def run_in_copy(code, **environment):
    setup = (
        f"import os; os.environ.update({environment}); from snakeai.jit.compiler import native\n"
    )
    return subprocess.check_output([sys.executable, "-B", "-c", setup + code], text=True).strip()


def test_no_old_compiled_rules_run_after_an_upgrade(tmp_path):
    shutil.copytree(PROJECT / "snakeai", "snakeai", ignore=shutil.ignore_patterns("__pycache__"))
    code = "from snakeai.snake.rules import *; print(native(score, Game())())"
    cache = str(tmp_path / "cache")
    assert run_in_copy(code, SNAKEAI_CACHE=cache) == "-3"
    assert list(tmp_path.glob("cache/**/*.nbc"))
    other_file = tmp_path / "snakeai" / "snake" / "board.py"
    other_file.write_text(other_file.read_text().replace("START_LENGTH = 3", "START_LENGTH = 4"))
    assert run_in_copy(code, SNAKEAI_CACHE=cache) == "-4"
    assert not list(tmp_path.glob("snakeai/**/*.nb?")), "the install folder may be read-only"


def test_it_runs_with_nowhere_to_cache():
    code = "from snakeai.snake.rules import *; print(native(score, Game())())"
    assert run_in_copy(code, SNAKEAI_CACHE=str(written("a file", "x").resolve())) == "-3"
