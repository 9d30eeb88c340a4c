"""Shares jobs among the cores. Machine code lets go of the GIL, so threads are enough."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event
from typing import TypeVar

Result = TypeVar("Result")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(
    jobs: Sequence[Callable[[Event], Result]], cores: int, progress: Callable[[int], object]
) -> list[Result]:
    """Each job is handed an event, which is set if nobody wants its result any more."""
    abandoned = Event()
    with ThreadPoolExecutor(cores) as pool:
        try:
            # Slow jobs are usually listed last: start them first, so that the cores end together.
            futures = [pool.submit(job, abandoned) for job in reversed(jobs)]
            for future in as_completed(futures):
                future.result()
                progress(1)
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in reversed(futures)]
