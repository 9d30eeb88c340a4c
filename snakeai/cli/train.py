import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell_how_to_resume
from snakeai.cli.outputs import as_csv, check_outputs
from snakeai.moves import NAMES
from snakeai.signals import stop_requests

if TYPE_CHECKING:
    from snakeai.storage.table_file import SavedTable

HISTORY_POINTS = 60


@click.command()
@options.senses
@click.option(
    "--steps",
    type=options.COUNT,
    metavar="N",
    help="Moves of training.  [default: the senses' own]",
)
@options.load
@options.save
@click.option(
    "--history", type=options.FILE, metavar="FILE.csv", help="Record how each value changed."
)
@options.board
@options.wrap
@options.level
@options.alpha
@options.gamma
@options.epsilon
@options.seed
@options.force
@options.as_json
def train(
    senses: str | None,
    steps: int | None,
    load: Path | None,
    save: Path | None,
    history: Path | None,
    size: tuple[int, int] | None,
    wrap: bool,
    level: str | None,
    alpha: float | None,
    gamma: float | None,
    epsilon: float | None,
    seed: int,
    force: bool,
    as_json: bool,
) -> None:
    """Train a table with no window. Ctrl-C keeps what it has learned."""
    from snakeai.cli import setup
    from snakeai.learning.settings import adjust
    from snakeai.runs import training
    from snakeai.runs.session import Session
    from snakeai.storage.files import write_text
    from snakeai.storage.levels import make_board

    board = make_board(size, wrap, level)
    brain = setup.open_brain(load, senses)
    keeper = setup.open_keeper(save, load, force)
    check_outputs(history, force=force, spare=[load, save])
    adjust(brain.table, alpha, gamma, epsilon)
    steps = steps or brain.senses.training_moves
    session = Session(board, brain, seed, learning=True)

    snapshots = [brain.snapshot()]
    started = time.perf_counter()
    with stop_requests() as stop:
        with progress_bar(f"Training {brain.senses.name}", steps) as advance:
            for stretch in training.stretches(steps, HISTORY_POINTS if history else 1):
                training.train(session, stretch, stop, advance)
                snapshots.append(brain.snapshot())
                if stop.is_set():
                    break
        seconds, saved = time.perf_counter() - started, snapshots[-1]
        path = keeper.save(saved)
        tell_how_to_resume(["train", *options.as_words(size, wrap, level)], path)
        if history:
            write_text(history, as_csv(_history_rows(snapshots)))

    moves, games = saved.progress.moves - snapshots[0].progress.moves, session.pilot.tally.games
    if as_json:
        facts = {"senses": saved.senses, "seed": seed, "moves": moves, "games": games}
        facts |= {"states": len(saved.table), "seconds": seconds, "saved": str(path)}
        click.echo(json.dumps(facts))
    else:
        click.echo(
            f"Trained {saved.senses} for {moves:,} moves and {games:,} games in {seconds:.2f} s "
            f"(seed {seed}). The table knows {len(saved.table):,} states."
        )


def _history_rows(snapshots: list["SavedTable"]) -> Iterator[list[object]]:
    yield ["moves", "games", "state", *NAMES]
    for state in snapshots[-1].table:
        for saved in snapshots:
            values = saved.table.get(state, [0.0] * len(NAMES))
            yield [saved.progress.moves, saved.progress.games, state, *values]
