"""What an experiment found: as a table for people, as numbers, and as learning curves."""

import io
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from snakeai.arguments import FileName
from snakeai.errors import require_extra
from snakeai.experiments.intervals import Estimate
from snakeai.folders import as_path
from snakeai.readable import as_columns, html_table
from snakeai.storage import spreadsheet
from snakeai.storage.files import replacing
from snakeai.storage.tables import protect_work

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000")
DASHES = ("-", "--", "-.", ":")

Curve = dict[int, Estimate]


class Chart(NamedTuple):
    key: str  # of its curve in JSON
    unit: str  # and of a point's place
    across: str
    up: str
    scale: str  # across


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
        figure = _draw(self.title, self.rows)
        if path is not None:
            protect_work(path := as_path(path))
            kind = path.suffix.lower()[1:]
            with replacing(path) as file:
                figure.savefig(file, format=kind if kind in ("svg", "pdf") else "png")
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


def _draw(title: str, rows: list[Row]) -> "Figure":
    from matplotlib.figure import Figure

    charts = dict.fromkeys(chart for row in rows for chart in row.curves)
    figure = Figure(figsize=(10, 2.8 + 2.8 * len(charts)), dpi=130, layout="constrained")
    all_axes = figure.subplots(len(charts), squeeze=False)[:, 0]
    for axes, chart in zip(all_axes, charts, strict=True):
        for index, (label, _, _, curves) in enumerate(rows):
            colour = COLOURS[index % len(COLOURS)]
            dash = DASHES[index // len(COLOURS) % len(DASHES)]
            if isinstance(curve := curves[chart], dict):
                means, lows, highs = zip(*curve.values(), strict=True)
                axes.plot([*curve], means, dash, color=colour, linewidth=2, marker=".", label=label)
                axes.fill_between([*curve], lows, highs, color=colour, alpha=0.18, linewidth=0)
            else:
                axes.axhline(curve, color=colour, linestyle=":", label=label)
        axes.set(xlabel=chart.across, ylabel=chart.up, xscale=chart.scale)
        axes.grid(alpha=0.25)
    all_axes[0].set_title(title)
    lines, labels = all_axes[0].get_legend_handles_labels()
    plain_labels = [label.replace("$", r"\$") for label in labels]  # not mathematics
    figure.legend(lines, plain_labels, loc="outside right upper", ncols=1 + len(labels) // 26)
    # A notebook shows a plain figure only once pyplot has been used.
    vars(figure)["_repr_png_"] = partial(_as_png, figure)
    return figure


def _as_png(figure: "Figure") -> bytes:
    figure.savefig(picture := io.BytesIO(), format="png", dpi=90)
    return picture.getvalue()
