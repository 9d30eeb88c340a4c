"""`why` beside `eval` of the same games: python -m tests.bench.why. It may take 3 times as long."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.bench.timing import report, seconds
from tests.support import PROJECT, SNAKEAI

CASES = [  # a shipped table or a mix, the board's side, and the number of games
    ("classic.json", 8, 10),
    ("classic.json", 8, 2_000_000),
    ("danger.json", 16, 1000),
    ("danger.json", 16, 500_000),
    ("danger.json", 128, 10_000),
    ("food+danger+escape", 16, 1),
    ("food+danger+escape", 16, 1000),
    ("food+danger+escape", 96, 2),
    ("room+path", 56, 2),
    ("parity.json", 64, 20),
]


def command(*words):
    subprocess.run([*SNAKEAI, *map(str, words)], check=True, capture_output=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name, side, games in CASES:
            table = PROJECT / "trained" / name
            if "+" in name:
                table = Path(folder, "mix.json")
                command("train", "--senses", name, "--seed", 1, "--save", table, "--force")
            words = ["--load", table, "--board", side, "--games", games, "--seed", 1, "--json"]
            scoring, asking = (seconds(partial(command, c, *words), 1) for c in ("eval", "why"))
            figure = f"{asking:.2f} s, {asking / scoring:.1f} times eval's"
            report(f"why: {games:,} games of {name} on {side}x{side}", figure)


if __name__ == "__main__":
    main()
