"""Plays the entrants' games, and ranks them: by mean score, and among those that win every game,
by fewer moves. A table plays here. Code plays elsewhere, and its moves are played again here."""

import itertools
import math
import operator
from dataclasses import dataclass
from threading import Event
from typing import Any

import msgspec

from snakeai.errors import SnakeError
from snakeai.experiments.evaluation import play_games
from snakeai.experiments.intervals import estimate
from snakeai.experiments.results import Results
from snakeai.experiments.tournament.code_process import moves_of, only_to_play
from snakeai.experiments.tournament.entrants import YARDSTICK, Entrant, Rules
from snakeai.experiments.trials import Progress, try_all
from snakeai.language import _
from snakeai.learning.exploring import Bot, Policy
from snakeai.moves import LETTERS, OPPOSITE
from snakeai.readable import as_columns, counted, html_table
from snakeai.snake.board import Board, in_words
from snakeai.snake.learner import Learner, learner_from
from snakeai.snake.recording import GameRecord
from snakeai.snake.rules import SnakeGame, score
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun
from snakeai.storage import spreadsheet
from snakeai.usercode.bot import BotPlayer

AS_MOVES = bytes(max(0, LETTERS.find(chr(letter))) for letter in range(256))

HEADINGS = ["", "", "", "mean score", "95% interval", "won", "moves to win"]
FROM_RESULTS = ("mean_score", "interval", "best_score", "won", "mean_moves_to_win")
CLOSE = "~"


@dataclass
class Standing:
    entrant: Entrant
    results: Results  # with each game's score
    moves: list[int]  # of each game
    first_game: GameRecord
    first_ending: SnakeGame
    rank: int = 0  # equals share one. A yardstick's is the one that it would take
    is_close_to_next: bool = False  # these games cannot tell which of the two is better
    same_as: str | None = None  # the name of an identical table

    @property
    def wins_all(self) -> bool:
        return self.results.won == self.results.games

    @property
    def shortfall(self) -> tuple[int, int]:
        """Less is better."""
        return -self.results.total_score, self.results.moves * self.wins_all

    def is_clearly_ahead_of(self, other: "Standing") -> bool:
        """They played the same games, so it is judged by their difference in each."""
        more, less = self.results.scores, other.results.scores
        if self.wins_all and other.wins_all:
            more, less = other.moves, self.moves
        return estimate([*map(operator.sub, more, less)], least=-math.inf).low > 0


class Replayer(BotPlayer):
    """Makes the moves that it is given, in games that their maker never touched. If those go on
    for longer than its maker's did, it goes straight on."""

    def __init__(self, games: list[str]) -> None:
        super().__init__(bot=str)  # never called
        self.games = [letters.encode().translate(AS_MOVES) for letters in games]

    def new_policy(self, board: Board, game: SnakeGame, learning: bool) -> Policy:
        dealt, made, heading = map(game.cell, ("next_number", "moves", "heading"))

        def pick() -> int:
            moves = self.games[dealt[0] - FIRST_TEST_GAME - 1]
            move = moves[made[0]] if made[0] < len(moves) else heading[0]
            return heading[0] if move == OPPOSITE[heading[0]] else move

        return Bot(function=pick)


@dataclass
class TournamentEntry:
    """It has one trial. What goes wrong in that becomes its entrant's problem."""

    entrant: Entrant
    rules: Rules

    def get_ready(self) -> bool:
        entrant = self.entrant
        if entrant.has_code and not self.rules.run_code:
            entrant.problem = _("not run, because it is Python code")
        try:
            if not entrant.problem:
                player = Replayer([]) if entrant.has_code else self._table()
                SnakeRun(self.rules.board, player, 0, False).loop()
                self._player = player
        except SnakeError as error:
            entrant.problem = entrant.in_its_own_terms(str(error))
        return True  # code only waits here, for its process

    def _table(self) -> Learner:
        assert self.entrant.saved
        return only_to_play(learner_from(self.entrant.saved, self.entrant.path))

    def trial(self, number: int, abandoned: Event) -> Standing | None:
        entrant, rules = self.entrant, self.rules
        if entrant.problem:
            return None
        if not entrant.has_code:
            return self._play(self._player, abandoned)
        try:
            return self._play(Replayer(moves_of(entrant.path, rules, abandoned)), abandoned)
        except (SnakeError, OSError) as error:
            entrant.problem = entrant.in_its_own_terms(str(error))
            return None

    def _play(self, player: Learner, abandoned: Event) -> Standing | None:
        board, games, seed = self.rules[:3]
        records: list[bytes] = []
        first = SnakeRun(board, player, seed, False, record=records.append)
        play_games(first, 1, abandoned)
        run, results, moves = SnakeRun(board, player, seed, False), Results.of(player, board), []
        for finished in range(1, games + 1):
            play_games(run, finished, abandoned)
            results.scores.append(score(run.game))
            moves.append(run.game.moves)
        if abandoned.is_set():
            return None
        results.add(run.tally)
        record = msgspec.json.decode(records[0], type=GameRecord)
        return Standing(self.entrant, results, moves, record, first.game)

    def sum_up(self, trials: list[Standing | None]) -> Standing | None:
        return trials[0]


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
    standings = sorted(filter(None, outcomes), key=lambda standing: standing.shortfall)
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
    numbers |= {key: standing and getattr(standing.results, key) for key in FROM_RESULTS}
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
    entrant, results = standing.entrant, standing.results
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
