"""Speed and memory through the command line, each command as a process of its own."""

import os
import subprocess
import sys
import tempfile
import time

from tests.bench.timing import report, seconds
from tests.support import SNAKEAI

# Runs a command, and prints the time of the window's first frame and of the first move.
TIMED = """
import time
from snakeai.cli import main
from snakeai.runs.snake_run import SnakeRun
from snakeai.ui import app

def timed(function, name):
    def call(*arguments):
        result = function(*arguments)
        if name == "frame" or result:
            print(name, time.time())
        return result
    return call

app.Display.new_frame = timed(app.Display.new_frame, "frame")
SnakeRun.play = timed(SnakeRun.play, "move")
main()
"""
# Runs the window in turbo, and prints the memory in use after each minute.
TURBO = """
import time
from pathlib import Path
from snakeai.cli import main
from snakeai.runs.live.game import LiveGame

update, marks = LiveGame.update, [time.time() + 60 * minute for minute in range(1, 11)]

def racing(live, seconds):
    live.turbo = True
    update(live, seconds)
    if time.time() > marks[0]:
        print(int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 10**6)
        marks.pop(0)
        live.clock.ticks_left *= bool(marks)

LiveGame.update = racing
main()
"""


def run(command):
    """Returns the peak memory in MB."""
    quiet = {
        "stdin": subprocess.DEVNULL,
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    process = subprocess.Popen(
        [*SNAKEAI, *command.split()], cwd=os.environ["SNAKEAI_DATA"], **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_maxrss // 1000


def start_up(command, **environment):
    started = time.time()
    output = subprocess.check_output(
        [sys.executable, "-c", TIMED, *command.split(), "--ticks", "1"],
        env=os.environ | environment,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    first = dict(line.split() for line in reversed(output.splitlines()))
    frame, move = (float(first[name]) - started for name in ("frame", "move"))
    return f"first frame {frame:.2f} s, first move {move:.2f} s"


def warm():
    for command in [
        "--help",
        "train",
        "train --senses lanes",
        "train --board 128 --history h.csv --force",
        "eval --load trained/danger.json --games 10000 --record many.jsonl --force",
        "eval --load trained/q.json --board 10 --games 100 --record q.jsonl --force",
        "eval --load trained/lanes.json --board 128 --games 1 --record long.jsonl --force",
        "replay many.jsonl --game 9999 --ticks 1",
        "replay long.jsonl --ticks 1",
        "replay q.jsonl --gif q.gif --force",
        "show trained/q.json",
        "maze --text",
        "maze --train 3000 --map random --board 20 --seed 1",
        "maze --train 3000 --map random --board 50 --seed 1 --rule textbook",
    ]:
        report(command[:62], f"{seconds(lambda command=command: run(command)):.2f} s")
    for command in ("train --senses foresight", "compare"):
        report(command, f"{seconds(lambda command=command: run(command), 1):.1f} s")
    for command in ("start", "start --load trained/q.json", "start --board 128"):
        start_up(command)
        report(command, start_up(command))


def first_run():
    for command in ("start", "start --load trained/q.json"):
        with tempfile.TemporaryDirectory() as cache:
            report(command, start_up(command, XDG_CACHE_HOME=cache))


def memory():
    for games in (10_000, 10_000_000):
        command = f"eval --load trained/classic.json --games {games}"
        report(command, f"peak {run(command)} MB")
    output = subprocess.check_output([sys.executable, "-c", TURBO], stderr=subprocess.DEVNULL)
    report("ten minutes of turbo, MB after each", " ".join(output.decode().split()))
