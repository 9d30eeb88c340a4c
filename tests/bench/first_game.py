"""A champion's game on a first run, against compiling alone plus the same game on a later run.

python -m tests.bench.first_game
"""

import os
import subprocess
import tempfile
import time

from tests.bench.timing import report
from tests.support import PROJECT, SNAKEAI

COMPILE = "eval --load trained/q.json --games 1 --board 4"
GAME = "start --load trained/q.json --speed 2000 --ticks 4000"


def seconds_of(command, folder):
    places = {"SNAKEAI_CACHE": folder, "SNAKEAI_DATA": folder, "PYTHONPATH": str(PROJECT)}
    environment = {"SDL_VIDEODRIVER": "dummy"} | os.environ | places
    started = time.perf_counter()
    words = [*SNAKEAI, *command.split()]
    subprocess.run(words, cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - started


def main():
    for _ in range(3):
        with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
            compiling = seconds_of(COMPILE, one)
            cold, warm = seconds_of(GAME, other), seconds_of(GAME, other)
        figures = f"first run {cold:.1f} s; compiling {compiling:.1f} s + later run {warm:.1f} s"
        report("4,000 moves at 2,000 a second", figures)


if __name__ == "__main__":
    main()
