"""Several ways to learn, tables and bots, side by side."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from snakeai.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.errors import SnakeError, blaming
from snakeai.experiments import comparison
from snakeai.experiments.comparison import SnakeEntry, usual_steps
from snakeai.experiments.report import Report
from snakeai.experiments.setup import Setup
from snakeai.experiments.tournament.entrants import Rules, handed_in
from snakeai.experiments.tournament.ranking import Ranking, rank
from snakeai.folders import as_path
from snakeai.limits import MAX_TIME_LIMIT, MAX_TOURNAMENT_GAMES, TOURNAMENT_GAMES
from snakeai.usercode.callbacks import Function

Entry = Mapping[str, Any] | Function | FileName  # `train`'s arguments, a bot, or a table's file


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
