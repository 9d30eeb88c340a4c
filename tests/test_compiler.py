import copy
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from snakeai.errors import SnakeError
from snakeai.experiments.setup import Setup
from snakeai.jit import compiler, pipeline
from snakeai.jit.compiler import compiled, in_background, native, uncompiled
from snakeai.jit.record import Ints, Record, array, call
from snakeai.live import compile_ahead
from snakeai.live.workshop.workshop import compile_needed, compile_other_methods
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import Marks
from snakeai.maze.run import MazeRun
from snakeai.snake.board import Board, short_way
from snakeai.snake.levels import open_board
from snakeai.snake.rules import SnakeGame, died, kills, score
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import Block, BlockReader, Reader
from snakeai.ui.display import Display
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


SCORE = "from snakeai.snake.rules import *; print(native(score, SnakeGame())())"


def run_in_copy(code, **environment):
    """Also says whether it had to compile."""
    script = f"""import os; os.environ.update({environment})
from snakeai.jit import pipeline; from snakeai.jit.compiler import native
build, pipeline.build = pipeline.build, lambda *given: print("compiled") or build(*given)
{code}"""
    return subprocess.check_output([sys.executable, "-B", "-c", script], text=True).split()


def copy_of_package(to="snakeai"):
    shutil.copytree(PROJECT / "snakeai", to, ignore=shutil.ignore_patterns("__pycache__"))


def test_an_edit_recompiles_if_it_can_reach_machine_code(tmp_path):
    copy_of_package()
    Path("snakeai/ui/mine.py").write_text(
        "from snakeai.snake.senses.base import Reader\nfrom ..cli import numbers\n"
        "class Mine(Reader):\n    def read(self, board, game): return numbers.STATE\n"
    )
    Path("snakeai/cli/numbers.py").write_text("from homework import STATE")
    Path("homework.py").write_text("STATE = 1")
    code = """from snakeai.ui.mine import *; from snakeai.snake.rules import *
print(native(Reader.look, Mine(state_count=9), Board(), SnakeGame())())"""
    cache = str(tmp_path / "cache")
    assert run_in_copy(code, SNAKEAI_CACHE=cache) == ["compiled", "1"]
    Path("snakeai/maze/rules.py").write_text("which it does not import")
    assert run_in_copy(code, SNAKEAI_CACHE=cache) == ["1"]
    Path("homework.py").write_text("STATE = 2")
    edit_meanwhile = code.replace("\n", "\nopen('homework.py', 'w').write('STATE = 3')\n")
    assert run_in_copy("import time; time.sleep(0.02)\n" + edit_meanwhile, SNAKEAI_CACHE=cache) == [
        "compiled",
        "2",
    ]
    assert run_in_copy(code, SNAKEAI_CACHE=cache) == ["compiled", "3"]
    assert len([*Path(cache).iterdir()]) == 1


def test_a_shipped_cache_works_after_a_move_and_with_nowhere_to_write(monkeypatch):
    copy_of_package("built/snakeai")
    monkeypatch.chdir("built")
    made = run_in_copy(SCORE, SNAKEAI_CACHE="snakeai/compiled", NUMBA_CPU_NAME="generic")
    monkeypatch.chdir("..")
    monkeypatch.chdir(Path("built").rename("贪吃蛇 moved"))
    nowhere = str(written("a file", "x").resolve())
    assert (made, run_in_copy(SCORE, SNAKEAI_CACHE=nowhere)) == (["compiled", "-3"], ["-3"])
    shutil.rmtree("snakeai/compiled")
    assert run_in_copy(SCORE, SNAKEAI_CACHE=nowhere) == ["compiled", "-3"]


@pytest.fixture
def builds(monkeypatch):
    """The functions that are compiled in this process, which starts with an empty cache."""
    built, build = [], pipeline.build
    monkeypatch.setenv("SNAKEAI_CACHE", "cache")
    monkeypatch.setattr(compiler, "_machine_code", {})
    monkeypatch.setattr(pipeline, "build", lambda *given: built.append(given[0]) or build(*given))
    return built


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:300], lambda data: data[:400] + bytes(99) + data[499:]],
    ids=["empty", "short", "zeroed"],
)
def test_a_damaged_cache_mends_itself(builds, damage):
    def builds_so_far():
        compiler._machine_code.clear()
        assert native(score, SnakeGame(length=5))() == 2
        return len(builds)

    assert [builds_so_far(), builds_so_far()] == [1, 1]
    [file] = Path("cache").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [builds_so_far(), builds_so_far()] == [2, 2]


def test_beside_a_window_the_background_compiles_in_another_process(builds):
    window = Display("test", None, may_be_invisible=True)
    assert in_background(lambda: native(score, SnakeGame(length=5))()).result() == 2
    assert builds == []
    assert not native(died, SnakeGame())() and builds == [died]  # for which the window waits anyway
    window.close()


def test_after_compiling_ahead_the_home_screens_games_compile_nothing(monkeypatch):
    monkeypatch.setattr(compiler, "_machine_code", {})
    compile_ahead.compile_likely()
    ready = {*compiler._machine_code}
    compile_needed()
    compile_other_methods()
    for senses in ("classic", "danger", "parity", "foresight", "food+path+hunger"):
        SnakeRun(open_board(), Setup(senses).learner(), 1, learning=True).play(1)
    MazeRun(Marks(read_cave("fork")), 1).play(1)
    assert {*compiler._machine_code} == ready


