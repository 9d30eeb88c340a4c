"""Scores a player: always its best move, no learning, on every core."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from snakeai.experiments.results import Results
from snakeai.experiments.trials import usable_cores
from snakeai.snake.board import Board
from snakeai.snake.learner import Learner
from snakeai.snake.logbook import LOG_LENGTH, Tally
from snakeai.snake.run import FIRST_TEST_GAME, SnakeRun
from snakeai.usercode.chance import seeded_generators

BATCH_SECONDS = 0.05


def repeatably(learner: Learner, seed: int) -> contextlib.AbstractContextManager[None]:
    """In here the seed also repeats a user's code that is part of the learner."""
    return seeded_generators(seed) if learner.calls_python else contextlib.nullcontext()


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
    new_run: Callable[..., SnakeRun] = SnakeRun,
    each_batch: Callable[[Any], object] = lambda run: None,
) -> Results:
    """Game n depends only on the seed and n, so the number of cores never changes the results.
    Every finished game is recorded, even if the rest are interrupted.

    Each batch of games is played by a `new_run`, which is then handed to `each_batch`, in order.
    """
    cores = 1 if learner.calls_python else cores or usable_cores()
    abandoned = threading.Event()

    def play_batch(first: int, count: int, records: list[bytes]) -> tuple[SnakeRun, float]:
        write = records.append if record else None
        run = new_run(board, learner, seed, False, FIRST_TEST_GAME + first, write)
        started = time.perf_counter()
        play_games(run, count, abandoned)
        return run, time.perf_counter() - started

    results = Results.of(learner, board)
    under_way: deque[Callable[[], tuple[SnakeRun, float]]] = deque()  # call one to wait for it
    unwritten: deque[list[bytes]] = deque()
    handed_out, batch_size = 0, 1
    pool = ThreadPoolExecutor(cores)
    try:
        with repeatably(learner, seed):
            new_run(board, learner, seed, False).loop()  # compile where Ctrl-C need not wait
            while results.games < games:
                while handed_out < games and len(under_way) < 2 * cores:
                    count = min(batch_size, LOG_LENGTH, 1 + (games - handed_out) // (2 * cores))
                    unwritten.append([])
                    batch = partial(play_batch, handed_out, count, unwritten[-1])
                    # Users' code stays on this thread, the only one that Ctrl-C can interrupt.
                    under_way.append(batch if learner.calls_python else pool.submit(batch).result)
                    handed_out += count
                run, seconds = under_way.popleft()()
                tally = run.tally
                results.add(tally)
                if keep_scores:
                    results.scores += tally.latest_scores[: tally.games].tolist()
                records = b"".join(unwritten.popleft())
                if record:
                    record(records)
                each_batch(run)
                progress(tally.games)
                batch_size = 1 + int(tally.games * BATCH_SECONDS / (seconds + 1e-4))
    finally:
        abandoned.set()
        pool.shutdown()
        if record and unwritten:
            record(b"".join(game for records in unwritten for game in records))
    return results
