"""Compares ways to learn Snake, and players that are ready, over several seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import Any, NamedTuple

from snakeai.experiments.evaluation import play_games, repeatably
from snakeai.experiments.intervals import estimate
from snakeai.experiments.report import Chart, Report, Row, as_cells, as_numbers
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.experiments.training import milestones, training_for
from snakeai.experiments.trials import Progress, try_all
from snakeai.limits import MAX_SEED
from snakeai.snake.board import in_words
from snakeai.snake.learner import Learner
from snakeai.snake.presets import Drill
from snakeai.snake.run import SnakeRun

CURVE_POINTS, CURVE_GAMES = 20, 10
USUAL_STEPS = 3_000_000
SCORES = Chart(
    "curve", "moves", "moves of training", "mean score, always taking the best move", "log"
)


class Trial(NamedTuple):
    results: Results
    moves_trained: int
    curve: dict[int, float]  # the score, by moves of training


@dataclass
class SnakeEntry:
    label: str
    setup: Setup  # its seed is the first trial's
    steps: int | None  # None for a preset's own training, and 0 for none
    games: int
    with_curve: bool = False
    scored_on: Setup | None = None  # unless that is the board of `setup`

    @property
    def learns(self) -> bool:
        return self.steps != 0 and not self.setup.bot

    def get_ready(self) -> bool:
        learner = self.setup.learner()
        self.board = (self.scored_on or self.setup).board(learner)
        with repeatably(learner, self.setup.seed):
            SnakeRun(self.board, learner, self.setup.seed, False).loop()
        return not (learner.calls_python or learner.table.own_alpha)

    def trial(self, number: int, abandoned: Event) -> Trial:
        setup, learner = self.setup, self.setup.learner()
        seed = (setup.seed + number) & MAX_SEED

        def score(games: int) -> Results:
            results = Results.of(learner, self.board)
            results.add(play_games(SnakeRun(self.board, learner, seed, False), games, abandoned))
            return results

        with repeatably(learner, seed):
            if not self.learns:
                return Trial(score(self.games), learner.table.moves, {})
            training = training_for(learner, setup.board(), seed, self.steps, setup.names_a_board)
            curve = {}
            for moves in milestones(training.expected_moves, CURVE_POINTS) * self.with_curve:
                training.finish(abandoned, until=moves)
                if not abandoned.is_set():
                    curve[moves] = score(CURVE_GAMES).total_score / CURVE_GAMES
            training.finish(abandoned)
            return Trial(score(self.games), training.moves, curve)

    def sum_up(self, trials: list[Trial]) -> Row:
        results = [trial.results for trial in trials]
        most, wins = results[0].full_score, sum(result.won for result in results)
        score = estimate([result.mean_score for result in results], most=most)
        win_rate = estimate([result.won / result.games for result in results], most=1)
        moves_to_win = sum(result.moves_in_wins for result in results) / wins if wins else None
        steps = round(sum(trial.moves_trained for trial in trials) / len(trials))
        curve = {
            moves: estimate([trial.curve[moves] for trial in trials], most=most)
            for moves in trials[0].curve
        }
        learner = self.setup.learner()
        numbers = self._design(learner) | {"steps": steps}
        numbers |= as_numbers(mean_score=score, win_rate=win_rate)
        numbers["mean_moves_to_win"] = moves_to_win
        numbers["method"] = learner.settings.method if self.learns else None
        cells = [f"{steps:,}", *as_cells(score, ",.1f"), *as_cells(win_rate, ".1%")]
        cells.append(f"{moves_to_win:,.0f}" if moves_to_win else "-")
        return Row(self.label, numbers, cells, {SCORES: curve or score.mean})

    def _design(self, learner: Learner) -> dict[str, Any]:
        is_random = not (self.learns or learner.bot or self.setup.load)
        design: dict[str, Any] = {"senses": "random" if is_random else learner.label}
        for name in ("alpha", "gamma", "epsilon"):
            design[name] = getattr(learner.settings, name) if self.learns else None
        return design | ({"alpha": None} if learner.table.own_alpha else {})


def usual_steps(setup: Setup) -> int | None:
    """The same for all, unless a preset's own training is shorter, or goes on until it passes."""
    plan = setup.learner().preset.training
    return USUAL_STEPS if isinstance(plan, Drill) and plan.moves > USUAL_STEPS else None


def compare(
    entries: Sequence[SnakeEntry], seeds: int, seed: int, progress: Progress = lambda trials: None
) -> Report:
    rows = try_all(entries, seeds, progress)
    headings = ["moves trained", "mean score", "", "won", "", "moves to win"]
    places = [in_words(entry.board) for entry in entries]
    if len(set(places)) > 1:
        headings.append("board")
        for row, place in zip(rows, places, strict=True):
            row.cells.append(place)
    board, games = entries[0].board, entries[0].games
    title = f"{' and '.join(dict.fromkeys(places))}, {seeds} seeds from {seed}, 95% intervals"
    facts = {"board": [board.width, board.height], "seed": seed, "seeds": seeds, "games": games}
    return Report(title, facts, headings, rows)
