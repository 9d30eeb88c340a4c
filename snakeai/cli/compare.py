import itertools
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar
from snakeai.errors import require_extra

if TYPE_CHECKING:
    from snakeai.runs.comparison import Outcome

MAX_TRIALS = 10_000
REPEAT = "Repeat it to compare values."


@click.command()
@click.option(
    "--senses", type=options.SensesName(), multiple=True, help=f"{REPEAT}  [default: all]"
)
@click.option("--alpha", type=options.Fraction(), multiple=True, help=REPEAT)
@click.option("--gamma", type=options.Fraction(), multiple=True, help=REPEAT)
@click.option("--epsilon", type=options.Fraction(), multiple=True, help=REPEAT)
@click.option(
    "--seeds", type=click.IntRange(2), default=5, metavar="N", help="Runs of each.  [default: 5]"
)
@click.option(
    "--steps",
    type=options.COUNT,
    default=3_000_000,
    metavar="N",
    help="Moves of training in each run.  [default: 3000000]",
)
@click.option(
    "--games", type=options.COUNT, default=100, metavar="N", help="To score a run.  [default: 100]"
)
@options.board
@options.wrap
@options.level
@options.seed
@click.option("--plot", type=options.FILE, metavar="PNG", help="Draw the learning curves.")
@options.as_csv
@options.as_json
@options.force
def compare(
    senses: tuple[str, ...],
    alpha: tuple[float, ...],
    gamma: tuple[float, ...],
    epsilon: tuple[float, ...],
    seeds: int,
    steps: int,
    games: int,
    size: tuple[int, int] | None,
    wrap: bool,
    level: str | None,
    seed: int,
    plot: Path | None,
    as_csv: bool,
    as_json: bool,
    force: bool,
) -> None:
    """Compare senses and settings, each trained over several seeds."""
    from snakeai.runs import comparison
    from snakeai.snake.senses import BY_NAME, LEVELS
    from snakeai.storage.levels import make_board

    options.one_format(as_csv, as_json)
    board = make_board(size, wrap, level)
    outputs.check_outputs(plot, force=force, spare=[])
    if plot:
        require_extra("matplotlib", "plot", "--plot")
    levels = [BY_NAME[name] for name in dict.fromkeys(senses)] or LEVELS
    values = [dict.fromkeys(given or [None]) for given in (alpha, gamma, epsilon)]
    variants = [
        comparison.Variant(level, steps, *settings)
        for level in levels
        for settings in itertools.product(*values)
    ] + [comparison.RANDOM_PLAYER]
    if len(variants) * seeds > MAX_TRIALS:
        raise click.UsageError(f"That is over {MAX_TRIALS:,} runs. Ask for fewer values or seeds.")

    with progress_bar("Training", len(variants) * seeds) as advance:
        with_curves = bool(plot or as_json)
        outcomes = comparison.compare(board, variants, seeds, games, seed, with_curves, advance)

    title = (
        f"{board.width}x{board.height}, {steps:,} moves, {seeds} seeds from {seed}, 95% intervals"
    )
    if as_json:
        results = [_numbers(outcome) | {"curve": _curve(outcome)} for outcome in outcomes]
        facts = {"board": [board.width, board.height], "seed": seed, "seeds": seeds, "games": games}
        click.echo(json.dumps({**facts, "results": results}))
    elif as_csv:
        rows = [_numbers(outcome) for outcome in outcomes]
        click.echo(outputs.as_csv([rows[0], *(row.values() for row in rows)]), nl=False)
    else:
        head = ["", "mean score", "", "won", "", "moves to win"]
        click.echo(f"{title}\n{outputs.as_columns([head, *map(_readable, outcomes)], left=1)}")
    if plot:
        from snakeai.cli.plot import save_plot

        save_plot(plot, outcomes, title)


def _numbers(outcome: "Outcome") -> dict[str, Any]:
    variant = outcome.variant
    table = variant.new_brain().table
    numbers: dict[str, Any] = {"label": variant.label}
    numbers["senses"] = variant.senses.name if variant.steps else "random"
    for name in ("alpha", "gamma", "epsilon"):
        numbers[name] = getattr(table, name) if variant.steps else None
    numbers["steps"] = variant.steps
    for name, estimate in (("mean_score", outcome.score), ("win_rate", outcome.win_rate)):
        numbers |= dict(zip((name, f"{name}_low", f"{name}_high"), estimate, strict=True))
    return numbers | {"mean_moves_to_win": outcome.moves_to_win}


def _curve(outcome: "Outcome") -> list[dict[str, float]]:
    return [{"moves": moves, **score._asdict()} for moves, score in outcome.curve.items()]


def _readable(outcome: "Outcome") -> list[str]:
    score, wins = outcome.score, outcome.win_rate
    return [
        outcome.variant.label,
        f"{score.mean:,.1f}",
        f"({score.low:,.1f} to {score.high:,.1f})",
        f"{wins.mean:.1%}",
        f"({wins.low:.0%} to {wins.high:.0%})",
        f"{outcome.moves_to_win:,.0f}" if outcome.moves_to_win else "-",
    ]
