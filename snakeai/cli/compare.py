import itertools
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar
from snakeai.errors import require_extra

MAX_TRIALS = 10_000
SNAKE_ONLY = ("senses", "rewards", "bot", "steps", "games", "size", "wrap", "level")


@click.command()
@click.option("--senses", type=options.LevelOrFunction(), multiple=True, help="[default: all five]")
@click.option(
    "--rewards", type=options.LevelOrFunction(), multiple=True, help="[default: the senses' own]"
)
@click.option("--bot", metavar="FILE.py:NAME", multiple=True, help="Score your own function too.")
@partial(options.tuning, multiple=True)
@click.option(
    "--seeds", type=click.IntRange(2), default=5, metavar="N", help="Runs of each.  [default: 5]"
)
@click.option(
    "--steps",
    type=options.COUNT,
    metavar="N",
    help="Moves of training in each run.  "
    "[default: 3000000; 400000 for your own senses; parity, until it passes]",
)
@click.option("--games", type=options.COUNT, metavar="N", help="To score a run.  [default: 100]")
@options.place
@click.option("--map", "map_name", metavar="NAME|FILE", help="Compare in this cave of the maze.")
@click.option(
    "--rounds",
    type=click.IntRange(2, 100_000),
    metavar="N",
    help="With --map: rounds in each run.  [default: 500]",
)
@options.seed
@click.option("--plot", type=options.FILE, metavar="PNG", help="Draw the learning curves.")
@options.as_csv
@options.as_json
@options.force
def compare(
    seeds: int,
    map_name: str | None,
    rounds: int | None,
    seed: int,
    plot: Path | None,
    as_csv: bool,
    as_json: bool,
    force: bool,
    **chosen: Any,
) -> None:
    """Compare senses, methods and settings, each trained over several seeds.

    Repeat an option to try each of its values: --method q-learning --method sarsa
    """
    from snakeai.experiments.report import maze_report, snake_report

    options.one_format(as_csv, as_json)
    tunings = [*_combinations(options.take_tuning(chosen))]
    if map_name and any(chosen[name] for name in SNAKE_ONLY):
        raise click.UsageError("--map compares in the maze, so leave out the snake's options.")
    games = chosen.pop("games") or 100
    if rounds and not map_name:
        raise click.UsageError("--rounds goes with --map.")
    outputs.check_outputs(plot, force=force, spare=[])
    if plot:
        require_extra("matplotlib", "plot", "--plot")
    variants: list[Any] = tunings if map_name else _snake_variants(tunings, **chosen)
    if len(variants) * seeds > MAX_TRIALS:
        raise click.UsageError(f"That is over {MAX_TRIALS:,} runs. Ask for fewer values or seeds.")

    with progress_bar("Training", len(variants) * seeds) as advance:
        if map_name:
            labelled = {_label([], tuning) or "q-learning": tuning for tuning in tunings}
            legend = chosen["legend"]
            report = maze_report(map_name, legend, labelled, seeds, rounds or 500, seed, advance)
        else:
            with_curves = bool(plot or as_json)
            report = snake_report(variants, seeds, games, seed, with_curves, advance)

    if as_json:
        click.echo(json.dumps(report.as_json()))
    elif as_csv:
        rows = report.numbers
        click.echo(outputs.as_csv([rows[0], *(row.values() for row in rows)]), nl=False)
    else:
        click.echo(report)
    if plot:
        report.plot(plot)


def _combinations(values: dict[str, tuple[Any, ...]]) -> Iterator[dict[str, Any]]:
    """Every combination once. A setting such as lambda stays out of those that cannot use it."""
    from snakeai.learning.settings import BELONGS_TO

    seen = set()
    for combination in itertools.islice(itertools.product(*values.values()), MAX_TRIALS):
        tuning = dict(zip(values, combination, strict=True))
        for name, (choice, needed) in BELONGS_TO.items():
            if needed in values.get(choice, ()) and tuning[choice] != needed:
                tuning.pop(name, None)
        if (key := tuple(tuning.items())) not in seen:
            seen.add(key)
            yield tuning


def _snake_variants(
    tunings: list[dict[str, Any]],
    senses: tuple[str, ...],
    rewards: tuple[str, ...],
    bot: tuple[str, ...],
    steps: int | None,
    **place: Any,
) -> list[Any]:
    from snakeai.cli.setup import setup_from
    from snakeai.experiments.comparison import Variant, random_player, usual_steps
    from snakeai.snake.presets import PRESETS

    variants = []
    choices = dict.fromkeys(senses or PRESETS), dict.fromkeys(rewards or [None]), tunings
    for sensing, paying, tuning in itertools.product(*choices):
        setup = setup_from({"senses": sensing, "rewards": paying, **tuning, **place})
        names = [sensing, f"rewards={paying}"] if paying else [sensing]
        variants.append(Variant(_label(names, tuning), setup, steps or usual_steps(setup)))
    for setup in (setup_from({"bot": text, **place}) for text in bot):
        variants.append(Variant(setup.learner().label, setup, 0))
    return [*variants, random_player(setup_from(place))]


def _label(names: list[str], tuning: dict[str, Any]) -> str:
    def part(name: str, value: Any) -> str:
        return value if isinstance(value, str) else f"{name.rstrip('_')}={value:g}"

    return " ".join([*names, *itertools.starmap(part, tuning.items())])
