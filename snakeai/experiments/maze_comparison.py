"""Compares ways to learn one cave of the maze, over several seeds, round by round."""

import itertools
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, NamedTuple

import numpy as np

from snakeai.experiments.intervals import estimate
from snakeai.experiments.report import Chart, Curve, Report, Row, as_cells, as_numbers
from snakeai.experiments.trials import Progress, try_all
from snakeai.jit.record import Floats, Ints
from snakeai.limits import MAX_SEED
from snakeai.maze.cave import Cave
from snakeai.maze.marks import TEXTBOOK, Marks
from snakeai.maze.paths import chance_of_treasure
from snakeai.maze.rules import MET_BEAST
from snakeai.maze.run import MazeRun
from snakeai.maze.true_values import gap_of

CURVE_POINTS = 25
COLUMNS = ["runs led", "rounds to settle", "", "late falls", "", "usual path"]
COLUMNS_WITH_SLIP = ["finds treasure", "", "late falls", "", "gap to true values", ""]
MOVES = Chart("curve", "rounds", "rounds", "moves in a round", "log")
FALLS = Chart("falls_curve", "rounds", "rounds", "share of rounds that end at a beast", "linear")


class Trial(NamedTuple):
    moves: list[int]  # by round
    falls: list[bool]
    rounds_to_settle: int  # until the marks led to a treasure for good
    path: str | None  # that they lead along at the end, in letters
    treasure_chance: float  # of following them at the end
    gap: float | None  # their mean distance from the true values, if there are any


@dataclass
class MazeEntry:
    label: str
    cave: Cave
    tuning: Mapping[str, Any]  # changes to the textbook's settings
    seed: int  # of the first trial
    rounds: int

    def get_ready(self) -> bool:
        self._new_run(0).loop()
        return False  # rounds are short, so most of the work is Python's

    def _new_run(self, number: int) -> MazeRun:
        marks = Marks(self.cave)
        marks.follow_rule(TEXTBOOK)
        marks.adjust(**self.tuning)
        return MazeRun(marks, (self.seed + number) & MAX_SEED)

    def trial(self, number: int, abandoned: Event) -> Trial:
        run, moves, falls, settled = self._new_run(number), [], [], 1
        for finished in range(1, self.rounds + 1):
            moves.append(run.play(episodes=1))
            falls.append(run.world.event == MET_BEAST)
            if run.marks.best_path() is None:
                settled = finished + 1
        marks = run.marks
        path = None if marks.slip else marks.as_json()["path"]  # slips leave no one path
        chance, _moves = chance_of_treasure(self.cave, marks.values, marks.slip)
        gap = gap_of(marks, marks.values)
        return Trial(moves, falls, settled, path, chance, gap and float(gap.by_room.mean()))

    def sum_up(self, trials: list[Trial]) -> Row:
        moves, falls = np.array([t.moves for t in trials]), np.array([t.falls for t in trials])
        rounds, paths = self.rounds, [trial.path for trial in trials if trial.path]
        all_led = len(paths) == len(trials)
        settling = estimate([t.rounds_to_settle for t in trials], 1, rounds) if all_led else None
        late_falls = estimate(falls[:, rounds // 2 :].mean(axis=1).tolist(), most=1)
        length = estimate([len(path) for path in paths], least=1) if len(paths) > 1 else None
        usual_path = statistics.mode(paths) if paths else None

        chance = estimate([t.treasure_chance for t in trials], most=1)
        gaps = [t.gap for t in trials if t.gap is not None]
        gap = estimate(gaps) if gaps else None

        runs_led = None if self.tuning.get("slip") else len(paths)
        numbers: dict[str, Any] = {"runs_led": runs_led, "usual_path": usual_path}
        numbers |= as_numbers(rounds_to_settle=settling, path=length, fall_share=late_falls)
        numbers |= as_numbers(treasure_chance=chance, gap=gap)
        if "slip" in self.tuning:
            cells = [*as_cells(chance, ".1%"), *as_cells(late_falls, ".1%"), *as_cells(gap, ".3f")]
        else:
            cells = [f"{len(paths)}/{len(trials)}", *as_cells(settling, ".1f")]
            cells += [*as_cells(late_falls, ".1%"), _short(usual_path)]
        early_on = np.geomspace(1, rounds, CURVE_POINTS)  # most changes in the first rounds
        evenly = np.linspace(0, rounds, CURVE_POINTS + 1)
        curves = {MOVES: _curve(moves, early_on, 1, math.inf), FALLS: _curve(falls, evenly, 0, 1)}
        return Row(self.label, numbers, cells, {**curves})


def compare(entries: Sequence[MazeEntry], map_name: str, seeds: int, progress: Progress) -> Report:
    rows = try_all(entries, seeds, progress)
    falls = [curve for row in rows if isinstance(curve := row.curves[FALLS], dict)]
    if not any(point.mean for curve in falls for point in curve.values()):
        for row in rows:
            del row.curves[FALLS]
    seed, rounds = entries[0].seed, entries[0].rounds
    return Report(
        f"{map_name}, {rounds:,} rounds, {seeds} seeds from {seed}, 95% intervals",
        {"map": map_name, "seed": seed, "seeds": seeds, "rounds": rounds},
        COLUMNS_WITH_SLIP if "slip" in entries[0].tuning else COLUMNS,
        rows,
    )


def _curve(by_seed: Ints, ends: Floats, least: float, most: float) -> Curve:
    """A point for each stretch of rounds, at its last one."""
    return {
        end: estimate(by_seed[:, start:end].mean(axis=1).tolist(), least, most)
        for start, end in itertools.pairwise(sorted({0, *map(round, ends.tolist())}))
    }


def _short(path: str | None) -> str:
    if path is None:
        return "-"
    return f"{path if len(path) <= 20 else path[:17] + '...'} ({len(path)})"
