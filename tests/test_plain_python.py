"""With NUMBA_DISABLE_JIT=1 the same lines run as plain Python, and do exactly the same."""

import subprocess
import sys
from pathlib import Path

import pytest

from snakeai.learning.methods import METHODS
from snakeai.snake.presets import PRESETS

WITH_A_BREAKPOINT = """
import bdb, inspect, sys
from snakeai.cli import run
from snakeai.learning import loop

class Debugger(bdb.Bdb):
    def user_line(self, frame):
        if self.break_here(frame):
            print("stopped at move", frame.f_locals["world"].game.moves)
        self.set_continue()

lines, first = inspect.getsourcelines(loop.play)
debugger = Debugger()
debugger.set_break(loop.__file__, first + ["learn(table" in line for line in lines].index(True))
debugger.runcall(run, ["start", "--ticks", "2", "--speed", "2000", "--seed", "1"])
"""


def saved_both_ways(snakeai, monkeypatch, command):
    assert snakeai(*command.split(), "--seed", 7, "--save", "machine.json").status == 0
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    assert snakeai(*command.split(), "--seed", 7, "--save", "plain.json").status == 0
    return Path("machine.json").read_text(), Path("plain.json").read_text()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("senses", PRESETS)
def test_a_seed_gives_the_same_table(snakeai, monkeypatch, senses, method):
    explore = "softmax" if method == "sarsa" or senses == "parity" else "epsilon"
    command = f"train --senses {senses} --method {method} --explore {explore} --board 5x4"
    machine, plain = saved_both_ways(snakeai, monkeypatch, f"{command} --steps 1100")
    assert machine == plain and machine.count("food=") > 50


@pytest.mark.parametrize("method", ["--rule classroom", *(f"--method {name}" for name in METHODS)])
def test_a_seed_gives_the_same_marks(snakeai, monkeypatch, method):
    machine, plain = saved_both_ways(snakeai, monkeypatch, f"maze --train 20 {method}")
    assert machine == plain and '"games": 20' in machine


def test_every_command_works_and_never_loads_the_compiler():
    commands = [
        "train --steps 300 --save t.json --history h.csv",
        "eval --load t.json --games 2 --record g.jsonl",
        "replay g.jsonl --ticks 2 --speed 2000",
        "replay g.jsonl --gif g.gif",
        "show t.json",
        "compare --senses danger --steps 99 --seeds 2 --games 2",
        "compare --map ledge --seeds 2 --rounds 3",
        "start --load trained/q.json --ticks 3 --speed 2000",
        "maze --ticks 3 --speed 2000",
    ]
    code = (
        "import os, sys; os.environ['NUMBA_DISABLE_JIT'] = '1'; from snakeai.cli import run\n"
        f"print({{run(command.split()) for command in {commands}}}, 'numba' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.splitlines()[-1] == "{0} False"


def test_a_breakpoint_in_the_loop_is_hit_from_the_window(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    printed = subprocess.check_output([sys.executable, "-c", WITH_A_BREAKPOINT], text=True)
    assert printed.splitlines() == ["stopped at move 1", "stopped at move 2"]
