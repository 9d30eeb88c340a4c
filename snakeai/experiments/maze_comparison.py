"""Lets several variants explore one cave, over several seeds, round by round."""

import itertools
import statistics
from collections.abc import Callable, Mapping
from functools import partial
from threading import Event
from typing import Any, NamedTuple

import numpy as np

from snakeai.experiments.intervals import Estimate, estimate
from snakeai.experiments.workers import run_all
from snakeai.jit.record import Floats, Ints
from snakeai.limits import MAX_SEED
from snakeai.maze.cave import Cave
from snakeai.maze.marks import TEXTBOOK, Marks
from snakeai.maze.rules import MET_BEAST
from snakeai.maze.run import MazeRun

CURVE_POINTS = 25


class MazeOutcome(NamedTuple):
    label: str
    runs_led: int  # those whose marks lead to a treasure at the end
    rounds_to_settle: Estimate | None  # until they led for good; None unless all runs did
    usual_path: str | None  # the commonest at the end, in letters
    path: Estimate | None  # its length, over the runs that have one
    fall_share: Estimate  # of the later half of the rounds, those that ended at a beast
    moves_curve: dict[int, Estimate]  # moves a round, by round
    falls_curve: dict[int, Estimate]


class MazeTrial(NamedTuple):
    moves: list[int]  # by round
    falls: list[bool]
    rounds_to_settle: int
    path: str | None


def compare(
    cave: Cave,
    variants: Mapping[str, Mapping[str, Any]],
    seeds: int,
    rounds: int,
    first_seed: int,
    progress: Callable[[int], object] = lambda trials: None,
) -> list[MazeOutcome]:
    """`variants` gives each label's changes to the settings."""
    for tuning in variants.values():
        _run_with(cave, tuning, first_seed).loop()  # compile here, where Ctrl-C need not wait
    jobs = [
        partial(_trial, cave, tuning, (first_seed + run) & MAX_SEED, rounds)
        for tuning in variants.values()
        for run in range(seeds)
    ]
    trials = run_all(jobs, 1, progress)  # rounds are short, so most of the work is Python's
    return [
        _sum_up(label, trials[index * seeds : (index + 1) * seeds])
        for index, label in enumerate(variants)
    ]


def _run_with(cave: Cave, tuning: Mapping[str, Any], seed: int) -> MazeRun:
    marks = Marks(cave)
    marks.follow_rule(TEXTBOOK)
    marks.adjust(**tuning)
    return MazeRun(marks, seed)


def _trial(
    cave: Cave, tuning: Mapping[str, Any], seed: int, rounds: int, abandoned: Event
) -> MazeTrial:
    run = _run_with(cave, tuning, seed)
    moves: list[int] = []
    falls: list[bool] = []
    settled = 1
    while len(moves) < rounds and not (moves and abandoned.is_set()):
        moves.append(run.play(episodes=1))
        falls.append(run.world.event == MET_BEAST)
        if run.marks.best_path() is None:
            settled = len(moves) + 1
    return MazeTrial(moves, falls, settled, run.marks.as_json()["path"])


def _sum_up(label: str, trials: list[MazeTrial]) -> MazeOutcome:
    moves, falls = np.array([t.moves for t in trials]), np.array([t.falls for t in trials])
    rounds, paths = moves.shape[1], [trial.path for trial in trials if trial.path]
    return MazeOutcome(
        label,
        len(paths),
        estimate([t.rounds_to_settle for t in trials]) if len(paths) == len(trials) else None,
        statistics.mode(paths) if paths else None,
        estimate([len(path) for path in paths]) if len(paths) > 1 else None,
        estimate(falls[:, rounds // 2 :].mean(axis=1).tolist(), most=1),
        _curve(moves, np.geomspace(1, rounds, CURVE_POINTS)),  # most changes in the first rounds
        _curve(falls, np.linspace(0, rounds, CURVE_POINTS + 1)),
    )


def _curve(by_seed: Ints, ends: Floats) -> dict[int, Estimate]:
    """A point for each stretch of rounds, at its last one."""
    stretches = itertools.pairwise(sorted({0, *map(round, ends.tolist())}))
    return {end: estimate(by_seed[:, start:end].mean(axis=1).tolist()) for start, end in stretches}
