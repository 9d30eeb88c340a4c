"""How close Q-learning comes to the 4x3 world's values: python -m tests.bench.true_values"""

from snakeai.experiments.intervals import estimate
from snakeai.maze.cave_file import read_cave
from snakeai.maze.marks import TEXTBOOK, alpha_by_tries
from snakeai.maze.true_values import gap_of
from tests.support import maze_run

WORLD = {"slip": 0.2, "gamma": 1, "rewards": "move=-0.04,rock=-0.04,treasure=0.96,beast=-1.04"}
SEEDS, ROUNDS = range(1, 11), 100_000


def gap_after(seed, **settings):
    run = maze_run(read_cave("classroom"), TEXTBOOK, seed, **WORLD, **settings)
    run.play(episodes=ROUNDS)
    return gap_of(run.marks, run.marks.values)


def with_interval(figures):
    return "{:.4f} ({:.4f} to {:.4f})".format(*estimate(figures))


if __name__ == "__main__":
    print(f"{ROUNDS:,} rounds, {len(SEEDS)} seeds, 95% intervals")
    for epsilon in (0.1, 0.5, 1):
        for name, alpha in (
            ("falling", alpha_by_tries),
            ("0.1", 0.1),
            ("0.01", 0.01),
            ("0.003", 0.003),
        ):
            gaps = [gap_after(seed, epsilon=epsilon, alpha=alpha) for seed in SEEDS]
            print(
                f"epsilon {epsilon:<3} alpha {name:7}",
                f"worst room {with_interval([gap.by_room.max() for gap in gaps])}",
                f"mean {with_interval([gap.by_room.mean() for gap in gaps])}",
            )
