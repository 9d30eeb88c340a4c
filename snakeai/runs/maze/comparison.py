"""Lets several variants explore one cave, over several seeds, round by round."""

from collections.abc import Callable, Mapping
from functools import partial
from threading import Event
from typing import Any, NamedTuple

import numpy as np

from snakeai.jit.record import Ints
from snakeai.limits import MAX_SEED
from snakeai.maze.cave import Cave
from snakeai.maze.rules import MET_BEAST
from snakeai.runs.intervals import Estimate, estimate
from snakeai.runs.maze.run import TEXTBOOK, Marks, MazeRun
from snakeai.runs.workers import run_all

CURVE_POINTS = 50


class Outcome(NamedTuple):
    label: str
    rounds_to_settle: Estimate  # after that many, the marks always led to a treasure
    path: Estimate  # its length at the end, in the runs that had one
    fall_share: Estimate  # of the later half of the rounds, those that ended at a beast
    moves_curve: dict[int, Estimate]  # moves a round, by round
    falls_curve: dict[int, Estimate]


class Trial(NamedTuple):
    moves: Ints  # by round
    falls: Ints
    paths: Ints  # the length of the marks' path after each round, or 0 for none


def compare(
    cave: Cave,
    variants: Mapping[str, Mapping[str, Any]],
    seeds: int,
    rounds: int,
    first_seed: int,
    progress: Callable[[int], object] = lambda trials: None,
) -> list[Outcome]:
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
) -> Trial:
    run = _run_with(cave, tuning, seed)
    rows: list[tuple[int, bool, int]] = []
    while len(rows) < rounds and not (rows and abandoned.is_set()):
        moves = run.play(episodes=1)
        rows.append((moves, run.world.event == MET_BEAST, len(run.marks.best_path() or ())))
    return Trial(*np.array(rows).T)


def _sum_up(label: str, trials: list[Trial]) -> Outcome:
    moves, falls, paths = (np.array(part) for part in zip(*trials, strict=True))
    rounds = moves.shape[1]
    stretches = np.array_split(np.arange(rounds), min(rounds, CURVE_POINTS))

    def curve(by_seed: Ints) -> dict[int, Estimate]:
        return {int(at[-1]) + 1: estimate(by_seed[:, at].mean(axis=1).tolist()) for at in stretches}

    settled = [min(rounds, int(np.flatnonzero(path == 0).max(initial=-1)) + 2) for path in paths]
    last_paths = paths[:, -1].tolist()
    return Outcome(
        label,
        estimate(settled),
        estimate([length for length in last_paths if length] or [0]),
        estimate(falls[:, rounds // 2 :].mean(axis=1).tolist(), most=1),
        curve(moves),
        curve(falls),
    )
