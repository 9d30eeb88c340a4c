import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from snakeai.cli import options, outputs
from snakeai.cli.console import progress_bar, tell
from snakeai.language import set_language
from snakeai.limits import MAX_TOURNAMENT_GAMES, TOURNAMENT_GAMES

if TYPE_CHECKING:
    from snakeai.experiments.tournament.ranking import Ranking

NAMES = ("name", "same_as", "author", "file")
LOOKS_LIKE_A_VALUE = re.compile(r"(?i)[\d\s.,:/%e()$-]*\d[\d\s.,:/%e()-]*|true|false")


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
    type=click.IntRange(1, 86_400),
    metavar="SECONDS",
    help="For all the games of one entry's code.  [default: 2 a game, and at least 60]",
)
@click.option("--yardsticks", is_flag=True, help="Let the shipped tables play too.")
@options.place
@options.seed
@options.as_csv
@options.as_json
@click.option("--save", type=options.FILE, metavar="FILE.csv", help="Also write the CSV to a file.")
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
    force: bool,
    **chosen: Any,
) -> None:
    """Rank the tables and bots that a class handed in. All play the same games.

    Python code runs only with --run-code. That is no sandbox: it can do all that you can.
    """
    from snakeai.experiments.setup import Setup
    from snakeai.experiments.tournament.entrants import handed_in
    from snakeai.experiments.tournament.play import Rules
    from snakeai.experiments.tournament.ranking import rank
    from snakeai.storage.files import write_bytes

    options.one_format(as_csv, as_json)
    if save and save.suffix.lower() != ".csv":  # so it can never replace an entry
        raise click.UsageError("--save writes CSV, so end the name with .csv.")
    outputs.check_outputs(save, force=force, spare=[source])
    setup = Setup(**chosen)
    rules = Rules(setup.board(), games, setup.seed, run_code, time_limit)
    set_language("en")
    with handed_in(source, yardsticks) as entrants:
        if not run_code and (count := sum(entrant.has_code for entrant in entrants)):
            tell(f"{count} of the entries need Python. To run it, if you trust it, add --run-code.")
        with progress_bar("Playing", len(entrants)) as advance:
            ranking = rank(entrants, rules, advance)

    if as_csv:
        outputs.print_csv(_as_csv(ranking))
    else:
        click.echo(json.dumps(ranking.as_json()) if as_json else ranking)
    if save:
        write_bytes(save, outputs.for_excel(_as_csv(ranking)))


def _as_csv(ranking: "Ranking") -> str:
    """A spreadsheet would round a student's number, and take 3-1 for a date."""
    rows = []
    for entry in ranking.entries:
        row = {}
        for key, value in entry.items():
            if key == "interval":
                row["interval_low"], row["interval_high"] = value or (None, None)
            else:
                is_at_risk = key in NAMES and value and LOOKS_LIKE_A_VALUE.fullmatch(value)
                row[key] = f"'{value}" if is_at_risk else value
        rows.append(row)
    return outputs.as_csv([rows[0], *(row.values() for row in rows)])
