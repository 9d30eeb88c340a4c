"""Scores a player: always its best move, no learning, on every core."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from snakeai.experiments.results import Results
from snakeai.experiments.workers import usable_cores
from snakeai.snake.board import Board, in_words
from snakeai.snake.learner import Learner
from snakeai.snake.logbook import LOG_LENGTH, Tally
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun

BATCH_SECONDS = 0.05


def no_results(board: Board, learner: Learner) -> Results:
    return Results(learner.label, (board.width, board.height), in_words(board), board.floor)


def play_games(run: SnakeRun, games: int, abandoned: threading.Event) -> Tally:
    """Play until that many games have ended, or until nobody wants the result."""
    while run.episodes < games and not abandoned.is_set():
        run.play_for(BATCH_SECONDS, episodes=games - run.episodes)
    return run.tally


def evaluate(
    board: Board,
    learner: Learner,
    games: int,
    seed: int,
    cores: int | None = None,
    record: Callable[[bytes], object] | None = None,
    progress: Callable[[int], object] = lambda games: None,
    keep_scores: bool = False,
) -> Results:
    """Game n depends only on the seed and n, so the number of cores never changes the results.
    Every finished game is recorded, even if the rest are interrupted."""
    cores = 1 if learner.calls_python else cores or usable_cores()
    abandoned = threading.Event()
    SnakeRun(board, learner, seed, False).loop()  # compile here, where Ctrl-C need not wait for it

    def play_batch(first: int, count: int, records: list[bytes]) -> tuple[Tally, float]:
        write = records.append if record else None
        run = SnakeRun(board, learner, seed, False, FIRST_TEST_GAME + first, write)
        started = time.perf_counter()
        return play_games(run, count, abandoned), time.perf_counter() - started

    results = no_results(board, learner)
    under_way: deque[Future[tuple[Tally, float]]] = deque()
    unwritten: deque[list[bytes]] = deque()
    handed_out, batch_size = 0, 1
    pool = ThreadPoolExecutor(cores)
    try:
        while results.games < games:
            while handed_out < games and len(under_way) < 2 * cores:
                count = min(batch_size, LOG_LENGTH, 1 + (games - handed_out) // (2 * cores))
                unwritten.append([])
                under_way.append(pool.submit(play_batch, handed_out, count, unwritten[-1]))
                handed_out += count
            tally, seconds = under_way.popleft().result()
            results.add(tally)
            if keep_scores:
                results.scores += tally.latest_scores[: tally.games].tolist()
            records = b"".join(unwritten.popleft())
            if record:
                record(records)
            progress(tally.games)
            batch_size = 1 + int(tally.games * BATCH_SECONDS / (seconds + 1e-4))
    finally:
        abandoned.set()
        pool.shutdown()
        if record and unwritten:
            record(b"".join(game for records in unwritten for game in records))
    return results
