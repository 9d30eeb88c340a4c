import os
import statistics
import time
import timeit


def report(what, figure):
    print(f"  {what:62} {figure}", flush=True)


def seconds(work, repeats=3):
    """The median wall-clock time, after one run that compiles and warms up."""
    times = []
    for _ in range(1 + repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])


def on_one_core(work):
    usual = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(usual)})
    try:
        return seconds(work)
    finally:
        os.sched_setaffinity(0, usual)


def cpu_seconds(work, repeats=3):
    """The least CPU time, which other programs on the machine disturb least."""
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=repeats))
