import json
import time
from pathlib import Path

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, stop_requests


@click.command()
@options.senses
@click.option(
    "--steps", type=options.COUNT, metavar="N", help="Moves to make.  [default: the senses' own]"
)
@options.load
@options.save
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
    from snakeai.snake import training
    from snakeai.snake.levels import make_board
    from snakeai.snake.session import Session

    board = make_board(size, wrap, level)
    brain = setup.open_brain(load, senses)
    keeper = setup.open_keeper(save, load, force)
    adjust(brain.table, alpha, gamma, epsilon)
    steps = steps or brain.senses.training_moves
    session = Session(board, brain, seed, learning=True)

    moves, started = 0, time.perf_counter()
    with stop_requests() as stop:
        with progress_bar(f"Training {brain.senses.name}", steps) as advance:
            for made in training.train(session, steps):
                moves += made
                advance(made)
                if stop.is_set():
                    break
        seconds = time.perf_counter() - started
        saved = brain.snapshot()
        path = keeper.save(saved)

    games = session.pilot.tally.games
    setup.tell_how_to_resume(path, ["train"], size, wrap, level)
    if as_json:
        facts = {"senses": saved.senses, "seed": seed, "moves": moves, "games": games}
        facts |= {"states": len(saved.table), "seconds": seconds, "saved": str(path)}
        click.echo(json.dumps(facts))
    else:
        click.echo(
            f"Trained {saved.senses} for {moves:,} moves and {games:,} games in {seconds:.2f} s "
            f"(seed {seed}). The table knows {len(saved.table):,} states."
        )
