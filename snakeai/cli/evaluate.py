import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell
from snakeai.cli.outputs import check_outputs, recording_to

if TYPE_CHECKING:
    from snakeai.experiments.results import Results

Outcome = TypeVar("Outcome", bound="Results")


def scoring_options(command: options.Command) -> options.Command:
    """Who plays which games, and where the results go."""
    load = click.option(
        "--load", type=options.FILE, metavar="FILE", help="Table to score.  [default: empty]"
    )
    games = click.option(
        "--games", type=options.COUNT, default=1000, metavar="N", help="[default: 1000]"
    )
    command = options.place(options.seed(options.record(options.force(options.as_json(command)))))
    return load(options.senses(options.bot(games(command))))


@click.command("eval")
@scoring_options
def evaluate(as_json: bool, **chosen: Any) -> None:
    """Score a table or a bot: always its best move, and no learning."""
    from snakeai.experiments import evaluation

    results, seed = play_as_chosen(evaluation.evaluate, **chosen), chosen["seed"]
    if as_json:
        click.echo(json.dumps({**results.as_json(), "senses": results.player, "seed": seed}))
    else:
        click.echo(str(results).replace("\n", f", seed {seed}\n", 1))


@click.command()
@scoring_options
def why(as_json: bool, **chosen: Any) -> None:
    """Play the games that eval would, and show why they were lost."""
    from snakeai.experiments import why_text
    from snakeai.experiments.why import investigate

    findings, seed = play_as_chosen(investigate, **chosen), chosen["seed"]
    if as_json:
        click.echo(why_text.as_json(findings, senses=findings.player, seed=seed))
    else:
        click.echo(why_text.as_text(findings).replace("\n", f", seed {seed}\n", 1))


def play_as_chosen(
    play: Callable[..., Outcome], games: int, record: Path | None, force: bool, **chosen: Any
) -> Outcome:
    from snakeai.cli.setup import open_run, setup_from

    setup = setup_from(chosen)
    learner, board = open_run(setup)
    check_outputs(record, force=force, spare=[setup.load])
    if not (setup.load or setup.bot):
        tell("No --load, so this scores an empty table.")
    with recording_to(record, force) as write, progress_bar("Playing", games) as advance:
        results = play(board, learner, games, setup.seed, record=write, progress=advance)
    file = chosen["bot"].rpartition(":")[0] if setup.bot else setup.load
    results.file, results.level = str(file) if file else None, setup.level
    return results
