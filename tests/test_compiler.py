import copy
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from snakeai.errors import SnakeError
from snakeai.jit import cache, compiler
from snakeai.jit.compiler import compiled, native
from snakeai.jit.record import Ints, Record, array
from snakeai.snake.board import Board
from snakeai.snake.rules import SnakeGame, score
from snakeai.snake.senses.base import Reader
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


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [
        ("*.nbc", lambda data: b""),
        ("*.nbc", lambda data: data[:300]),
        ("*.nbc", lambda data: data[:400] + bytes(1000) + data[1400:]),
        ("*.nbi", lambda data: data[:50]),
    ],
    ids=["empty", "short", "zeroed", "index"],
)
def test_a_damaged_cache_mends_itself(monkeypatch, pattern, damage):
    monkeypatch.setattr(cache, "_folder_for_this_version", Path.cwd)

    def load():
        monkeypatch.setattr(compiler, "_machine_code", {})
        assert native(score, SnakeGame(length=5))() == 2
        [(_, owner)] = compiler._machine_code.values()
        return "loaded" if owner.stats.cache_hits else "compiled"

    assert [load(), load()] == ["compiled", "loaded"]
    [file] = Path().rglob(pattern)
    file.write_bytes(damage(file.read_bytes()))
    assert [load(), load()] == ["compiled", "loaded"]


def test_only_the_caches_of_other_versions_are_removed(monkeypatch):
    monkeypatch.setenv("SNAKEAI_CACHE", ".")
    for name in ("0123456789abcdef/old", "homework"):
        Path(name).mkdir(parents=True)
    cache._folder_for_this_version.__wrapped__()
    assert [path.name for path in Path().iterdir()] == ["homework"]


def test_a_record_prints_its_fields_and_refuses_others():
    outer = Outer(count=3)
    assert repr(outer) == "Outer(count=3, inner=Inner(share=0.0), cells=array[3])"
    with pytest.raises(AttributeError, match=r"Outer\.cuont is not a field"):
        outer.cuont = 5
    with pytest.raises(AttributeError, match="in place"):
        outer.cells = np.ones(3)


class Wild(Reader):
    gives: int

    def read(self, board, game):
        return self.gives


def test_a_state_out_of_range_is_an_error():
    reader = Wild(state_count=32, gives=31)
    look = native(Reader.look, reader, Board(), SnakeGame())
    assert look() == 31
    for reader.gives in (32, -1, 2**40):
        with pytest.raises(SnakeError, match="not in their list of states"):
            look()


def test_no_two_records_share_a_cache_line():
    records = [Inner() for _ in range(50)]
    assert len({record.memory.ctypes.data // 128 for record in records}) == 50


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_process_changes_only_its_own_copy_of_a_table():
    script = """if True:
        import os
        from snakeai.learning.table import Table
        table = Table(moves=1)
        if not os.fork():
            table.moves = 2
            os._exit(0)
        os.wait()
        print(table.moves)"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True) == "1\n"
