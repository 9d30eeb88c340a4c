"""Learning curves as a picture."""

import io
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from snakeai.experiments.intervals import Estimate
from snakeai.storage.files import replacing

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


def draw(title: str, entries: Mapping[str, Mapping[Chart, Curve | float]]) -> "Figure":
    """`entries` has each label's curve in each chart. One number is drawn as a flat line."""
    from matplotlib.figure import Figure

    charts = dict.fromkeys(chart for curves in entries.values() for chart in curves)
    figure = Figure(figsize=(10, 2.8 + 2.8 * len(charts)), dpi=130, layout="constrained")
    all_axes = figure.subplots(len(charts), squeeze=False)[:, 0]
    for axes, chart in zip(all_axes, charts, strict=True):
        for index, (label, curves) in enumerate(entries.items()):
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


def save(figure: "Figure", path: Path) -> None:
    kind = path.suffix.lower()[1:]
    with replacing(path) as file:
        figure.savefig(file, format=kind if kind in ("svg", "pdf") else "png")
