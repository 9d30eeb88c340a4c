"""Learning curves as a picture, for `snakeai compare --plot`."""

from pathlib import Path

from matplotlib.figure import Figure

from snakeai.runs.comparison import Outcome
from snakeai.storage.files import replacing

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000")
DASHES = ("-", "--", "-.", ":")


def save_plot(path: Path, outcomes: list[Outcome], title: str) -> None:
    figure = Figure(figsize=(10, 5.6), dpi=130, layout="constrained")
    axes = figure.subplots()
    for index, outcome in enumerate(outcomes):
        label = outcome.variant.label
        if not outcome.curve:
            axes.axhline(outcome.score.mean, color="grey", linestyle=":", label=label)
            continue
        moves = list(outcome.curve)
        means, lows, highs = zip(*outcome.curve.values(), strict=True)
        colour, dash = COLOURS[index % len(COLOURS)], DASHES[index // len(COLOURS) % len(DASHES)]
        axes.plot(moves, means, dash, color=colour, linewidth=2, marker=".", label=label)
        axes.fill_between(moves, lows, highs, color=colour, alpha=0.18, linewidth=0)
    axes.set(title=title, xscale="log", xlabel="moves of training")
    axes.set_ylabel("mean score, always taking the best move")
    axes.grid(alpha=0.25)
    figure.legend(loc="outside right upper", ncols=1 + len(outcomes) // 26)
    kind = path.suffix.lower()[1:]
    with replacing(path) as file:
        figure.savefig(file, format=kind if kind in ("svg", "pdf") else "png")
