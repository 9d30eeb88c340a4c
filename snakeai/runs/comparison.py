"""Trains several variants over several seeds, to see which learns best."""

import math
import statistics
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from threading import Event
from typing import NamedTuple

from snakeai.learning.settings import adjust
from snakeai.limits import MAX_SEED
from snakeai.runs.brain import Brain, empty_brain
from snakeai.runs.evaluation import Results, play_games, usable_cores
from snakeai.runs.session import Session
from snakeai.runs.training import stretches, train
from snakeai.snake.board import Board
from snakeai.snake.engine import compile_play
from snakeai.snake.senses import LEVELS
from snakeai.snake.senses.base import Senses

CURVE_POINTS, CURVE_GAMES = 20, 10
TEST_GAMES_START = 10**15  # game numbers that training never reaches
# Student's t for a 95% interval, by degrees of freedom. Between two, the wider one serves.
T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571, 6: 2.447, 7: 2.365, 8: 2.306, 9: 2.262}
T_95 |= {11: 2.201, 14: 2.145, 19: 2.093, 29: 2.045, 49: 2.010, 99: 1.984}


@dataclass(frozen=True)
class Variant:
    senses: Senses
    steps: int
    alpha: float | None = None
    gamma: float | None = None
    epsilon: float | None = None

    def new_brain(self) -> Brain:
        brain = empty_brain(self.senses)
        adjust(brain.table, self.alpha, self.gamma, self.epsilon)
        return brain

    @property
    def label(self) -> str:
        chosen = {"alpha": self.alpha, "gamma": self.gamma, "epsilon": self.epsilon}
        settings = [f"{name}={value:g}" for name, value in chosen.items() if value is not None]
        return " ".join([self.senses.name, *settings]) if self.steps else "random player"


RANDOM_PLAYER = Variant(LEVELS[0], steps=0)  # in an empty table every move is a tie


class Estimate(NamedTuple):
    """A mean over seeds, and its 95% confidence interval."""

    mean: float
    low: float
    high: float


class Outcome(NamedTuple):
    variant: Variant
    score: Estimate
    win_rate: Estimate
    moves_to_win: float | None
    curve: dict[int, Estimate]  # the score, by moves of training


class Trial(NamedTuple):
    results: Results
    curve: dict[int, float]


def compare(
    board: Board,
    variants: Sequence[Variant],
    seeds: int,
    games: int,
    first_seed: int,
    with_curves: bool = False,
    progress: Callable[[int], object] = lambda trials: None,
) -> list[Outcome]:
    abandoned = Event()
    for variant in variants:
        compile_play(variant.senses)  # here, where Ctrl-C need not wait for it

    def score(brain: Brain, seed: int, count: int) -> Results:
        session, results = Session(board, brain, seed, False, TEST_GAMES_START), Results()
        results.add(play_games(session, count, abandoned))
        return results

    def trial(variant: Variant, seed: int) -> Trial:
        brain, curve = variant.new_brain(), {}
        session = Session(board, brain, seed, learning=True)
        for stretch in stretches(variant.steps, CURVE_POINTS) if variant.steps else ():
            train(session, stretch, abandoned)
            if with_curves:
                curve[brain.table.moves] = score(brain, seed, CURVE_GAMES).mean_score
        return Trial(score(brain, seed, games), curve)

    with ThreadPoolExecutor(usable_cores()) as pool:
        try:
            run_seeds = [(first_seed + run) & MAX_SEED for run in range(seeds)]
            jobs = {  # the slow senses are listed last: start them first, so the cores end together
                variant: [pool.submit(trial, variant, seed) for seed in run_seeds]
                for variant in reversed(variants)
            }
            for _ in as_completed(job for batch in jobs.values() for job in batch):
                progress(1)
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
    return [_sum_up(variant, [job.result() for job in jobs[variant]]) for variant in variants]


def _sum_up(variant: Variant, trials: list[Trial]) -> Outcome:
    results = [trial.results for trial in trials]
    wins = sum(result.won for result in results)
    return Outcome(
        variant,
        estimate([result.mean_score for result in results]),
        estimate([result.won / result.games for result in results], most=1),
        sum(result.moves_in_wins for result in results) / wins if wins else None,
        {moves: estimate([trial.curve[moves] for trial in trials]) for moves in trials[0].curve},
    )


def estimate(samples: list[float], most: float = math.inf) -> Estimate:
    mean = statistics.fmean(samples)
    t = T_95[max(freedom for freedom in T_95 if freedom < len(samples))]
    margin = t * statistics.stdev(samples) / math.sqrt(len(samples))
    return Estimate(mean, max(0.0, mean - margin), min(most, mean + margin))
