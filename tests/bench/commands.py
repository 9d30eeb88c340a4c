"""Speed and memory through the command line, each command as a process of its own."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial

from snakeai.folders import data_folder
from snakeai.learning.methods import METHODS
from snakeai.snake.presets import PARITY, PRESETS
from tests.bench.timing import report, seconds
from tests.support import PROJECT

# Runs a command, and prints its peak memory. The system's own count would include the parent's.
PLAIN = """
import os, re, sys
from pathlib import Path
from snakeai.cli import run

status = run(sys.argv[1:])
print(int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1000)
sys.stdout.flush()
os._exit(status)
"""
# Runs a command, and prints the time of each frame, each move shown, and each move of --ticks.
TIMED = """
import time
from snakeai.cli import main
from snakeai.live.clock import Clock
from snakeai.live.watch.recent_moves import RecentMoves
from snakeai.ui.app import App

def timed(function, name):
    def call(owner, *moves):
        function(owner, *moves)
        if all(moves):
            print(name, time.time(), flush=True)
    return call

App.draw, Clock.spend = timed(App.draw, "frame"), timed(Clock.spend, "tick")
RecentMoves.make_move = timed(RecentMoves.make_move, "move")
main()
"""
# Runs the window in turbo, and prints the memory in use every 15 s.
TURBO = """
import time
from pathlib import Path
from snakeai.cli import main
from snakeai.live.watch.live_game import LiveGame

update, marks = LiveGame.update, [time.time() + 15 * count for count in range(1, 7)]

def racing(live, seconds):
    live.clock.turbo = True
    update(live, seconds)
    if time.time() > marks[0]:
        print(int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 10**6, flush=True)
        marks.pop(0)
        live.clock.ticks_left *= bool(marks)

LiveGame.update = racing
main()
"""
# Opens and leaves a game again and again, and prints the memory in use after each 50.
SITTING = """
from pathlib import Path
from snakeai.ui.app import App
from tests.ui.driver import home

