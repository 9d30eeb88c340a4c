"""How surely and how fast `parity` invents the streets, and what each part of its recipe is for.

python -m tests.bench.parity [SECTION ...]
"""

import dataclasses
import statistics
import sys
import time

import msgspec

from snakeai.experiments.evaluation import evaluate
from snakeai.experiments.intervals import estimate
from snakeai.experiments.training import TrainingWithExams
from snakeai.snake import rewards
from snakeai.snake.learner import Learner
from snakeai.snake.levels import make_board
from snakeai.snake.presets import PARITY, Danger, Drill
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.mix import senses_of
from tests.bench.strength import SEED, report
from tests.support import empty, shipped

SEEDS = range(SEED + 1, SEED + 51)


def course_of(seed):
    return TrainingWithExams(empty("parity"), PARITY.course, make_board(), seed)


def reliability():
    course_of(0).run.loop()
    seconds, wins, moves, fresh_starts = [], [], [], []
    for seed in SEEDS:
        training, started = course_of(seed), time.process_time()
        training.finish()
        seconds.append(time.process_time() - started)
        results = evaluate(make_board(), training.run.learner, 1000, SEED)
        wins.append(results.won)
        moves.append(results.mean_moves_to_win)
        fresh_starts.append(training.fresh_starts)
    print(f"{sum(won >= 990 for won in wins)} of 50 win 99%, the worst {min(wins)} of 1000")
    print(f"CPU seconds: median {statistics.median(seconds):.2f}, at most {max(seconds):.2f}")
    print(f"{fresh_starts.count(0)} at the first try, at most {max(fresh_starts) + 1} tries")
    print(f"moves {min(moves):,.0f} to {max(moves):,.0f}, median {statistics.median(moves):,.0f}")


def boards():
    learner = shipped("parity")
    for side in range(4, 31, 2):
        report(f"{side}x{side}", make_board((side, side)), learner, 1000)
    for size, games in [((20, 10), 1000), ((64, 64), 10), ((15, 15), 1000), ((16, 15), 1000)]:
        report(f"{size}", make_board(size), learner, games)
    for size in [(5, 4), (7, 6)]:
        report(f"{size}", make_board(size), learner, 1000)
    report("16x16 wrap", make_board(wrap=True), learner, 1000)
    report("pillars", make_board(level="pillars"), learner, 1000)


def changed(settings=None, **parts):
    settings = msgspec.structs.replace(PARITY.settings, **settings or {})
    return dataclasses.replace(PARITY, settings=settings, **parts)


def recipe():
    """Each change alone, with no exam and no fresh start, for as long as one try may take."""
    fixed_cost = [rewards.Reward(-10, "Died"), *rewards.PLAIN.by_reason[1:]]
    for label, preset, side in [
        ("none", PARITY, 8),
        ("one-step Q-learning", changed({"method": "q-learning"}), 8),
        ("no row and column", changed(senses=senses_of("", Danger)), 8),
        ("practising on 16x16", PARITY, 16),
        ("practising on 6x6", PARITY, 6),
        ("epsilon-greedy", changed({"explore": "epsilon", "epsilon": 0.1, "final_epsilon": 0}), 8),
        (
            "a fixed death cost of 10",
            changed(rewards=rewards.Rewards("", rewards.Judge, fixed_cost)),
            8,
        ),
        ("no sharing", changed(training=Drill(0)), 8),  # only a course brings it
    ]:
        scores = []
        for seed in SEEDS[:20]:
            run = SnakeRun(make_board((side, side)), Learner(preset), seed, learning=True)
            run.play(PARITY.course.last_exam)
            scores.append(evaluate(make_board(), run.learner, 100, SEED).mean_score)
        mean, low, high = estimate(scores, most=253)
        print(f"{label:26} {mean:.0f} ({low:.0f} to {high:.0f}), {scores.count(253)} of 20 win all")


if __name__ == "__main__":
    for section in (reliability, boards, recipe):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            print(f"\n{section.__name__}")
            section()
