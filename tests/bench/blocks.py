"""How well mixes of blocks learn, beside the best fixed rule on the same senses.

python -m tests.bench.blocks [SECTION ...]
"""

import statistics
import sys
import time

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.training import training_for
from snakeai.snake.learner import Learner
from snakeai.snake.levels import open_board
from snakeai.snake.presets import mix_name, preset_named
from snakeai.snake.senses.mix import BLOCKS, blocks_in
from tests.bench.strength import SEED, TIE_BREAKS, fixed_rule

SEEDS = range(SEED + 1, SEED + 21)
GAMES = {"food+danger": 1000, "food+danger+escape": 200}


def trained(learner, side, seed):
    training = training_for(learner, open_board((side, side)), seed, None, True)
    training.run.loop()
    started = time.process_time()
    training.finish()
    return learner, time.process_time() - started


def scored(learner, side, games):
    return evaluate(open_board((side, side)), learner, games, SEED)


def targets():
    for mix, games in GAMES.items():
        for side in (16, 15):
            runs = [trained(Learner(preset_named(mix)), side, seed) for seed in SEEDS]
            results = [scored(learner, side, games) for learner, _seconds in runs]
            scores = sorted(each.mean_score for each in results)
            print(
                f"{mix} on {side}: median {statistics.median(scores):.1f} "
                f"(95%: {scores[5]:.1f} to {scores[14]:.1f}), worst {scores[0]:.1f}, "
                f"won {sum(each.won for each in results) / games / len(runs):.0%}, "
                f"{statistics.median(seconds for _learner, seconds in runs):.2f} s"
            )


def rules():
    for mix, games in GAMES.items():
        for side in (16, 15):
            results = {
                how: scored(fixed_rule(mix, tie_break), side, games)
                for how, tie_break in TIE_BREAKS.items()
            }
            how, best = max(results.items(), key=lambda pair: pair[1].mean_score)
            low, high = best.interval
            print(f"{mix} on {side}: {best.mean_score:.1f} ({low:.1f} to {high:.1f}), ties {how}")


def growing():
    for mix, games in GAMES.items():
        kept = {}
        for seed in SEEDS[:3]:
            old = trained(Learner(preset_named(mix)), 16, seed)[0]
            before = scored(old, 16, games).mean_score
            for block in BLOCKS.keys() - blocks_in(mix):
                more = preset_named(mix_name([*blocks_in(mix), block]))
                new = trained(old.grown(more), 16, seed)[0]
                kept.setdefault(block, []).append(scored(new, 16, games).mean_score / before)
        for block, shares in sorted(kept.items()):
            print(f"{mix} + {block}: {min(shares):.0%} to {max(shares):.0%} of its score")


def streets():
    runs = [trained(Learner(preset_named("food+danger+parity")), 16, seed) for seed in SEEDS]
    wins = [scored(learner, 16, 1000).won for learner, _seconds in runs]
    seconds = [each for _learner, each in runs]
    print(f"{wins.count(1000)} of 20 won all 1,000 games, and the worst {min(wins)}")
    print(f"CPU seconds: median {statistics.median(seconds):.2f}, at most {max(seconds):.2f}")


if __name__ == "__main__":
    for section in (targets, rules, growing, streets):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            print(f"\n{section.__name__}")
            section()
