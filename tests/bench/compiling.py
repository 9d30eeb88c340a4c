"""The cold compile, and the speed of the code that it makes, beside another checkout.

    python -m tests.bench.compiling PATH_OF_THE_OTHER_CHECKOUT

The two take turns, by CPU time, and each figure is the best of its rounds.
"""

import json
import os
import subprocess
import sys
import tempfile

from tests.bench.timing import report
from tests.support import PROJECT

ROUNDS = 3
WORK = """
import json, sys, time, timeit
sys.argv[0] = "snakeai"  # as on the command line, which leaves Gymnasium alone
from snakeai import train
figures = {}
for senses, moves in [("classic", 3_000_000), ("parity", 1_000_000), ("foresight", 100_000)]:
    def seconds(moves):
        work = lambda: train(senses, moves, board=12, seed=1)
        return timeit.timeit(work, timer=time.process_time, number=1)
    figures[f"compile {senses}, s"] = seconds(1)
    figures[f"a {senses} move, ns"] = min(seconds(moves) for _ in range(5)) / moves * 1e9
print(json.dumps(figures))
"""


def measure(checkout):
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"PYTHONPATH": str(checkout), "SNAKEAI_CACHE": empty}
        command = [sys.executable, "-P", "-c", WORK]
        return json.loads(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    rounds = [(measure(sys.argv[1]), measure(PROJECT)) for _ in range(ROUNDS)]
    for what in rounds[0][0]:
        theirs, ours = (min(each[what] for each in side) for side in zip(*rounds, strict=True))
        report(what, f"theirs {theirs:.3g}, ours {ours:.3g}: {ours / theirs:.0%}")
