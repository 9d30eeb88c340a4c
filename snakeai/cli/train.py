import json
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell_how_to_resume
from snakeai.cli.outputs import as_csv, check_outputs
from snakeai.moves import NAMES
from snakeai.signals import stop_requests

if TYPE_CHECKING:
    from snakeai.experiments.training import Schooling
    from snakeai.storage.table_file import SavedTable

HISTORY_POINTS = 60


@click.command()
@options.senses
@options.rewards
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
@options.place
@options.tuning
@options.seed
@options.force
@options.as_json
def train(
    steps: int | None,
    save: Path | None,
    history: Path | None,
    force: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Train a table with no window. Ctrl-C keeps what it has learned."""
    from snakeai.cli.setup import open_run, setup_from, words_to_resume
    from snakeai.experiments.training import Schooling, milestones, training_for
    from snakeai.snake.board import in_words
    from snakeai.storage.autosave import autosaving
    from snakeai.storage.files import write_bytes
    from snakeai.storage.save_target import SaveTarget

    setup = setup_from(chosen)
    learner, board = open_run(setup)
    save_target = SaveTarget(save, setup.load, force)
    check_outputs(history, force=force, spare=[setup.load, save])
    training = training_for(learner, board, setup.seed, steps, setup.names_a_board)
    training.run.loop()  # compile here, where Ctrl-C need not wait for it

    snapshots, started = [learner.snapshot()], time.perf_counter()
    with stop_requests() as stop:
        with (
            autosaving(partial(save_target.save, learner)),
            progress_bar(f"Training {learner.label}", training.expected_moves) as advance,
        ):
            for moves in milestones(training.expected_moves, HISTORY_POINTS) if history else ():
                if not training.is_done and not stop.is_set():
                    training.finish(stop, advance, until=moves)
                    snapshots.append(learner.snapshot())
            training.finish(stop, advance)
            seconds, saved = time.perf_counter() - started, learner.snapshot()
        if history:
            last = [saved] if saved.progress != snapshots[-1].progress else []
            write_bytes(history, as_csv(_history_rows(snapshots + last)).encode())
    tell_how_to_resume(["train", *words_to_resume(chosen, learner.own_parts)], save_target)

    moves, games = training.moves, training.run.episodes
    facts = {"senses": saved.senses, "seed": setup.seed, "moves": moves, "games": games}
    facts |= {"states": len(saved.table), "seconds": seconds, "saved": str(save_target.path)}
    report = (
        f"Trained {saved.senses} for {moves:,} moves and {games:,} games "
        f"on {in_words(training.run.board)} in {seconds:.2f} s (seed {setup.seed}). "
        f"The table knows {len(saved.table):,} states."
    )
    if isinstance(training, Schooling):
        facts |= {"passed": training.has_passed, "fresh_starts": training.fresh_starts}
        report += f"\n{_report_card(training)}"
    click.echo(json.dumps(facts) if as_json else report)


def _report_card(schooling: "Schooling") -> str:
    course = schooling.course
    exam = f"{course.exam_side}x{course.exam_side}"
    verdict = "passed" if schooling.has_passed else "has not passed"
    advice = " To train it further, add --steps." * (schooling.has_passed and not schooling.moves)
    return (
        f"It {verdict} the exam of {course.exam_games} wins in a row "
        f"on {exam}. Exams sat: {schooling.exams}. Fresh starts: {schooling.fresh_starts}.{advice}"
    )


def _history_rows(snapshots: list["SavedTable"]) -> Iterator[list[object]]:
    yield ["moves", "games", "state", *NAMES]
    for state in snapshots[-1].table:
        for saved in snapshots:
            untouched = [saved.settings.initial if saved.settings else 0.0] * len(NAMES)
            values = saved.table.get(state, untouched)
            yield [saved.progress.moves, saved.progress.games, state, *values]
