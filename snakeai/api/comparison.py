"""Several ways to learn, and bots, side by side."""

from collections.abc import Mapping
from typing import Any

from snakeai.errors import SnakeError
from snakeai.experiments.comparison import Variant, usual_steps
from snakeai.experiments.report import Report, snake_report
from snakeai.experiments.setup import Setup
from snakeai.usercode.arguments import FileName, Size, place_from, seed_from, whole
from snakeai.usercode.callbacks import Function

Entry = Mapping[str, Any] | Function  # the keyword arguments of `train`, or a bot


def compare(
    entries: Mapping[str, Entry],
    seeds: int = 5,
    *,
    steps: int | None = None,
    games: int = 100,
    board: Size = None,
    wrap: bool = False,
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
    place = place_from(board, wrap, level, legend)
    variants = []
    for label, entry in entries.items():
        try:
            variants.append(_variant(str(label), entry, steps, place))
        except SnakeError as error:
            raise SnakeError(f"{label}: {error}") from None
    return snake_report(variants, seeds, games, seed_from(seed), with_curves=True)


def _variant(label: str, entry: Entry, steps: int | None, place: dict[str, Any]) -> Variant:
    if not isinstance(entry, Mapping) and not callable(entry):
        raise SnakeError(f"{entry!r:.40} is neither a dictionary of train's arguments nor a bot")
    tuning: dict[str, Any] = dict(entry) if isinstance(entry, Mapping) else {"bot": entry}
    senses, rewards, bot, seed, board, wrap, level, legend = (
        tuning.pop(name, None)
        for name in ("senses", "rewards", "bot", "seed", "board", "wrap", "level", "legend")
    )
    steps = tuning.pop("steps", steps)
    own_place = place_from(board, bool(wrap), level, legend)
    where = own_place if any(own_place.values()) else place
    setup = Setup(senses, rewards, tuning, bot=bot, **where)
    setup.board(setup.learner())  # so that a mistake in the last entry wastes no training
    return Variant(
        f"{label} (bot)" if bot and label != "bot" else label,
        setup,
        usual_steps(setup) if steps is None else whole("steps", steps, 0),
        Setup(**place) if any(place.values()) else None,
        None if seed is None else seed_from(seed),
    )
