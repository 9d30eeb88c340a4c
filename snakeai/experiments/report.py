"""What a comparison found: as a table for people, as numbers, and as learning curves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from snakeai.errors import require_extra
from snakeai.experiments import comparison, maze_comparison
from snakeai.experiments.intervals import Estimate
from snakeai.experiments.notebook import html_table
from snakeai.folders import as_path
from snakeai.maze.cave_file import read_or_make_cave
from snakeai.readable import as_columns
from snakeai.snake.board import in_words
from snakeai.usercode.arguments import FileName

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Curve = dict[int, Estimate]
Progress = Callable[[int], object]


class Chart(NamedTuple):
    key: str  # in JSON
    across: str
    up: str
    scales: tuple[str, str]
    curves: dict[str, Curve]  # by label
    levels: dict[str, float]  # for players that do not learn


@dataclass(repr=False)
class Report:
    title: str
    facts: dict[str, Any]
    numbers: list[dict[str, Any]]  # a row for each variant
    readable: list[list[str]]  # the same for people, under a row of headings
    charts: list[Chart]

    def __repr__(self) -> str:
        return f"{self.title}\n{as_columns(self.readable, left=1)}"

    def _repr_html_(self) -> str:
        return html_table(self.title, self.readable)

    def as_json(self) -> dict[str, Any]:
        def points(chart: Chart, label: str) -> list[dict[str, float]]:
            curve, unit = chart.curves.get(label, {}), chart.across.split()[0]
            return [{unit: place, **height._asdict()} for place, height in curve.items()]

        results = [
            row | {chart.key: points(chart, row["label"]) for chart in self.charts}
            for row in self.numbers
        ]
        return self.facts | {"results": results}

    def plot(self, path: FileName | None = None) -> "Figure":
        """The learning curves, which are also saved if a file is named."""
        require_extra("matplotlib", "plot", "plot")
        from snakeai.experiments import plot

        figure = plot.draw(self.title, self.charts)
        if path is not None:
            plot.save(figure, as_path(path))
        return figure


def snake_report(
    variants: Sequence[comparison.Variant],
    seeds: int,
    games: int,
    seed: int,
    with_curves: bool,
    progress: Progress = lambda trials: None,
) -> Report:
    outcomes = comparison.compare(variants, seeds, games, seed, with_curves, progress)
    board, places = variants[0].board, [in_words(variant.board) for variant in variants]
    readable = [["", "moves trained", "mean score", "", "won", "", "moves to win"]]
    readable += [
        [
            outcome.variant.label,
            f"{outcome.moves_trained:,.0f}",
            *_cells(outcome.score, ",.1f"),
            *_cells(outcome.win_rate, ".1%"),
            f"{outcome.moves_to_win:,.0f}" if outcome.moves_to_win else "-",
        ]
        for outcome in outcomes
    ]
    if len(set(places)) > 1:
        for row, place in zip(readable, ["board", *places], strict=True):
            row.append(place)
    chart = Chart(
        "curve",
        "moves of training",
        "mean score, always taking the best move",
        ("log", "linear"),
        {outcome.variant.label: outcome.curve for outcome in outcomes if outcome.curve},
        {outcome.variant.label: outcome.score.mean for outcome in outcomes if not outcome.curve},
    )
    return Report(
        f"{' and '.join(dict.fromkeys(places))}, {seeds} seeds from {seed}, 95% intervals",
        {"board": [board.width, board.height], "seed": seed, "seeds": seeds, "games": games},
        [_snake_numbers(outcome) for outcome in outcomes],
        readable,
        [chart],
    )


def _snake_numbers(outcome: comparison.Outcome) -> dict[str, Any]:
    learner, learns = outcome.variant.setup.learner(), outcome.moves_trained > 0
    numbers: dict[str, Any] = {"label": outcome.variant.label}
    numbers["senses"] = learner.label if learns or learner.bot else "random"
    for name in ("alpha", "gamma", "epsilon"):
        numbers[name] = getattr(learner.settings, name) if learns else None
    if learner.table.own_alpha:
        numbers["alpha"] = None
    numbers["steps"] = round(outcome.moves_trained)
    numbers |= _with_bounds(mean_score=outcome.score, win_rate=outcome.win_rate)
    numbers["mean_moves_to_win"] = outcome.moves_to_win
    return numbers | {"method": learner.settings.method if learns else None}


def maze_report(
    map_name: str,
    legend: str | None,
    variants: Mapping[str, Mapping[str, Any]],
    seeds: int,
    rounds: int,
    seed: int,
    progress: Progress,
) -> Report:
    cave = read_or_make_cave(map_name, seed, legend=legend)
    outcomes = maze_comparison.compare(cave, variants, seeds, rounds, seed, progress)
    readable = [["", "runs led", "rounds to settle", "", "late falls", "", "usual path"]]
    readable += [
        [
            each.label,
            f"{each.runs_led}/{seeds}",
            *_cells(each.rounds_to_settle, ".1f"),
            *_cells(each.fall_share, ".1%"),
            _short(each.usual_path),
        ]
        for each in outcomes
    ]
    numbers = [
        {"label": each.label, "runs_led": each.runs_led, "usual_path": each.usual_path}
        | _with_bounds(
            rounds_to_settle=each.rounds_to_settle, path=each.path, fall_share=each.fall_share
        )
        for each in outcomes
    ]
    moves = {each.label: each.moves_curve for each in outcomes}
    falls = {each.label: each.falls_curve for each in outcomes}
    charts = [Chart("curve", "rounds", "moves in a round", ("log", "linear"), moves, {})]
    if any(point.mean for curve in falls.values() for point in curve.values()):
        up = "share of rounds that end at a beast"
        charts.append(Chart("falls_curve", "rounds", up, ("linear", "linear"), falls, {}))
    title = f"{map_name}, {rounds:,} rounds, {seeds} seeds from {seed}, 95% intervals"
    facts = {"map": map_name, "seed": seed, "seeds": seeds, "rounds": rounds}
    return Report(title, facts, numbers, readable, charts)


def _short(path: str | None) -> str:
    if path is None:
        return "-"
    return f"{path if len(path) <= 20 else path[:17] + '...'} ({len(path)})"


def _cells(estimate: Estimate | None, form: str) -> tuple[str, str]:
    if estimate is None:
        return "-", ""
    return f"{estimate.mean:{form}}", f"({estimate.low:{form}} to {estimate.high:{form}})"


def _with_bounds(**estimates: Estimate | None) -> dict[str, float | None]:
    return {
        name + suffix: number
        for name, estimate in estimates.items()
        for suffix, number in zip(("", "_low", "_high"), estimate or [None] * 3, strict=True)
    }
