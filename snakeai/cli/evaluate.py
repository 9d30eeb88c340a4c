import json
from pathlib import Path
from typing import Any

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell
from snakeai.cli.outputs import check_outputs, recording_to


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
def evaluate(games: int, record: Path | None, force: bool, as_json: bool, **chosen: Any) -> None:
    """Score a table or a bot: always its best move, and no learning."""
    from snakeai.cli.setup import open_run, setup_from
    from snakeai.experiments import evaluation

    setup = setup_from(chosen)
    learner, board = open_run(setup)
    check_outputs(record, force=force, spare=[setup.load])
    if not (setup.load or setup.bot):
        tell("No --load, so this scores an empty table.")
    with recording_to(record, force) as write, progress_bar("Playing", games) as advance:
        results = evaluation.evaluate(
            board, learner, games, setup.seed, record=write, progress=advance
        )
    file = chosen["bot"].rpartition(":")[0] if setup.bot else setup.load
    results.file, results.level = str(file) if file else None, setup.level

    if as_json:
        click.echo(json.dumps({**results.as_json(), "senses": learner.label, "seed": setup.seed}))
    else:
        click.echo(str(results).replace("\n", f", seed {setup.seed}\n", 1))
