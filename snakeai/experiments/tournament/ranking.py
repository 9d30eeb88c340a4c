"""Ranks the entrants: by mean score, and among those that win every game, by fewer moves."""

import itertools
import math
import operator
from dataclasses import dataclass
from typing import Any

from snakeai.experiments.intervals import estimate
from snakeai.experiments.tournament.entrants import YARDSTICK, Entrant
from snakeai.experiments.tournament.play import Played, Rules, TournamentEntry
from snakeai.experiments.trials import Progress, try_all
from snakeai.readable import as_columns, counted, html_table
from snakeai.snake.board import in_words
from snakeai.storage import spreadsheet

HEADINGS = ["", "", "", "mean score", "95% interval", "won", "moves to win"]
FROM_RESULTS = ("mean_score", "interval", "best_score", "won", "mean_moves_to_win")
CLOSE = "~"


@dataclass
class Standing:
    entrant: Entrant
    played: Played
    rank: int = 0  # equals share one. A yardstick's is the one that it would take
    is_close_to_next: bool = False  # these games cannot tell which of the two is better
    same_as: str | None = None  # the name of an identical table

    @property
    def wins_all(self) -> bool:
        return self.played.results.won == self.played.results.games

    @property
    def shortfall(self) -> tuple[int, int]:
        """Less is better."""
        return -self.played.results.total_score, self.played.results.moves * self.wins_all

    def is_clearly_ahead_of(self, other: "Standing") -> bool:
        """They played the same games, so it is judged by their difference in each."""
        more, less = self.played.results.scores, other.played.results.scores
        if self.wins_all and other.wins_all:
            more, less = other.played.moves, self.played.moves
        return estimate([*map(operator.sub, more, less)], least=-math.inf).low > 0


@dataclass(repr=False)
class Ranking:
    rules: Rules
    standings: list[Standing]  # best first
    unranked: list[Entrant]  # each has a problem

    @property
    def entries(self) -> list[dict[str, Any]]:
        """Best first, and those with a problem last."""
        ranked = [_numbers(standing.entrant, standing) for standing in self.standings]
        return ranked + [_numbers(entrant, None) for entrant in self.unranked]

    def as_json(self) -> dict[str, Any]:
        board, games, seed = self.rules[:3]
        place = {"board": [board.width, board.height], "wrap": board.wrap}
        place["rocks"] = board.width * board.height - board.floor
        return place | {"games": games, "seed": seed, "entries": self.entries}

    def as_csv(self) -> str:
        return spreadsheet.with_headings([_flat(entry) for entry in self.entries])

    @property
    def title(self) -> str:
        board, games, seed = self.rules[:3]
        return f"The same {counted(games, 'game')} on {in_words(board)}, seed {seed}"

    def _lines(self) -> tuple[list[list[str]], list[str]]:
        """Each line's cells, and its remark."""
        cells = [HEADINGS, *map(_cells, self.standings)]
        cells += [["-", each.name, each.kind or "other", "", "", "", ""] for each in self.unranked]
        remarks = [f"identical to {each.same_as}" * bool(each.same_as) for each in self.standings]
        return cells, ["", *remarks, *(str(entrant.problem) for entrant in self.unranked)]

    def __repr__(self) -> str:
        cells, remarks = self._lines()
        lines = zip(as_columns(cells, left=3).splitlines(), remarks, strict=True)
        text = [self.title, *(f"{line}  {remark}".rstrip() for line, remark in lines)]
        if any(standing.is_close_to_next for standing in self.standings):
            text.append(f"{CLOSE} These games cannot tell it from the next one down.")
        return "\n".join(text)

    def _repr_html_(self) -> str:
        cells, remarks = self._lines()
        rows = [[*line, remark] for line, remark in zip(cells, remarks, strict=True)]
        return html_table(self.title, rows)


def rank(entrants: list[Entrant], rules: Rules, progress: Progress = lambda done: None) -> Ranking:
    # Code is slow, and the last are started first.
    entrants = sorted(entrants, key=lambda entrant: (entrant.has_code, entrant.name))
    outcomes = try_all([TournamentEntry(entrant, rules) for entrant in entrants], 1, progress)
    pairs = zip(entrants, outcomes, strict=True)
    standings = [Standing(entrant, played) for entrant, played in pairs if played]
    standings.sort(key=lambda standing: standing.shortfall)
    rivals = [each.shortfall for each in standings if each.entrant.kind != YARDSTICK]
    for standing in standings:
        standing.rank = 1 + sum(rival < standing.shortfall for rival in rivals)
    for upper, lower in itertools.pairwise(standings):
        upper.is_close_to_next = not upper.is_clearly_ahead_of(lower)
    _point_out_copies(standings)
    unranked = sorted((each for each in entrants if each.problem), key=lambda each: each.name)
    return Ranking(rules, standings, unranked)


def _point_out_copies(standings: list[Standing]) -> None:
    firsts: dict[bytes, Standing] = {}
    for standing in standings:
        if fingerprint := standing.entrant.fingerprint():
            first = firsts.setdefault(fingerprint, standing)
            if first is not standing:
                standing.same_as = first.entrant.name
                first.same_as = first.same_as or standing.entrant.name


def _numbers(entrant: Entrant, standing: Standing | None) -> dict[str, Any]:
    numbers: dict[str, Any] = {"name": entrant.name, "rank": standing and standing.rank}
    numbers |= {key: standing and getattr(standing.played.results, key) for key in FROM_RESULTS}
    return numbers | {
        "close_to_next": standing and standing.is_close_to_next,
        "same_as": standing and standing.same_as,
        "kind": entrant.kind,
        "senses": entrant.saved and entrant.saved.senses,
        "author": entrant.identity.author or None,
        "file": entrant.file,
        "problem": entrant.problem,
    }


def _flat(numbers: dict[str, Any]) -> dict[str, Any]:
    row = {}
    for key, value in numbers.items():
        if key == "interval":
            row["interval_low"], row["interval_high"] = value or (None, None)
        else:
            row[key] = spreadsheet.kept_as_name(value) if isinstance(value, str) else value
    return row


def _cells(standing: Standing) -> list[str]:
    entrant, results = standing.entrant, standing.played.results
    place = f"({standing.rank})" if entrant.kind == YARDSTICK else str(standing.rank)
    return [
        place + CLOSE * standing.is_close_to_next,
        entrant.name,
        str(entrant.kind),
        f"{results.mean_score:,.2f}",
        "{:,.2f} to {:,.2f}".format(*results.interval),
        f"{results.won / results.games:.0%}",
        f"{results.mean_moves_to_win:,.0f}" if results.won else "-",
    ]
