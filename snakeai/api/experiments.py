"""The calls that train, score, explain and compare. Each fills in a `Setup` for experiments/."""

import base64
import contextlib
from collections.abc import Callable, Mapping
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from snakeai.api.game import AnyRewards
from snakeai.api.table import Table, learner_in, seed_of
from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.errors import SnakeError, blaming
from snakeai.experiments import comparison, evaluation, why_text
from snakeai.experiments.comparison import SnakeEntry, usual_steps
from snakeai.experiments.evaluation import repeatably
from snakeai.experiments.report import Report
from snakeai.experiments.results import Results
from snakeai.experiments.setup import Setup
from snakeai.experiments.tournament.entrants import Rules, handed_in
from snakeai.experiments.tournament.ranking import Ranking, rank
from snakeai.experiments.training import training_for
from snakeai.experiments.why import Blunder, Findings, investigate
from snakeai.folders import as_path
from snakeai.limits import MAX_TIME_LIMIT, MAX_TOURNAMENT_GAMES, TOURNAMENT_GAMES
from snakeai.readable import html_table
from snakeai.snake.learner import Learner
from snakeai.snake.recording import recording
from snakeai.snake.why.losses import Loss
from snakeai.storage.files import check_destination, is_same_file
from snakeai.storage.tables import protect_work
from snakeai.usercode.bot import BotPlayer
from snakeai.usercode.callbacks import Function

Player = Table | FileName | Function  # a table, a table's file, or a bot
Outcome = TypeVar("Outcome", bound=Results)
Entry = Mapping[str, Any] | Function | FileName  # `train`'s arguments, a bot, or a table's file


def train(
    senses: str | Function | Table = "classic",
    steps: int | None = None,
    *,
    rewards: AnyRewards | None = None,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    **settings: Any,
) -> Table:
    """Train a new table for some senses, or go on training a table that you have.

    A course starts afresh only on a table that came to it empty.
    """
    table = senses if isinstance(senses, Table) else Table(senses, seed=seed)
    steps = None if steps is None else whole("steps", steps, 0)
    seed = seed_of(table) if seed is None else seed_from(seed)
    setup, learner = Setup(**place_from(board, wrap, level, legend)), learner_in(table)
    place = setup.board(learner)
    table.adjust(**settings)
    if rewards is not None:
        table.rewards = rewards
    learner.guard_learning()
    with repeatably(learner, seed):
        training_for(learner, place, seed, steps, setup.names_a_board).finish()
    return table


