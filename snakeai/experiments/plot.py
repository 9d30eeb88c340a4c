"""Learning curves as a picture."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.figure import Figure

from snakeai.storage.files import replacing

if TYPE_CHECKING:
    from snakeai.experiments.report import Chart

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000")
DASHES = ("-", "--", "-.", ":")


class Curves(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook shows a plain figure only once pyplot has been used."""
        self.savefig(picture := io.BytesIO(), format="png", dpi=90)
        return picture.getvalue()


def draw(title: str, charts: list["Chart"]) -> Figure:
    figure = Curves(figsize=(10, 2.8 + 2.8 * len(charts)), dpi=130, layout="constrained")
    all_axes = figure.subplots(len(charts), squeeze=False)[:, 0]
    for axes, chart in zip(all_axes, charts, strict=True):
        for index, (label, curve) in enumerate(chart.curves.items()):
            colour = COLOURS[index % len(COLOURS)]
            dash = DASHES[index // len(COLOURS) % len(DASHES)]
            means, lows, highs = zip(*curve.values(), strict=True)
            axes.plot([*curve], means, dash, color=colour, linewidth=2, marker=".", label=label)
            axes.fill_between([*curve], lows, highs, color=colour, alpha=0.18, linewidth=0)
        for index, (label, level) in enumerate(chart.levels.items()):
            axes.axhline(level, color="grey", linestyle=DASHES[~index % len(DASHES)], label=label)
        axes.set(
            xlabel=chart.across, ylabel=chart.up, xscale=chart.scales[0], yscale=chart.scales[1]
        )
        axes.grid(alpha=0.25)
    all_axes[0].set_title(title)
    lines, labels = all_axes[0].get_legend_handles_labels()
    plain_labels = [label.replace("$", r"\$") for label in labels]  # not mathematics
    figure.legend(lines, plain_labels, loc="outside right upper", ncols=1 + len(labels) // 26)
    return figure


def save(figure: Figure, path: Path) -> None:
    kind = path.suffix.lower()[1:]
    with replacing(path) as file:
        figure.savefig(file, format=kind if kind in ("svg", "pdf") else "png")
