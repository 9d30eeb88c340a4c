"""Trains several variants over several seeds, to see which learns best."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple

from snakeai.experiments.evaluation import no_results, play_games
from snakeai.experiments.intervals import Estimate, estimate
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import milestones, training_for
from snakeai.experiments.workers import run_all, usable_cores
from snakeai.limits import MAX_SEED
from snakeai.snake.board import Board
from snakeai.snake.run import SnakeRun
from snakeai.snake.senses.base import CUSTOM

CURVE_POINTS, CURVE_GAMES = 20, 10
USUAL_STEPS = 3_000_000


class Variant(NamedTuple):
    label: str
    setup: Setup
    steps: int | None  # None for a preset's own training
    scored_on: Setup | None = None  # unless that is the board of `setup`
    first_seed: int | None = None  # unless that is the comparison's

    @property
    def board(self) -> Board:
        """Where it is scored."""
        return (self.scored_on or self.setup).board()

    def seed_of(self, run: int, usual_first: int) -> int:
        return ((usual_first if self.first_seed is None else self.first_seed) + run) & MAX_SEED


def usual_steps(setup: Setup) -> int | None:
    """The same for all, but a course goes on until it is passed, and Python is slower."""
    learner = setup.learner()
    return None if learner.preset.course or learner.senses.name == CUSTOM else USUAL_STEPS


def random_player(place: Setup) -> Variant:
    """In an empty table every move is a tie."""
    empty = Setup(size=place.size, wrap=place.wrap, level=place.level, legend=place.legend)
    return Variant("random player", empty, 0)


class Outcome(NamedTuple):
    variant: Variant
    score: Estimate
    win_rate: Estimate
    moves_to_win: float | None
    moves_trained: float  # on average
    curve: dict[int, Estimate]  # the score, by moves of training


class Trial(NamedTuple):
    results: Results
    moves_trained: int
    curve: dict[int, float]


def compare(
    variants: Sequence[Variant],
    seeds: int,
    games: int,
    first_seed: int,
    with_curves: bool = False,
    progress: Callable[[int], object] = lambda trials: None,
) -> list[Outcome]:
    cores = usable_cores()
    for variant in variants:
        learner = variant.setup.learner()
        # Compile here, where Ctrl-C need not wait for it.
        SnakeRun(variant.board, learner, first_seed, False).loop()
        cores = 1 if learner.calls_python or learner.table.own_alpha else cores
    jobs = [
        partial(_trial, variant, variant.seed_of(run, first_seed), games, with_curves)
        for variant in variants
        for run in range(seeds)
    ]
    trials = run_all(jobs, cores, progress)
    return [
        _sum_up(variant, trials[index * seeds : (index + 1) * seeds])
        for index, variant in enumerate(variants)
    ]


def _trial(variant: Variant, seed: int, games: int, with_curve: bool, abandoned: Event) -> Trial:
    setup, learner, board = variant.setup, variant.setup.learner(), variant.board

    def score(count: int) -> Results:
        results = no_results(board, learner)
        results.add(play_games(SnakeRun(board, learner, seed, False), count, abandoned))
        return results

    if variant.steps == 0 or learner.bot:
        return Trial(score(games), 0, {})
    training = training_for(learner, setup.board(), seed, variant.steps, setup.names_a_board)
    curve = {}
    for moves in milestones(training.expected_moves, CURVE_POINTS) if with_curve else ():
        training.finish(abandoned, until=moves)
        if not abandoned.is_set():
            curve[moves] = score(CURVE_GAMES).total_score / CURVE_GAMES
    training.finish(abandoned)
    return Trial(score(games), training.moves, curve)


def _sum_up(variant: Variant, trials: list[Trial]) -> Outcome:
    results = [trial.results for trial in trials]
    wins = sum(result.won for result in results)
    return Outcome(
        variant,
        estimate([result.mean_score for result in results]),
        estimate([result.won / result.games for result in results], most=1),
        sum(result.moves_in_wins for result in results) / wins if wins else None,
        sum(trial.moves_trained for trial in trials) / len(trials),
        {moves: estimate([trial.curve[moves] for trial in trials]) for moves in trials[0].curve},
    )
