"""What an experiment found: as a table for people, as numbers, and as learning curves."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from snakeai.arguments import FileName
from snakeai.errors import require_extra
from snakeai.experiments import plot
from snakeai.experiments.intervals import Estimate
from snakeai.experiments.plot import Chart, Curve
from snakeai.folders import as_path
from snakeai.readable import as_columns, html_table
from snakeai.storage import spreadsheet
from snakeai.storage.tables import protect_work

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Row(NamedTuple):
    """How one entry did."""

    label: str
    numbers: dict[str, Any]  # for programs
    cells: list[str]  # the same for people
    curves: dict[Chart, Curve | float]  # one number, for a player that does not learn


@dataclass(repr=False)
class Report:
    title: str
    facts: dict[str, Any]
    headings: list[str]  # of the rows' cells
    rows: list[Row]

    @property
    def numbers(self) -> list[dict[str, Any]]:
        return [{"label": row.label} | row.numbers for row in self.rows]

    @property
    def readable(self) -> list[list[str]]:
        return [["", *self.headings], *([row.label, *row.cells] for row in self.rows)]

    def __repr__(self) -> str:
        return f"{self.title}\n{as_columns(self.readable, left=1)}"

    def _repr_html_(self) -> str:
        return html_table(self.title, self.readable)

    def as_csv(self) -> str:
        return spreadsheet.with_headings(self.numbers)

    def as_json(self) -> dict[str, Any]:
        def points(chart: Chart, curve: Curve | float) -> list[dict[str, float]]:
            heights = curve.items() if isinstance(curve, dict) else ()
            return [{chart.unit: place, **height._asdict()} for place, height in heights]

        results = [
            numbers | {chart.key: points(chart, curve) for chart, curve in row.curves.items()}
            for numbers, row in zip(self.numbers, self.rows, strict=True)
        ]
        return self.facts | {"results": results}

    def plot(self, path: FileName | None = None) -> "Figure":
        """The learning curves, which are also saved if a file is named."""
        require_extra("matplotlib", "plot", "plot")
        figure = plot.draw(self.title, {row.label: row.curves for row in self.rows})
        if path is not None:
            protect_work(as_path(path))
            plot.save(figure, as_path(path))
        return figure


def as_cells(estimate: Estimate | None, form: str) -> tuple[str, str]:
    if estimate is None:
        return "-", ""
    return f"{estimate.mean:{form}}", f"({estimate.low:{form}} to {estimate.high:{form}})"


def as_numbers(**estimates: Estimate | None) -> dict[str, float | None]:
    return {
        name + suffix: number
        for name, estimate in estimates.items()
        for suffix, number in zip(("", "_low", "_high"), estimate or [None] * 3, strict=True)
    }
