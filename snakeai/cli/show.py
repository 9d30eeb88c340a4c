from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from snakeai.cli import options, outputs
from snakeai.moves import MOVES, NAMES, OPPOSITE
from snakeai.prices import spell_prices
from snakeai.readable import as_columns
from snakeai.storage import spreadsheet

if TYPE_CHECKING:
    from snakeai.learning.settings import Settings
    from snakeai.storage.table_file import SavedTable


class Line(NamedTuple):
    facts: dict[str, str]
    in_words: str
    values: list[float | None]  # None for the reverse, which is never made
    visits: int

    @property
    def best(self) -> list[int]:
        highest = max(value for value in self.values if value is not None)
        return [move for move in MOVES if self.values[move] == highest]


@click.command()
@click.argument("table", type=options.FILE)
@options.as_csv
@options.as_json
def show(table: Path, as_csv: bool, as_json: bool) -> None:
    """Print a table in words, with the best move of each state marked."""
    from snakeai.storage.table_file import as_bytes
    from snakeai.storage.tables import read_table

    options.one_format(as_csv, as_json)
    saved = read_table(table)
    lines = _lines(saved, table)
    if as_json:
        click.echo(as_bytes(saved).decode(), nl=False)
    elif as_csv:
        outputs.print_csv(spreadsheet.as_csv(_csv_rows(lines)))
    else:
        click.echo(_heading(saved))
        head = [*(f"{name} " for name in NAMES), "visits"]
        numbers = as_columns([head, *map(_numbers, lines)], left=0).splitlines()
        for row, words in zip(numbers, ["state", *(line.in_words for line in lines)], strict=True):
            click.echo(f"{row}  {words}")


def _lines(saved: "SavedTable", path: Path) -> list[Line]:
    from snakeai.maze.marks import MAZE
    from snakeai.snake.learner import learner_from
    from snakeai.snake.senses.base import CUSTOM, facts
    from snakeai.snake.senses.words import describe

    is_built_in = saved.senses not in (MAZE, CUSTOM)
    if is_built_in:
        learner_from(saved, path)  # which refuses unknown senses and states
    lines = []
    for name, row in sorted(saved.table.items()):
        values: list[float | None] = list(row)
        if is_built_in:
            known, words = facts(name), describe(facts(name))
            values[OPPOSITE[NAMES.index(known["heading"])]] = None
        else:  # a maze's marks, or a student's own senses
            words = f"Room {name}" if saved.senses == MAZE else name
            known = {"state": words}
            tries = saved.tries.get(name, [0] * len(MOVES))
            if any(count is not None for count in tries):
                values = [None if tries[move] is None else row[move] for move in MOVES]
        lines.append(Line(known, words, values, saved.visits.get(name, 0)))
    return lines


def _csv_rows(lines: list[Line]) -> Iterator[list[object]]:
    features = list(dict.fromkeys(feature for line in lines for feature in line.facts))
    yield [*features, *NAMES, "best", "visits"]
    for line in lines:
        best = " or ".join(NAMES[move] for move in line.best)
        yield [*map(line.facts.get, features), *line.values, best, line.visits]


def _numbers(line: Line) -> list[str]:
    cells = [
        "- " if value is None else f"{value:.2f}{'*' if move in line.best else ' '}"
        for move, value in enumerate(line.values)
    ]
    return [*cells, f"{line.visits:,}"]


def _heading(saved: "SavedTable") -> str:
    progress = saved.progress
    lines = [f"Senses: {saved.senses}, {len(saved.table):,} states"]
    if progress.moves or not saved.table:
        lines += [f"Trained: {progress.moves:,} moves, {progress.games:,} games"]
    else:
        lines += ["Trained: the file does not say for how long"]
    if saved.settings:
        lines += [f"Settings: {_settings(saved.settings, saved.own_alpha)}"]
    world = saved.world or {}
    if rewards := saved.rewards or world.get("rewards"):  # a snake's, or a maze's
        lines += [f"Rewards: {spell_prices(rewards) if isinstance(rewards, dict) else rewards}"]
    if slip := world.get("slip"):
        lines += [f"Slip: {slip}"]
    return "\n".join([*lines, "* marks the best move, and - the reverse, which is never made.", ""])


def _settings(settings: "Settings", has_own_alpha: bool) -> str:
    parts, names = [], ("alpha", "gamma", "epsilon", "temperature", "lambda_", "planning")
    for name in filter(settings.uses, names):
        final = getattr(settings, f"final_{name}", None)
        decay = "" if final is None else f" decaying to {final:g}"
        parts.append(f"{name.rstrip('_')} {getattr(settings, name):g}{decay}")
    if has_own_alpha:
        parts[0] = "alpha by a function of the tries"
    if "decaying" in "".join(parts):
        parts.append(f"half-life {settings.half_life:,} moves")
    if settings.initial:
        parts.append(f"initial value {settings.initial:g}")
    return ", ".join([*parts, f"by {settings.method}"])