class Student(Record):
    values: Ints = array(np.int64, 3, 4)

    def look_up(self, index: int):
        return self.values[index, 0]

    def write_and_read(self, index: int):
        self.values[1, index] = 7.9
        return self.values[1, 3] + self.values[index][index]

    def use_numpy(self, index: int):
        row = self.values[index]
        print("best", row.argmax())
        return row.max() + np.exp(row - row.max()).sum() + sum([2 * value for value in row])

    def misspell(self, index: int):
        return self.vaules[index]

    def forget_to_return(self, index: int):  # noqa: RET503
        if index:
            return 1

    def pass_a_row(self, index: int):
        return short_way(self.values[index], "wide")

    def mix_types(self, index: int):
        return index + "1"

    def call_plain_python(self, index: int):
        return written(index)

    def import_late(self, index: int):
        import math

        return math.pi


def calling(method):
    """As the loop calls a student's method."""
    caller = eval(f"lambda student, index: student.{method}(index)")
    caller.__annotations__["index"] = int
    return caller


def test_an_index_out_of_range_is_an_error_that_names_its_line():
    look_up = native(calling("look_up"), Student())
    assert look_up(2) == look_up(-3) == 0
    for index in (3, -4, 2**40):
        with pytest.raises(SnakeError) as caught:
            look_up(index)
        fault = r"test_compiler.py, line \d+: an index is out of range in `return self.values.*`"
        assert re.fullmatch(fault, str(caught.value))


def test_a_write_and_a_row_are_checked_too_and_may_count_from_the_end():
    student = Student()
    write_and_read = native(calling("write_and_read"), student)
    assert write_and_read(-1) == 7 and student.values[1].tolist() == [0, 0, 0, 7]
    for index, line in ((4, "self.values[1, index] ="), (-5, "] = 7.9"), (3, "[index][index]")):
        with pytest.raises(SnakeError, match=re.escape(line)):
            write_and_read(index)
    assert student.values.sum() == 7


def test_compiled_code_can_use_numpy_and_print(capsys):
    student = Student()
    student.values[1] = [5, 1005, 5, 5]
    assert native(calling("use_numpy"), student)(1) == 1005 + 1 + 2040
    assert capsys.readouterr().out == "best 1\n"


@pytest.mark.parametrize(
    ("method", "told"),
    [
        ("misspell", r"'vaules'.* in `return self\.vaules\[index]"),
        ("mix_types", r'there is no add\(int64, .* in `return index \+ "1"'),
        ("call_plain_python", r"'written'.* in `return written\(index\)"),
        ("forget_to_return", r"a `return` is missing at some end in `def forget_to_return"),
        ("import_late", r"IMPORT_NAME"),
    ],
)
def test_a_fault_in_compiled_code_is_told_in_one_line(method, told):
    with pytest.raises(SnakeError, match=rf"^test_compiler.py, line \d+: .*{told}") as caught:
        native(calling(method), Student())
    assert len(caught.traceback) < 12
    assert "\n" not in str(caught.value) and len(str(caught.value)) < 250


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


class Greedy(Block):
    readings = ("greedy=no", "greedy=yes")

    def read(self, board, game):
        return game.length


class WithGreedy(BlockReader):
    uses_all = False

    greedy: Greedy


def test_a_block_that_gives_a_reading_it_lacks_is_an_error():
    reader, game = WithGreedy(state_count=99), SnakeGame(length=1)
    reader.greedy.place_value = 4
    look = native(Reader.look, reader, Board(), game)
    assert look() == 4
    for game.length in (2, -1):
        with pytest.raises(SnakeError, match="greedy must give a whole number from 0 to 1"):
            look()


def test_a_fault_that_a_caller_may_have_caused_names_that_file_too():
    with pytest.raises(SnakeError, match=r"^board.py, line .*, as called from test_compiler.py$"):
        native(calling("pass_a_row"), Student())


class Fractional(Greedy):
    def read(self, board, game):
        return game.length / 40


class WithFractional(BlockReader):
    uses_all = False
    fractional: Fractional


def test_a_block_that_gives_a_fraction_is_an_error():
    reader = WithFractional(state_count=99)
    reader.fractional.place_value = 4
    with pytest.raises(SnakeError, match="must give a whole number"):
        native(Reader.look, reader, Board(), SnakeGame(length=3))()


def test_before_it_is_compiled_a_slip_gets_one_line_too_but_a_users_fault_goes_through():
    with pytest.raises(SnakeError, match=r"^rules.py, line \d+: index 9 is out of .* in `return "):
        uncompiled(kills, Board(), SnakeGame(), 9)
    with pytest.raises(IndexError):
        uncompiled(Student().look_up, 9)
    with pytest.raises(ZeroDivisionError):  # typed at a prompt, so that it has no file
        uncompiled(call, eval("lambda: 1 / 0", {}), ())


def test_no_two_records_share_a_cache_line():
    records = [Inner() for _ in range(50)]
    assert len({record.memory.ctypes.data // 128 for record in records}) == 50


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_process_changes_only_its_own_copy_of_a_table():
    script = """if True:
        import os
        from snakeai.learning.table import QTable
        table = QTable(moves=1)
        if not os.fork():
            table.moves = 2
            os._exit(0)
        os.wait()
        print(table.moves)"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=PROJECT, text=True) == "1\n"


def test_the_home_screen_compiles_ahead_and_a_game_does_not(snakeai, compiled_ahead, monkeypatch):
    monkeypatch.setattr("snakeai.cli.home.open_window", lambda *given, **named: None)
    assert snakeai("play", "--screenshot", "s.png").status == 0 and not compiled_ahead
    assert snakeai().status == 0 and compiled_ahead


def test_the_compiler_does_not_swap_the_standard_streams_to_colour_its_messages():
    pytest.importorskip("colorama")  # as on Windows. Without it numba never does
    code = "import snakeai.jit.pipeline, numba; print(repr(str(numba.TypingError('plain'))))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "'plain'"
