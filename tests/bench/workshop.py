"""The workshop's challenges and its speed: python -m tests.bench.workshop [challenges|speed]."""

import os
import shlex
import statistics
import subprocess
import sys
import tempfile
from functools import partial

from snakeai.jit.compiler import in_background
from snakeai.live.workshop.challenges import CHALLENGES
from snakeai.live.workshop.design import USUAL_PRICES, Design
from snakeai.live.workshop.workshop import Job, compile_needed
from snakeai.storage.table_file import Identity
from tests.bench.timing import report, seconds
from tests.support import SNAKEAI

SEEDS = range(1, 21)
INTENDED = [  # by challenge, as its hint tells
    Design(("food",)),
    Design(("food", "danger")),
    Design(("food", "danger", "escape")),
    Design(("food", "danger", "parity")),
    Design(("food", "escape")),
    Design(("food",), USUAL_PRICES | {"food": -10.0}),
]


def attempt(design, seed, ready):
    return Job(design, seed, Identity(), 0, ready).outcome.result()[0]


def challenges(ready):
    """Each must be met on 19 of 20 seeds by its design, and on none by the design before."""
    before, holds = [attempt(Design(()), seed, ready) for seed in SEEDS], True
    for challenge, design in zip(CHALLENGES, INTENDED, strict=True):
        attempts = [attempt(design, seed, ready) for seed in SEEDS]
        met, early = (sum(map(challenge.is_met_by, each)) for each in (attempts, before))
        scores = sorted(each.score.mean for each in attempts)
        spread = f"{scores[0]:.1f} to {scores[-1]:.1f}, median {statistics.median(scores):.1f}"
        report(f"{challenge.title}: {design.senses}", f"{met} of 20, {early} before; {spread}")
        before, holds = attempts, holds and met >= 19 and not early
    return holds


def speed(ready):
    """From Train to the score must take no longer than the command that the screen shows."""
    holds = True
    for design in [*INTENDED[:4], Design(("food", "danger", "room", "escape", "path"))]:
        words = [*SNAKEAI, *shlex.split(design.as_command(1))[1:], "--force"]
        folder = os.environ["SNAKEAI_DATA"]
        command = seconds(
            partial(subprocess.run, words, cwd=folder, check=True, capture_output=True)
        )
        button = seconds(partial(attempt, design, 1, ready))
        report(f"Train to score: {design.senses}", f"{button:.2f} s, the command {command:.2f} s")
        holds &= button <= command
    return holds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SNAKEAI_DATA"]:
        compiled = in_background(compile_needed)
        sections = [each for each in (challenges, speed) if each.__name__ in sys.argv[1:]]
        outcomes = [each(compiled) for each in sections or (challenges, speed)]
    sys.exit(0 if all(outcomes) else 1)
