"""How a player did over some games."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from snakeai.experiments.intervals import interval
from snakeai.readable import counted, html_table
from snakeai.snake.board import START_LENGTH, Board, in_words
from snakeai.snake.learner import Learner
from snakeai.snake.logbook import Tally
from snakeai.snake.rules import ENDINGS, PLAYING

IN_JSON = ["games", "won", "mean_score", "interval", "mean_length", "best_score"]
IN_JSON += ["mean_moves_to_win", "max_moves_to_win", "moves", "endings", "board"]
IN_JSON += ["wrap", "rocks", "level", "name", "file"]


@dataclass(repr=False)
class Results:
    player: str = ""  # a table's senses, or "bot" and its name
    name: str | None = None  # what the table's maker called it
    file: str | None = field(default=None, compare=False)  # that the player came from
    board: tuple[int, int] = (0, 0)
    wrap: bool = False
    level: str | None = None  # if one was named
    place: str = ""  # the board in words
    floor: int = 0
    games: int = 0
    moves: int = 0
    total_score: int = 0
    total_squares: float = 0.0
    best_score: int = 0
    moves_in_wins: int = 0
    max_moves_to_win: int | None = None
    endings: Counter[str] = field(default_factory=Counter)
    scores: list[int] = field(default_factory=list)  # one for each game, if they were asked for

    @classmethod
    def of(cls, learner: Learner, board: Board) -> "Results":
        """Before any game is played."""
        name = learner.identity and learner.identity.name
        results = cls(learner.label, name or None, board=(board.width, board.height))
        results.wrap, results.place, results.floor = board.wrap, in_words(board), board.floor
        return results

    def add(self, tally: Tally) -> None:
        self.games += tally.games
        self.moves += tally.moves
        self.total_score += tally.total_score
        self.total_squares += tally.total_squares
        self.best_score = max(self.best_score, tally.best_score)
        self.moves_in_wins += tally.moves_in_wins
        self.max_moves_to_win = max(self.max_moves_to_win or 0, tally.longest_win) or None
        self.endings.update(dict(zip(ENDINGS, tally.endings.tolist(), strict=True)))
        del self.endings[ENDINGS[PLAYING]]

    @property
    def rocks(self) -> int:
        return self.board[0] * self.board[1] - self.floor

    @property
    def full_score(self) -> int:
        return self.floor - START_LENGTH

    @property
    def won(self) -> int:
        return self.endings["won"]

    @property
    def mean_score(self) -> float:
        return self.total_score / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the mean score."""
        deviations = max(0.0, self.total_squares - self.total_score * self.mean_score)
        spread = math.sqrt(deviations / max(1, self.games - 1))
        return interval(self.mean_score, spread, self.games, 0, self.full_score)[1:]

    @property
    def mean_length(self) -> float:
        return (self.total_score + START_LENGTH * self.games) / self.games

    @property
    def mean_moves_to_win(self) -> float | None:
        return self.moves_in_wins / self.won if self.won else None

    def as_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in IN_JSON}

    def rows(self) -> dict[str, str]:
        """The figures as people read them."""
        low, high = self.interval
        rows = {
            "mean score": f"{self.mean_score:,.2f} (95% interval {low:,.2f} to {high:,.2f})",
            "best score": f"{self.best_score:,}",
            "mean length": f"{self.mean_length:,.2f} of {self.floor:,} cells",
            "won": f"{self.won:,} ({self.won / self.games:.1%})",
        }
        if self.won:
            mean, most = self.mean_moves_to_win, self.max_moves_to_win
            rows["moves to win"] = f"{mean:,.1f} (at most {most:,})"
        endings = (f"{ending} {count:,}" for ending, count in self.endings.items() if count)
        return rows | {"endings": ", ".join(endings)}

    @property
    def title(self) -> str:
        called, *details = filter(None, [self.name, self.player or "nobody", self.file])
        player = f"{called} ({', '.join(details)})" if details else called
        return f"{counted(self.games, 'game')} of {player} on {self.place}"

    def __repr__(self) -> str:
        rows = self.rows().items() if self.games else ()
        return "\n".join([self.title, *(f"  {name:14}{figure}" for name, figure in rows)])

    def _repr_html_(self) -> str:
        return html_table(self.title, [*self.rows().items()], has_headings=False)
