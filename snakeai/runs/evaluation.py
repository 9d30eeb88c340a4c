"""Scores a table: always the best move, no learning, on every core."""

import os
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from snakeai.runs.brain import Brain
from snakeai.runs.session import Session
from snakeai.snake.board import START_LENGTH, Board
from snakeai.snake.engine import compile_play
from snakeai.snake.rules import ENDINGS, PLAYING
from snakeai.snake.tally import Tally

BATCH_SECONDS = 0.05


@dataclass
class Results:
    games: int = 0
    moves: int = 0
    total_score: int = 0
    best_score: int = 0
    moves_in_wins: int = 0
    max_moves_to_win: int | None = None
    endings: Counter[str] = field(default_factory=Counter)

    def add(self, tally: Tally) -> None:
        self.games += tally.games
        self.moves += tally.moves
        self.total_score += tally.total_score
        self.best_score = max(self.best_score, tally.best_score)
        self.moves_in_wins += tally.moves_in_wins
        self.max_moves_to_win = max(self.max_moves_to_win or 0, tally.longest_win) or None
        self.endings.update(dict(zip(ENDINGS, tally.endings.tolist(), strict=True)))
        del self.endings[ENDINGS[PLAYING]]

    @property
    def won(self) -> int:
        return self.endings["won"]

    @property
    def mean_score(self) -> float:
        return self.total_score / self.games

    @property
    def mean_length(self) -> float:
        return (self.total_score + START_LENGTH * self.games) / self.games

    @property
    def mean_moves_to_win(self) -> float | None:
        return self.moves_in_wins / self.won if self.won else None

    def as_json(self) -> dict[str, Any]:
        keys = "games won mean_score mean_length best_score mean_moves_to_win max_moves_to_win"
        return {key: getattr(self, key) for key in [*keys.split(), "moves", "endings"]}


class Batch(NamedTuple):
    tally: Tally
    records: list[bytes]
    seconds: float


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_games(session: Session, games: int, abandoned: threading.Event) -> Tally:
    """Play until that many games have ended, or until nobody wants the result."""
    tally = session.pilot.tally
    while tally.games < games and not abandoned.is_set():
        session.play_for(BATCH_SECONDS, games=games - tally.games)
    return tally


def evaluate(
    board: Board,
    brain: Brain,
    games: int,
    seed: int,
    cores: int | None = None,
    record: Callable[[bytes], object] | None = None,
    progress: Callable[[int], object] = lambda games: None,
) -> Results:
    """Game n depends only on the seed and n, so the number of cores never changes the results."""
    cores = cores or usable_cores()
    abandoned = threading.Event()
    compile_play(brain.senses)  # here, where Ctrl-C need not wait for it

    def play_batch(first_game: int, count: int) -> Batch:
        records: list[bytes] = []
        session = Session(board, brain, seed, False, first_game, records.append if record else None)
        started = time.perf_counter()
        tally = play_games(session, count, abandoned)
        return Batch(tally, records, time.perf_counter() - started)

    results = Results()
    under_way: deque[Future[Batch]] = deque()
    handed_out, batch_size = 0, 1
    with ThreadPoolExecutor(cores) as pool:
        try:
            while results.games < games:
                while handed_out < games and len(under_way) < 2 * cores:
                    count = min(batch_size, 1 + (games - handed_out) // (2 * cores))
                    under_way.append(pool.submit(play_batch, handed_out, count))
                    handed_out += count
                batch = under_way.popleft().result()
                results.add(batch.tally)
                if record:
                    record(b"".join(batch.records))
                progress(batch.tally.games)
                batch_size = 1 + int(batch.tally.games * BATCH_SECONDS / (batch.seconds + 1e-4))
        finally:
            abandoned.set()
    return results
