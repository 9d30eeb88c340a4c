"""The one way from entries to a report: try each entry some times, then sum its trials up.

An entry is a way to learn Snake, a way to learn the maze, or a snake that was handed in.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import Any, Protocol, TypeVar

REPORT_SECONDS = 0.1

Summary = TypeVar("Summary", covariant=True)
Progress = Callable[[int], object]


class Entry(Protocol[Summary]):
    def get_ready(self) -> bool:
        """Check and compile, before any time is spent. Gives whether its trials gain from a thread
        of their own, as machine code does. Python does not."""

    def trial(self, number: int, abandoned: Event) -> Any:
        """It may stop short once `abandoned` is set, for then nobody wants its result."""

    def sum_up(self, trials: list[Any]) -> Summary: ...


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def try_all(entries: Sequence[Entry[Summary]], times: int, progress: Progress) -> list[Summary]:
    """`progress` hears how many more trials are done, if only none. It may raise, to stop them."""
    threaded = []
    for entry in entries:
        threaded.append(entry.get_ready())
        progress(0)
    jobs = [(place, number) for place in range(len(entries)) for number in range(times)]
    trials, abandoned = {}, Event()
    with ThreadPoolExecutor(usable_cores()) as pool:
        try:
            # Slow entries are usually listed last: start them first, so the cores end together.
            futures = {
                pool.submit(entries[place].trial, number, abandoned): (place, number)
                for place, number in reversed(jobs)
                if threaded[place]
            }
            for place, number in jobs:  # on this thread, where Ctrl-C can stop users' code
                if not threaded[place]:
                    trials[place, number] = entries[place].trial(number, abandoned)
                    progress(1)
            while futures:
                done, _ = wait(futures, REPORT_SECONDS)
                trials |= {futures.pop(future): future.result() for future in done}
                progress(len(done))
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)
    return [
        entry.sum_up([trials[place, number] for number in range(times)])
        for place, entry in enumerate(entries)
    ]
