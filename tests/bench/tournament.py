"""The tournament's speed: python -m tests.bench.tournament [ranking] [show]"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import snakeai
from tests.bench.timing import report, seconds
from tests.support import SNAKEAI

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


SECTIONS = {"ranking": ranking}

if __name__ == "__main__":
    for name in sys.argv[1:] or SECTIONS:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SNAKEAI_DATA"] = str(Path(scratch, ".data"))
            SECTIONS[name](Path(scratch))
