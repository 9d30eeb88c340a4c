import contextlib
from pathlib import Path
from typing import Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar, tell
from snakeai.cli.window import Window, open_window, window_options
from snakeai.language import set_language
from snakeai.limits import MAX_TIME_LIMIT, MAX_TOURNAMENT_GAMES, TOURNAMENT_GAMES


@click.command()
@click.argument("source", metavar="FOLDER|ZIP", type=options.FILE)
@click.option(
    "--games",
    type=click.IntRange(1, MAX_TOURNAMENT_GAMES),
    default=TOURNAMENT_GAMES,
    metavar="N",
    help=f"For each entry.  [default: {TOURNAMENT_GAMES}]",
)
@options.run_code
@click.option(
    "--time-limit",
    type=click.IntRange(1, MAX_TIME_LIMIT),
    metavar="SECONDS",
    help="For all the games of one entry's code.  [default: 2 a game, and at least 60]",
)
@click.option("--yardsticks", is_flag=True, help="Let the shipped tables play too.")
@options.place
@options.seed
@options.as_csv
@options.as_json
@click.option("--save", type=options.FILE, metavar="FILE.csv", help="Also write the CSV to a file.")
@click.option("--show", is_flag=True, help="Show it in the window, for a projector.")
@options.ticks
@window_options
@options.force
def tournament(
    source: Path,
    games: int,
    run_code: bool,
    time_limit: int | None,
    yardsticks: bool,
    as_csv: bool,
    as_json: bool,
    save: Path | None,
    show: bool,
    window: Window,
    force: bool,
    **chosen: Any,
) -> None:
    """Rank the tables and bots that a class handed in. All play the same games.

    Python code runs only with --run-code. That is no sandbox: it can do all that you can.
    """
    from snakeai.experiments.setup import Setup
    from snakeai.experiments.tournament.entrants import Rules, handed_in
    from snakeai.experiments.tournament.ranking import rank
    from snakeai.storage.files import write_bytes
    from snakeai.storage.spreadsheet import for_excel

    options.one_format(as_csv, as_json)
    if save and save.suffix.lower() != ".csv":  # so it can never replace an entry
        raise click.UsageError("--save writes CSV, so end the name with .csv.")
    if not show and window != (None, None, None):
        raise click.UsageError("--window, --ticks and --screenshot go with --show.")
    outputs.check_outputs(save, window.screenshot, force=force, spare=[source])
    setup = Setup(**chosen)
    rules = Rules(setup.board(), games, setup.seed, run_code, time_limit, yardsticks)
    if show:
        from snakeai.live.show import Judging

        with contextlib.closing(Judging(source, rules, window.ticks)) as judging:
            if window.screenshot or window.ticks is not None:
                judging.start(run_code).result()  # nobody may be there to answer, or to wait
            open_window(judging, window)
        if not judging.show or judging.show.exception():  # the window was closed too soon
            raise click.Abort
        ranking = judging.show.result().ranking
    else:
        set_language("en")  # scripts read what it prints
        with handed_in(source, yardsticks) as entrants:
            if not run_code and (n := sum(entrant.has_code for entrant in entrants)):
                tell(f"{n} of the entries need Python. To run it, if you trust it, add --run-code.")
            with progress_bar("Playing", len(entrants)) as advance:
                ranking = rank(entrants, rules, advance)

    outputs.print_result(ranking, as_csv, as_json)
    if save:
        write_bytes(save, for_excel(ranking.as_csv()))
