import contextlib
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar, tell
from snakeai.cli.window import open_window
from snakeai.language import set_language
from snakeai.limits import MAX_TIME_LIMIT, MAX_TOURNAMENT_GAMES, TOURNAMENT_GAMES

if TYPE_CHECKING:
    from snakeai.experiments.tournament.play import Rules
    from snakeai.experiments.tournament.ranking import Ranking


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
@options.game_window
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
    window: tuple[int, int] | None,
    ticks: int | None,
    screenshot: Path | None,
    force: bool,
    **chosen: Any,
) -> None:
    """Rank the tables and bots that a class handed in. All play the same games.

    Python code runs only with --run-code. That is no sandbox: it can do all that you can.
    """
    from snakeai.experiments.setup import Setup
    from snakeai.experiments.tournament.play import Rules
    from snakeai.storage.files import write_bytes
    from snakeai.storage.spreadsheet import for_excel

    options.one_format(as_csv, as_json)
    if save and save.suffix.lower() != ".csv":  # so it can never replace an entry
        raise click.UsageError("--save writes CSV, so end the name with .csv.")
    if not show and (window or screenshot or ticks is not None):
        raise click.UsageError("--window, --ticks and --screenshot go with --show.")
    outputs.check_outputs(save, screenshot, force=force, spare=[source])
    setup = Setup(**chosen)
    rules = Rules(setup.board(), games, setup.seed, run_code, time_limit)
    if not show:
        set_language("en")  # scripts read what it prints
        ranking = _rank(source, rules, yardsticks)
    elif shown := _show(source, rules, yardsticks, window, screenshot, ticks):
        ranking = shown
    else:
        raise click.Abort

    if as_csv:
        outputs.print_csv(ranking.as_csv())
    else:
        click.echo(json.dumps(ranking.as_json()) if as_json else ranking)
    if save:
        write_bytes(save, for_excel(ranking.as_csv()))


def _rank(source: Path, rules: "Rules", yardsticks: bool) -> "Ranking":
    from snakeai.experiments.tournament.entrants import handed_in
    from snakeai.experiments.tournament.ranking import rank

    with handed_in(source, yardsticks) as entrants:
        if not rules.run_code and (count := sum(entrant.has_code for entrant in entrants)):
            tell(f"{count} of the entries need Python. To run it, if you trust it, add --run-code.")
        with progress_bar("Playing", len(entrants)) as advance:
            return rank(entrants, rules, advance)


def _show(
    source: Path,
    rules: "Rules",
    yardsticks: bool,
    window: tuple[int, int] | None,
    screenshot: Path | None,
    ticks: int | None,
) -> "Ranking | None":
    """Gives nothing if the window was closed before there was a ranking."""
    from snakeai.live.show import Judging

    with contextlib.closing(Judging(source, rules, yardsticks, ticks)) as judging:
        if screenshot or ticks is not None:  # nobody may be there to answer, or to wait
            judging.start(rules.run_code).result()
        open_window(judging, window, screenshot, ticks)
    return judging.ranking