with App((1280, 720)) as app:
    window, _ = home(app)
    for _ in range(4):
        for choice in ["Watch it learn", "Treasure maze"] * 25:
            window.click_on(choice)
            window.press("n", "delete", "n", "escape")
        print(int(Path("/proc/self/statm").read_text().split()[1]) * 4096 // 10**6)
"""
MANY_GAMES = "eval --load trained/danger.json --games 10000 --record many.jsonl --force"
LONG_GAME = "eval --load trained/lanes.json --board 128 --games 1 --record long.jsonl --force"
SHORT_GAMES = "eval --load trained/q.json --board 10 --games 100 --record q.jsonl --force"
SHOT = "--screenshot shot.png --force"


def output_of(script, command, **environment):
    """The command works in the data folder, which speed.py makes for the occasion."""
    shutil.copy(PROJECT / "tests/api/functions.py", data_folder() / "own.py")
    done = subprocess.run(
        [sys.executable, "-c", script, *command.split()],
        cwd=data_folder(),
        env=os.environ | {"PYTHONPATH": str(PROJECT)} | environment,
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{command}: {done.stderr}"
    return done.stdout


def run(command):
    """Returns the peak memory in MB."""
    # On a real display, a window that was opened for its screenshot waits to be closed.
    display = {"SDL_VIDEODRIVER": "dummy"} if SHOT in command else {}
    return int(output_of(PLAIN, command, **display).split()[-1])


def time_each(*commands, repeats=3):
    for command in commands:
        taken = seconds(partial(run, command), repeats)
        report(command.removesuffix(SHOT).removesuffix("--force")[:62], f"{taken:.2f} s")


def warm():
    time_each(
        "--help",
        "train",
        "train --senses lanes",
        "train --board 128 --history h.csv --force",
        MANY_GAMES,
        SHORT_GAMES,
        "replay many.jsonl --game 9999 --ticks 1",
        "replay q.jsonl --gif q.gif --force",
        "show trained/q.json",
        "maze --text",
        "maze --train 3000 --map random --board 20 --seed 1",
        "maze --train 3000 --map random --board 50 --seed 1 --rule textbook",
    )


def methods():
    for method in METHODS:
        time_each(
            f"train --method {method} --board 4 --steps 5000000 --seed 1",
            f"train --method {method} --board 128 --steps 5000000 --seed 1",
            f"maze --method {method} --train 1000 --seed 1",
            f"maze --method {method} --train 100 --map random --board 50 --seed 1",
            repeats=1,
        )


def long_training():
    time_each("train --senses parity --seed 1", "train --senses foresight --seed 1", repeats=1)


def comparing():
    for senses in PRESETS:  # compiles, in less time than a first comparison would take
        run(f"train --senses {senses} --steps 1")
    started = time.perf_counter()
    run("compare --seed 1")
    report("compare", f"{time.perf_counter() - started:.1f} s")


def comparing_in_the_maze():
    time_each(
        "compare --map classroom --seed 1",
        "compare --map ledge --method q-learning --method sarsa --seeds 30 --seed 1",
        "compare --map dyna --planning 0 --planning 5 --planning 50 --seeds 30 --seed 1",
        repeats=1,
    )


def own_code():
    time_each(
        "eval --bot own.py:careful --board 4 --games 1000 --seed 1",
        "eval --bot own.py:careful --board 128 --games 3 --seed 1",
        "train --senses own.py:wary --rewards own.py:sparse --steps 200000 --seed 1",
        f"race --against own.py:careful --ticks 1 {SHOT}",
        repeats=1,
    )


def screens():
    """From the command to a closed window."""
    time_each(
        f"home {SHOT}",
        f"home --window 3840x2160 {SHOT}",
        f"play --board 4 --ticks 1 {SHOT}",
        f"play --board 128 --ticks 1 {SHOT}",
        f"race {SHOT}",
        f"race --against champion --ticks 1 {SHOT}",
        f"race --against champion --board 128 --ticks 1 {SHOT}",
        f"start --board 128 --ticks 1 {SHOT}",
        f"maze --contest 4 --teams Red,Blue {SHOT}",
    )


def start_up(command, **environment):
    """Seconds to the first frame, the first move, and the first move of practice in a course."""
    started = time.time()
    output = output_of(TIMED, f"{command} --ticks 1", **environment)
    first = dict(line.split() for line in reversed(output.splitlines()))
    first = {name: float(moment) - started for name, moment in first.items()}
    return first["frame"], min(first.get("move", first["tick"]), first["tick"]), first["tick"]


def first_run():
    """The median of three starts with an empty cache, against three with a full one."""
    run(SHORT_GAMES)
    for senses in PRESETS:
        run(f"train --senses {senses} --steps 1")
    run("maze --train 1")
    starts = [f"start --senses {senses}" for senses in PRESETS]
    others = ["start --load trained/q.json", "play", "race --against champion", "replay q.jsonl"]
    for command in [*starts, *others, "maze"]:
        times = []
        for _ in range(3):
            with tempfile.TemporaryDirectory() as empty:
                times.append([*start_up(command, SNAKEAI_CACHE=empty), *start_up(command)[1:]])
        frame, cold, cold_tick, warm, warm_tick = map(statistics.median, zip(*times, strict=True))
        figures = f"frame {frame:.2f} s, move {cold:.2f} s, warm {warm:.2f} s: {cold / warm:.2f}x"
        report(command, figures)
        if command.endswith(PARITY.name):
            report("  its practice begins", f"{cold_tick:.2f} s, warm {warm_tick:.2f} s")


def records():
    run(MANY_GAMES)
    run(LONG_GAME + " --seed 1")
    games, huge = (data_folder() / "many.jsonl").read_bytes(), data_folder() / "huge.jsonl"
    copies = 500_000_000 // len(games) + 1
    with huge.open("wb") as file:
        file.writelines([games] * copies)
    run("replay long.jsonl --ticks 1")  # compiles
    for name, game in [("huge.jsonl", 1), ("huge.jsonl", 10_000 * copies), ("long.jsonl", 1)]:
        started, size = time.perf_counter(), (data_folder() / name).stat().st_size
        peak = run(f"replay {name} --game {game} --ticks 1")
        figures = f"peak {peak} MB, {time.perf_counter() - started:.1f} s"
        report(f"replay game {game:,} of a {size / 1e6:.0f} MB record", figures)
    huge.unlink()


def memory():
    run("eval --load trained/classic.json --games 1")  # compiles
    for games in (10_000, 10_000_000):
        command = f"eval --load trained/classic.json --games {games}"
        report(command, f"peak {run(command)} MB")


def sitting_memory():
    report("200 games opened from home, MB every 50", " ".join(output_of(SITTING, "").split()[-4:]))


def turbo_memory():
    report("90 s of turbo, MB every 15 s", " ".join(output_of(TURBO, "start").split()))
