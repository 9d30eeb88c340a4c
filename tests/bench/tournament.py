"""The tournament's speed: python -m tests.bench.tournament [ranking] [show]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import snakeai
from snakeai.experiments.tournament.entrants import Rules
from snakeai.live.show import Judging
from snakeai.snake.levels import make_board
from snakeai.ui.app import App
from snakeai.ui.show.game_screen import GameScreen
from tests.bench.timing import report, seconds
from tests.support import PROJECT, SNAKEAI
from tests.ui.driver import Driver

DESIGNS = ("food", "food+danger", "food+danger+escape", "food+danger+room", "food+danger+tail")


def hand_in(folder, count):
    """Tables of several designs, a tenth of which fill the board."""
    for number in range(count):
        path, senses = folder / f"team-{number}.json", DESIGNS[number % len(DESIGNS)]
        steps = None if number % 10 == 9 else 300_000
        snakeai.train(senses if steps else "lanes", steps, seed=number).save(path)
        identity = {"name": f"Team {number}", "colour": f"#{number * 0x5F3A77 % 2**24:06x}"}
        path.write_text(json.dumps(json.loads(path.read_text()) | {"identity": identity}))


def run(*words):
    subprocess.run([*SNAKEAI, *map(str, words), "--seed", "1"], check=True, capture_output=True)


def ranking(folder):
    hand_in(folder, 30)
    together = seconds(lambda: run("tournament", folder))
    tables = [*folder.iterdir()]
    apart = seconds(lambda: [run("eval", "--load", path, "--games", 100) for path in tables], 1)
    report("a tournament of 30 tables, 100 games each", f"{together:.2f} s")
    report("30 eval commands", f"{apart:.1f} s, {apart / together:.1f} times as long")


def show(folder):
    """Every frame from the start to the podium's end. At 60 frames/s one may take 16.7 ms."""
    hand_in(folder, 40)
    crowds = {"a class": folder, "40 that all fill the board": folder / ".winners"}
    (folder / ".winners").mkdir()
    for number in range(40):
        shutil.copy(PROJECT / "trained/lanes.json", folder / ".winners" / f"{number}.json")
    for what, source in crowds.items():
        judged = Judging(source, Rules(make_board(), games=10, seed=1)).start(False).result()
        with App((1920, 1080)) as app:
            window, times = Driver(app, GameScreen(app, judged)), []
            window.press("space")
            while not window.screen.is_still():
                started = time.perf_counter()
                app.frame([], 1 / 60)
                times.append(1000 * (time.perf_counter() - started))
        median, slow = np.percentile(times, [50, 99])
        figures = f"median {median:.1f} ms, 99% within {slow:.1f} ms, most {max(times):.0f} ms"
        report(f"the show at 1920x1080, {what}, {len(times) / 60:.0f} s", figures)


SECTIONS = {"ranking": ranking, "show": show}

if __name__ == "__main__":
    for name in sys.argv[1:] or SECTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SNAKEAI_DATA"] = str(Path(scratch, ".data"))
            SECTIONS[name](Path(scratch))