def evaluate(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Results:
    """Score a table or a bot. A table always takes its best move, and learns nothing."""
    place = (board, wrap, level, legend)
    return play_as_asked(evaluation.evaluate, table, games, place, seed, record)


def play_as_asked(
    play: Callable[..., Outcome],
    table: Player,
    games: int,
    place: tuple[Size, bool | None, FileName | None, str | None],
    seed: int | None,
    record: FileName | None,
) -> Outcome:
    learner, games, seed = learner_of(table), whole("games", games, 1), seed_from(seed)
    setup = Setup(**place_from(*place))
    board = setup.board(learner)
    with contextlib.ExitStack() as on_exit:
        write = None
        if record is not None:
            check_output(as_path(record), setup)
            write = on_exit.enter_context(recording(as_path(record), force=True))
        results = play(board, learner, games, seed, record=write, keep_scores=True)
    results.file = str(table) if isinstance(table, str | PathLike) else None
    results.level = setup.level
    return results


def check_output(path: Path, setup: Setup) -> None:
    """It may replace a file, but not one that the call's table, level or code came from."""
    check_destination(path, force=True)
    protect_work(path)
    if setup.level is not None and path.exists() and is_same_file(path, as_path(setup.level)):
        raise SnakeError(f"{path} holds the level. Choose another name to write to")


def learner_of(player: Player) -> Learner:
    if callable(player):
        return BotPlayer(player)
    if not isinstance(player, Table | str | PathLike):
        raise SnakeError(f"{player!r:.40} is not a table, a table's file or a bot")
    return learner_in(player if isinstance(player, Table) else Table.load(player))


class Explanation:
    """Print it, or let a notebook show it with pictures."""

    def __init__(self, findings: Findings) -> None:
        self.results = findings

    @property
    def causes(self) -> dict[str, int]:
        """How many games ended in each way: crashed, trapped and starved."""
        return self.results.causes

    @property
    def deaths(self) -> list[dict[str, Any]]:
        """For each game that was not won, its `game`, `cause` and losing `move`."""
        return [*map(msgspec.structs.asdict, why_text.deaths_in(self.results))]

    def __repr__(self) -> str:
        return why_text.as_text(self.results)

    def _repr_html_(self) -> str:
        from snakeai.ui.why.look_alikes import as_png

        findings = self.results
        figures: list[tuple[str, Blunder | Loss]] = [
            (f"{why_text.heading(findings, each)}. {why_text.explanation(findings, each)}", each)
            for each in findings.blunders
        ]
        if findings.starving:
            figures.append((why_text.loop_heading(findings), findings.starving))
        parts = [html_table(findings.title, why_text.shares(findings), has_headings=False)]
        for words, subject in figures:
            source, text = base64.b64encode(as_png(findings, subject)).decode(), escape(words)
            parts.append(f'<p>{text}</p><img src="data:image/png;base64,{source}" alt="{text}">')
        return "".join(parts)


def why(
    table: Player,
    games: int = 1000,
    *,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
    record: FileName | None = None,
) -> Explanation:
    """Play the games that `evaluate` would, and find out why they were lost."""
    place = (board, wrap, level, legend)
    return Explanation(play_as_asked(investigate, table, games, place, seed, record))


def compare(
    entries: Mapping[str, Entry],
    seeds: int = 5,
    *,
    steps: int | None = None,
    games: int = 100,
    board: Size = None,
    wrap: bool | None = None,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
) -> Report:
    """Train each entry once for each of `seeds` seeds, and score every table on `games` games.

    An entry that names a board trains on that one. It is scored there too, unless this call names
    a board for all.
    """
    if not isinstance(entries, Mapping) or not entries:
        raise SnakeError('compare needs labelled entries, such as {"mine": {"senses": "danger"}}')
    seeds, games = whole("seeds", seeds, 2, 10_000), whole("games", games, 1)
    place, seed = place_from(board, wrap, level, legend), seed_from(seed)
    ready = []
    for label, entry in entries.items():
        with blaming(label):
            ready.append(_entry(str(label), entry, steps, games, seed, place))
    return comparison.compare(ready, seeds, seed)


def _entry(
    label: str, entry: Entry, steps: int | None, games: int, seed: int, place: dict[str, Any]
) -> SnakeEntry:
    tuning: dict[str, Any] = {}
    bot = load = None
    if isinstance(entry, Mapping):
        tuning |= entry
    elif callable(entry):
        bot, label = entry, label if label == "bot" else f"{label} (bot)"
    elif isinstance(entry, PathLike) or str(entry).lower().endswith(".json"):
        load, steps = as_path(entry), 0
    else:
        raise SnakeError(
            f"{entry!r:.40} is neither a dictionary of train's arguments, a bot nor a table's file"
        )
    senses, rewards, own_seed, board, wrap, level, legend = (
        tuning.pop(name, None)
        for name in ("senses", "rewards", "seed", "board", "wrap", "level", "legend")
    )
    steps = tuning.pop("steps", steps)
    seed = seed if own_seed is None else seed_from(own_seed)
    own_place = place_from(board, wrap, level, legend)
    where = own_place if any(own_place.values()) else place
    setup = Setup(senses, rewards, tuning, load, bot, seed=seed, **where)
    setup.board(setup.learner())  # so that a mistake in the last entry wastes no training
    steps = usual_steps(setup) if steps is None else whole("steps", steps, 0)
    scored_on = Setup(**place) if any(place.values()) else None
    return SnakeEntry(label, setup, steps, games, with_curve=True, scored_on=scored_on)


def tournament(
    folder: FileName,
    games: int = TOURNAMENT_GAMES,
    *,
    run_code: bool = False,
    time_limit: int | None = None,
    yardsticks: bool = False,
    board: Size = None,
    wrap: bool = False,
    level: FileName | None = None,
    legend: str | None = None,
    seed: int | None = None,
) -> Ranking:
    """Rank the tables and bots in a folder or a zip. All play the same games.

    Their Python runs only with `run_code`. That is no sandbox: it can do all that you can.
    """
    rules = Rules(
        Setup(**place_from(board, wrap, level, legend)).board(),
        whole("games", games, 1, MAX_TOURNAMENT_GAMES),
        seed_from(seed),
        run_code,
        None if time_limit is None else whole("time_limit", time_limit, 1, MAX_TIME_LIMIT),
    )
    with handed_in(as_path(folder), yardsticks) as entrants:
        return rank(entrants, rules)
