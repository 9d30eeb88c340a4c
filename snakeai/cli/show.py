from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from snakeai.cli import options, outputs
from snakeai.moves import MOVES, NAMES, OPPOSITE

if TYPE_CHECKING:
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
    from snakeai.runs.brain import read_table
    from snakeai.storage.table_file import as_text

    options.one_format(as_csv, as_json)
    saved = read_table(table)
    lines = _lines(saved, table)
    if as_json:
        click.echo(as_text(saved), nl=False)
    elif as_csv:
        click.echo(outputs.as_csv(_csv_rows(lines)), nl=False)
    else:
        click.echo(_heading(saved))
        head = [*(f"{name} " for name in NAMES), "visits"]
        numbers = outputs.as_columns([head, *map(_numbers, lines)], left=0).splitlines()
        for row, words in zip(numbers, ["state", *(line.in_words for line in lines)], strict=True):
            click.echo(f"{row}  {words}")


def _lines(saved: "SavedTable", path: Path) -> list[Line]:
    from snakeai.runs.brain import brain_from
    from snakeai.snake.senses.base import facts

    senses = brain_from(saved, path).senses if saved.senses not in ("maze", "custom") else None
    lines = []
    for name, row in sorted(saved.table.items()):
        values: list[float | None] = list(row)
        if senses:
            known, words = facts(name), senses.describe(facts(name))
            values[OPPOSITE[NAMES.index(known["heading"])]] = None
        else:  # a maze's marks, or a student's own senses
            words = f"Room {name}" if saved.world else name
            known = {"state": words}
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
    def schedule(name: str, first: float, final: float | None) -> str:
        return f"{name} {first:g}" + ("" if final is None else f" decaying to {final:g}")

    progress, settings = saved.progress, saved.settings
    lines = [f"Senses: {saved.senses}, {len(saved.table):,} states"]
    if progress.moves or not saved.table:
        lines += [f"Trained: {progress.moves:,} moves, {progress.games:,} games"]
    else:
        lines += ["Trained: the file does not say for how long"]
    if settings:
        alpha = schedule("alpha", settings.alpha, settings.final_alpha)
        epsilon = schedule("epsilon", settings.epsilon, settings.final_epsilon)
        decays = settings.final_alpha is not None or settings.final_epsilon is not None
        half_life = f", half-life {settings.half_life:,} moves" if decays else ""
        lines += [f"Settings: {alpha}, gamma {settings.gamma:g}, {epsilon}{half_life}"]
    return "\n".join([*lines, "* marks the best move, and - the reverse, which is never made.", ""])
