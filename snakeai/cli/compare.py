import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar
from snakeai.errors import SnakeError, require_extra

if TYPE_CHECKING:
    from snakeai.experiments.comparison import SnakeEntry

MAX_TRIALS = 10_000
SNAKE_ONLY = ("senses", "bot", "load", "steps", "games", "size", "wrap", "level")


class Rewards(options.PresetOrFunction):
    """The snake's, or with --map the maze's."""

    def convert(self, value: Any, param: Any, ctx: Any) -> str:
        if isinstance(ctx.params.get("map_name"), str):  # and not click's mark for "not given"
            return options.MazePrices().convert(value, param, ctx)
        return super().convert(value, param, ctx)


@click.command()
@click.option(
    "--senses",
    type=options.PresetOrFunction(),
    multiple=True,
    help="[default: all five, unless only bots or files are named]",
)
@click.option(
    "--rewards",
    type=Rewards(),
    multiple=True,
    help="With --map, as for 'snakeai maze'.  [default: the senses' own]",
)
@click.option("--bot", metavar="FILE.py:NAME", multiple=True, help="Score your own function.")
@click.option("--load", type=options.FILE, metavar="FILE", multiple=True, help="Score this table.")
@partial(options.tuning, multiple=True)
@click.option(
    "--seeds", type=click.IntRange(2), default=5, metavar="N", help="Runs of each.  [default: 5]"
)
@click.option(
    "--steps",
    type=options.COUNT,
    metavar="N",
    help="Moves of training in each run.  "
    "[default: as for 'snakeai train', but at most 3000000 unless on a course]",
)
@click.option("--games", type=options.COUNT, metavar="N", help="To score a run.  [default: 100]")
@options.place
@click.option(
    "--map",
    "map_name",
    metavar="NAME|FILE",
    is_eager=True,
    help="Compare in this cave of the maze.",
)
@click.option(
    "--slip", type=options.Number(), multiple=True, help="With --map: the chance of going sideways."
)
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
    slip: tuple[float, ...],
    rounds: int | None,
    seed: int,
    plot: Path | None,
    as_csv: bool,
    as_json: bool,
    force: bool,
    **chosen: Any,
) -> None:
    """Compare senses, methods and settings, each trained over several seeds, and tables and bots.

    Repeat an option to try each of its values: --method q-learning --method sarsa
    """
    from snakeai.experiments import comparison, maze_comparison
    from snakeai.maze.cave_file import read_or_make_cave

    options.one_format(as_csv, as_json)
    in_the_maze = {"slip": slip, "rewards": chosen["rewards"]} if map_name else {}
    to_try = options.take_tuning(chosen) | {
        name: each for name, each in in_the_maze.items() if each
    }
    tunings = [*_combinations(to_try)]
    if map_name and any(chosen[name] for name in SNAKE_ONLY):
        raise click.UsageError("--map compares in the maze, so leave out the snake's options.")
    if (rounds or slip) and not map_name:
        raise click.UsageError(f"--{'rounds' if rounds else 'slip'} goes with --map.")
    outputs.check_outputs(plot, force=force, spare=[*dict.fromkeys(chosen["load"])] * bool(plot))
    if plot:
        require_extra("matplotlib", "plot", "--plot")

    entries: list[Any]
    if map_name:
        cave = read_or_make_cave(map_name, seed, legend=chosen["legend"])
        new_entry = partial(maze_comparison.MazeEntry, cave=cave, seed=seed, rounds=rounds or 500)
        entries = [new_entry(_label([], each) or "q-learning", tuning=each) for each in tunings]
        run = partial(maze_comparison.compare, entries, map_name, seeds)
    else:
        entries = _snake_entries(tunings, bool(plot or as_json), seed=seed, **chosen)
        run = partial(comparison.compare, entries, seeds, seed)
    if len(entries) * seeds > MAX_TRIALS:
        raise click.UsageError(f"That is over {MAX_TRIALS:,} runs. Ask for fewer values or seeds.")
    with progress_bar("Comparing", len(entries) * seeds) as advance:
        report = run(advance)

    outputs.print_result(report, as_csv, as_json)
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


def _snake_entries(
    tunings: list[dict[str, Any]],
    with_curves: bool,
    senses: tuple[str, ...],
    rewards: tuple[str, ...],
    bot: tuple[str, ...],
    load: tuple[Path, ...],
    steps: int | None,
    games: int | None,
    **place: Any,
) -> list["SnakeEntry"]:
    from snakeai.cli.setup import setup_from
    from snakeai.experiments.comparison import SnakeEntry, usual_steps
    from snakeai.snake.presets import PRESETS

    new_entry = partial(SnakeEntry, steps=0, games=games or 100, with_curve=with_curves)
    empty = setup_from(place)
    own_senses = {path: _senses_of(path, senses) for path in load}
    ready = [
        new_entry(str(path), replace(setup_from({"senses": text, **place}), load=path))
        for path, text in own_senses.items()
    ]
    ready += [
        new_entry(label, setup_from({"bot": text, **place}))
        for text, label in _bot_labels(bot).items()
    ]

    to_train = [text for text in dict.fromkeys(senses) if text not in own_senses.values()]
    if not to_train and (not ready or rewards or steps or any(tunings)):
        to_train = [*PRESETS]
    trained = []
    choices = to_train, dict.fromkeys(rewards or [None]), tunings
    for sensing, paying, tuning in itertools.product(*choices):
        setup = setup_from({"senses": sensing, "rewards": paying, **tuning, **place})
        label = _label([sensing, f"rewards={paying}"] if paying else [sensing], tuning)
        trained.append(new_entry(label, setup, steps=steps or usual_steps(setup)))
    return [*trained, *ready, new_entry("random player", empty)]  # every move is a tie to it


def _senses_of(table: Path, senses: tuple[str, ...]) -> str | None:
    """Which of them a table learned with, if it has senses of its own."""
    from snakeai.snake.senses.base import CUSTOM
    from snakeai.storage.tables import read_table
    from snakeai.usercode.loader import load_function, names_a_function, senses_among

    if read_table(table).senses != CUSTOM:
        return None
    texts = {load_function(text): text for text in senses if names_a_function(text)}
    if function := senses_among([*texts], table):
        return texts[function]
    raise SnakeError(f"{table} has senses of its own. Add them, as --senses FILE.py:NAME")


def _bot_labels(bots: tuple[str, ...]) -> dict[str, str]:
    """A bot goes by its function's name, unless that would not tell it from others."""
    names = {text: text.rpartition(":")[2] for text in bots}
    uses = Counter([*names.values(), "bot"])
    return {text: f"bot {text if uses[name] > 1 else name}" for text, name in names.items()}


def _label(names: list[str], tuning: dict[str, Any]) -> str:
    def part(name: str, value: Any) -> str:
        return value if isinstance(value, str) else f"{name.rstrip('_')}={value:g}"

    return " ".join([*names, *itertools.starmap(part, tuning.items())])
