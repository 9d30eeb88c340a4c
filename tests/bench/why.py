"""`why` beside `eval` of the same games: python -m tests.bench.why. It may take 3 times as long."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.bench.timing import report, seconds
from tests.support import PROJECT, SNAKEAI

CASES = [  # a table, the board's side, and the number of games
    ("classic.json", 8, 10),
    ("classic.json", 8, 2_000_000),
    ("danger.json", 16, 1000),
    ("danger.json", 16, 500_000),
    ("danger.json", 128, 10_000),
    ("escape", 16, 1),
    ("escape", 16, 1000),
    ("escape", 48, 2),
    ("parity.json", 64, 20),
]


def command(*words):
    subprocess.run([*SNAKEAI, *map(str, words)], check=True, capture_output=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        escape = Path(folder, "escape.json")
        command("train", "--senses", "food+danger+escape", "--seed", 1, "--save", escape)
        for name, side, games in CASES:
            table = escape if name == "escape" else PROJECT / "trained" / name
            words = ["--load", table, "--board", side, "--games", games, "--seed", 1, "--json"]
            scoring, asking = (seconds(partial(command, c, *words), 1) for c in ("eval", "why"))
            figure = f"{asking:.2f} s, {asking / scoring:.1f} times eval's"
            report(f"why: {games:,} games of {name} on {side}x{side}", figure)


if __name__ == "__main__":
    main()
