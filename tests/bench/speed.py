"""Times every feature through the API, the command line and the window: docs/results.md's Speed.

    python -m tests.bench.speed [SECTION ...] [--peer WORK NAME COMMAND ...]

A peer is any command whose last line is its figure for one of the works in `api.PEER_WORK`.
Run it on an idle Linux machine. With DISPLAY set the window is a real one, else it is invisible.
"""

import os
import shlex
import subprocess
import tempfile

import click

from tests.bench import api, commands, window
from tests.bench.timing import report
from tests.support import PROJECT

SECTIONS = {
    "training": api.training,
    "cores": api.cores,
    "python": api.python,
    "commands": commands.warm,
    "methods": commands.methods,
    "long-training": commands.long_training,
    "compare": commands.comparing,
    "compare-map": commands.comparing_in_the_maze,
    "own-code": commands.own_code,
    "screens": commands.screens,
    "first-run": commands.first_run,
    "frames": window.frames,
    "learning": window.learning,
    "maze": window.maze,
    "autosave": window.autosave,
    "arcade": window.arcade,
    "turbo": window.turbo,
    "paused": window.paused,
    "records": commands.records,
    "memory": commands.memory,
    "turbo-memory": commands.turbo_memory,
    "sitting-memory": commands.sitting_memory,
}

PEER_ROUNDS = 5


def peer_figure(command):
    return float(subprocess.check_output(shlex.split(command)).split()[-1])


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice([*SECTIONS, "peers"]))
@click.option("--peer", "peers", multiple=True, type=(click.Choice(api.PEER_WORK), str, str))
def main(sections, peers):
    os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SNAKEAI_DATA"] = scratch
        os.environ["SNAKEAI_CACHE"] = str(PROJECT / ".pytest_cache/compiled")  # as the tests have
        for name, section in SECTIONS.items():
            if name in (sections or SECTIONS):
                print(f"\n{name}")
                section()
        if peers:
            print("\npeers")
        for work, name, command in peers:
            measure, unit = api.PEER_WORK[work]
            # By turns, and the best of each, since other programs may slow either.
            rounds = [(peer_figure(command), measure()) for _ in range(PEER_ROUNDS)]
            theirs, ours = map(max if unit == "moves/s" else min, zip(*rounds, strict=True))
            ratio = ours / theirs if unit == "moves/s" else theirs / ours
            report(f"{work}: {name}", f"theirs {theirs:.3g}, ours {ours:.3g} {unit}: {ratio:.2f}x")


if __name__ == "__main__":
    main()
