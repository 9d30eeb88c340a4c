"""Turns plain Python functions into machine code, with numba.

`@compiled` marks a function that machine code may call. `native` gives the machine code itself, to
call from Python. With NUMBA_DISABLE_JIT=1 it gives the plain function, which does the same, slowly.
"""

import contextlib
import gc
import inspect
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple, TypeVar

from snakeai.errors import SnakeError, fault_at
from snakeai.jit.cache import CacheEntry, digest
from snakeai.jit.record import Record

Function = TypeVar("Function", bound=Callable[..., Any])
Result = TypeVar("Result")
LOWEST_PRIORITY = 19


class Variant(NamedTuple):
    """A function is compiled once for each combination of its records' classes."""

    function: Callable[..., Any]
    shapes: tuple[Any, ...]
    keep_gil: bool


# Python runs one thread at a time, so frames and the compiler would hold each other up. While this
# is set, code that is wanted in the background is compiled in another process.
WINDOW_IS_OPEN = threading.Event()

_not_yet_registered: list[tuple[Callable[..., Any], bool]] = []  # and whether to inline it
_machine_code: dict[Variant, Future[Any]] = {}
_starting, _numba_is_busy = threading.Lock(), threading.Lock()


def compiled(function: Function) -> Function:
    _not_yet_registered.append((function, True))
    return function


def compiled_once(function: Function) -> Function:
    """`@compiled` for a big or rare function: callers share one copy, which compiles sooner."""
    _not_yet_registered.append((function, False))
    return function


def native(
    function: Callable[..., Result], *records: object, keep_gil: bool = False
) -> Callable[..., Result]:
    """`partial(function, *records)` as machine code, made for the classes of these records (or
    named tuples of them). It is compiled on first use, then loaded from the cache.

    The function's other parameters are annotated int, float, bool or, for a contiguous array,
    `Annotated[..., item, dimensions]`. Nothing checks their types, so check users' values first.
    Unless it keeps the GIL, other threads run meanwhile.
    """
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("0", ""):
        return partial(function, *records)
    variant = Variant(function, tuple(map(_shape_of, records)), keep_gil)
    bound = partial(machine_code(variant), *map(_address_of, records))
    vars(bound)["records"] = records  # an address alone would not keep them alive
    return bound


def uncompiled(function: Callable[..., Result], *arguments: object) -> Result:
    """While there is no machine code yet. A slip in it gets one line, as it would there."""
    try:
        return function(*arguments)
    except SnakeError:
        raise
    except Exception as error:
        places = [
            (str(frame.f_globals.get("__name__")), frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        if not all(module.startswith("snakeai.") for module, *_ in places):
            raise  # from a user's own function
        *_, (_, file, line) = (each for each in places if not each[0].startswith("snakeai.jit."))
        raise SnakeError(fault_at(file, line, str(error))) from error


def machine_code(variant: Variant) -> Any:
    apart = WINDOW_IS_OPEN.is_set() and threading.current_thread() is not threading.main_thread()
    with _starting:
        if variant not in _machine_code:
            # On another thread, because a Ctrl-C that lands inside LLVM's callbacks is lost.
            _machine_code[variant] = in_background(partial(_load_or_compile, variant, apart))
    return _machine_code[variant].result().entry_point


def in_background(work: Callable[[], Result]) -> Future[Result]:
    pool = ThreadPoolExecutor(1)
    job = pool.submit(work)
    pool.shutdown(wait=False)
    return job


def start_module(module: str, when_idle: bool = False) -> "subprocess.Popen[bytes]":
    """Run one of this package's modules as a process, out of the user's sight and hearing."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | when_idle * subprocess.IDLE_PRIORITY_CLASS
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", module],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=None if sys.platform == "win32" else 0,  # so that Ctrl-C is ours to handle
        creationflags=flags,
    )
    if when_idle and sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, LOWEST_PRIORITY)
    return process


def _shape_of(records: Any) -> Any:
    if isinstance(records, Record):
        return type(records)
    return type(records), *map(_shape_of, records)


def _address_of(records: Any) -> Any:
    if isinstance(records, Record):
        return records.memory.ctypes.data
    return tuple(map(_address_of, records))


@contextlib.contextmanager
def _using_numba() -> Iterator[None]:
    with _numba_is_busy:
        was_collecting = gc.isenabled()
        gc.disable()  # which would take a tenth of the time, and find little
        try:
            yield
        finally:
            if WINDOW_IS_OPEN.is_set():
                gc.freeze()  # as the window does for what was loaded before it
            if was_collecting:
                gc.enable()


def _load_or_compile(variant: Variant, apart: bool) -> Any:
    with _using_numba():
        from snakeai.jit import bridge, pipeline  # a quarter of a second, so only once it is needed

        entry = _cache_entry(variant, *pipeline.target())
    if entry and apart and not entry.read():
        # If that fails, so that nothing reaches the cache, it is tried again here.
        with contextlib.suppress(OSError), start_module("snakeai.jit") as process:
            process.communicate(pickle.dumps(variant))
    with _using_numba():
        if entry and (data := entry.read()):
            return pipeline.from_bytes(data)
        while _not_yet_registered:
            bridge.register(*_not_yet_registered.pop())
        function, shapes, keep_gil = variant
        others = [*inspect.signature(function).parameters.values()][len(shapes) :]
        signature = tuple(map(bridge.type_of, [*shapes, *(other.annotation for other in others)]))
        code = pipeline.build(function, signature, keep_gil)
        if entry:
            entry.write({*_modules_of(variant), __name__, bridge.__name__}, pipeline.as_bytes(code))
        return code


def _cache_entry(variant: Variant, system: str, processor: str) -> CacheEntry | None:
    """Code from outside the package may depend on anything, so it is compiled every time."""
    if not all(module.startswith("snakeai.") for module in _modules_of(variant)):
        return None
    whose = f"{variant.function.__module__} {variant.shapes} {variant.keep_gil}"
    return CacheEntry(f"{variant.function.__name__}-{digest(whose)}", system, processor)


def _modules_of(parts: Any) -> set[str]:
    """Where a variant's function and its records' classes are written."""
    if isinstance(parts, Variant):
        parts = parts.function, parts.shapes
    return set().union(*map(_modules_of, parts)) if type(parts) is tuple else {parts.__module__}
