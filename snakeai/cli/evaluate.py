import json
from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell
from snakeai.cli.outputs import check_outputs


@click.command("eval")
@click.option("--load", type=options.FILE, metavar="FILE", help="Table to score.  [default: empty]")
@options.senses
@click.option("--games", type=options.COUNT, default=1000, metavar="N", help="[default: 1000]")
@options.board
@options.wrap
@options.level
@options.seed
@options.record
@options.force
@options.as_json
def evaluate(
    load: Path | None,
    senses: str | None,
    games: int,
    size: tuple[int, int] | None,
    wrap: bool,
    level: str | None,
    seed: int,
    record: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Score a table: always its best move, and no learning."""
    from snakeai.cli import setup
    from snakeai.runs import evaluation
    from snakeai.storage.levels import make_board

    board = make_board(size, wrap, level)
    brain = setup.open_brain(load, senses)
    check_outputs(record, force=force, spare=[load])
    if load is None:
        tell("No --load, so this scores an empty table.")
    with setup.recording(record) as write, progress_bar("Playing", games) as advance:
        results = evaluation.evaluate(board, brain, games, seed, record=write, progress=advance)

    name, sides = brain.senses.name, [board.width, board.height]
    if as_json:
        click.echo(json.dumps({**results.as_json(), "senses": name, "board": sides, "seed": seed}))
        return
    endings = ", ".join(f"{ending} {count:,}" for ending, count in results.endings.items() if count)
    click.echo(f"{games:,} games of {name} on {board.width}x{board.height}, seed {seed}")
    click.echo(f"  mean score    {results.mean_score:,.2f} (best {results.best_score:,})")
    click.echo(f"  mean length   {results.mean_length:,.2f} of {board.floor:,} cells")
    click.echo(f"  won           {results.won:,} ({results.won / games:.1%})")
    if results.won:
        mean, most = results.mean_moves_to_win, results.max_moves_to_win
        click.echo(f"  moves to win  {mean:,.1f} (at most {most:,})")
    click.echo(f"  endings       {endings}")
