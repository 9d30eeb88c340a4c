import json
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options
from snakeai.cli.console import progress_bar, tell, tell_how_to_resume
from snakeai.cli.outputs import check_outputs
from snakeai.signals import stop_requests

if TYPE_CHECKING:
    from snakeai.experiments.training import TrainingWithExams
    from snakeai.snake.board import Board
    from snakeai.snake.learner import Learner

HISTORY_POINTS = 60
TRIAL_GAMES, TRIAL_MOVES, TRIAL_SECONDS = 100, 200_000, 3  # whichever runs out first
TRIAL_MOVES_IN_PYTHON = 10_000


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
    from snakeai.experiments.evaluation import repeatably
    from snakeai.experiments.training import TrainingWithExams, milestones, training_for
    from snakeai.experiments.value_history import MOST_STATES, ValueHistory
    from snakeai.snake.board import in_words
    from snakeai.storage.autosave import autosaving
    from snakeai.storage.save_target import SaveTarget

    setup = setup_from(chosen)
    learner, board = open_run(setup)
    save_target = SaveTarget(save, setup.load, force)
    check_outputs(history, force=force, spare=[setup.load, save])
    training = training_for(learner, board, setup.seed, steps, setup.names_a_board)
    training.run.loop()  # compile here, where Ctrl-C need not wait for it

    values, started = ValueHistory(learner), time.perf_counter()
    with stop_requests() as stop:
        with (
            repeatably(learner, setup.seed),
            autosaving(partial(save_target.save, learner)),
            progress_bar(f"Training {learner.label}", training.expected_moves) as advance,
        ):
            for moves in milestones(training.expected_moves, HISTORY_POINTS) if history else ():
                training.finish(stop, advance, until=moves)
                values.note()
            training.finish(stop, advance)
            seconds = time.perf_counter() - started
        if history:
            values.save(history)
            if values.is_cut:
                tell(f"{history} follows only the first {MOST_STATES:,} states that the table met.")
    words = words_to_resume(chosen, learner.own_parts) + (["--steps", str(steps)] if steps else [])
    tell_how_to_resume(["train", *words], save_target)

    senses, moves, games = learner.senses.name, training.moves, training.run.episodes
    states = len(learner.known_states(len(learner.senses.states)))
    facts = {"senses": senses, "seed": setup.seed, "moves": moves, "games": games}
    facts |= {"states": states, "seconds": seconds, "saved": str(save_target.path)}
    lines = [
        f"Trained {senses} for {moves:,} moves and {games:,} games "
        f"on {in_words(training.run.board)} in {seconds:.2f} s (seed {setup.seed}). "
        f"The table knows {states:,} states."
    ]
    if isinstance(training, TrainingWithExams):
        passed = training.has_passed and training.exam_board is board
        facts |= {"passed": passed, "fresh_starts": training.fresh_starts}
        lines.append(_report_card(training, passed))
    if stop.is_set():
        lines.append("It was stopped early.")
    else:
        facts["trial"], outcome = _trial(board, learner, setup.seed)
        lines.append(outcome)
    click.echo(json.dumps(facts) if as_json else "\n".join(lines))


def _report_card(training: "TrainingWithExams", passed: bool) -> str:
    from snakeai.snake.board import in_words

    place = in_words(training.exam_board)
    counts = f"Exams sat: {len(training.marks)}. Fresh starts: {training.fresh_starts}."
    if not passed:
        return f"The table that did best in its exams on {place} is kept. {counts}"
    advice = "" if training.moves else " To train it further, add --steps."
    wins = training.course.wins_to_pass
    return f"It passed the exam of {wins} wins in a row on {place}. {counts}{advice}"


def _trial(board: "Board", learner: "Learner", seed: int) -> tuple[dict[str, Any], str]:
    """A few new games on the user's own board, wherever it has practised."""
    from snakeai.snake.board import in_words
    from snakeai.snake.rules import WON, score
    from snakeai.snake.run import SnakeRun

    run, place = SnakeRun(board, learner, seed, learning=False), in_words(board)
    tally, deadline = run.tally, time.perf_counter() + TRIAL_SECONDS
    moves = TRIAL_MOVES_IN_PYTHON if learner.calls_python else TRIAL_MOVES
    while tally.games < TRIAL_GAMES and tally.moves < moves:
        if not run.play_for(deadline - time.perf_counter(), episodes=1):
            break
    games, won = tally.games, int(tally.endings[WON])
    mean = tally.total_score / games if games else None
    facts = {"board": [board.width, board.height], "games": games, "won": won, "mean_score": mean}
    if mean is None:
        so_far = f"{run.game.moves:,} moves, with a score of {score(run.game):,}"
        return facts, f"On {place}, its first game was still going after {so_far}."
    return facts, f"On {place} it averaged {mean:,.1f}, and won {won} of {games} new games."
