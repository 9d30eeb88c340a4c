"""Turns plain Python functions into machine code, with numba.

`@compiled` marks a function that machine code may call. `native` gives the machine code itself, to
call from Python. With NUMBA_DISABLE_JIT=1 it gives the plain function, which does the same, slowly.
"""

import hashlib
import inspect
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from snakeai.jit.cache import cached
from snakeai.jit.record import Record

Function = TypeVar("Function", bound=Callable[..., Any])
Result = TypeVar("Result")

_not_yet_registered: list[tuple[Callable[..., Any], bool]] = []  # and whether to inline it
_machine_code: dict[tuple[object, ...], tuple[Any, Any]] = {}
_compiling = threading.Lock()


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
    named tuples of them). It is compiled on first use, then loaded from the user's cache.

    The function's other parameters are annotated int, float, bool or, for a contiguous array,
    `Annotated[..., item, dimensions]`. Nothing checks their types or any array's bounds, so check
    users' values first. Unless it keeps the GIL, other threads run meanwhile.
    """
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("0", ""):
        return partial(function, *records)
    key = (function, keep_gil, *map(shape_of, records))
    if key not in _machine_code:
        # On another thread, because a Ctrl-C that lands inside LLVM's callbacks is lost.
        in_background(partial(_compile_if_new, key)).result()
    bound = partial(_machine_code[key][0], *map(_address_of, records))
    vars(bound)["records"] = records  # an address alone would not keep them alive
    return bound


def in_background(work: Callable[[], Result]) -> Future[Result]:
    pool = ThreadPoolExecutor(1)
    job = pool.submit(work)
    pool.shutdown(wait=False)
    return job


def shape_of(records: Any) -> Any:
    if isinstance(records, Record):
        return type(records)
    return type(records), *map(shape_of, records)


def _address_of(records: Any) -> Any:
    if isinstance(records, Record):
        return records.memory.ctypes.data
    return tuple(map(_address_of, records))


def _compile_if_new(key: tuple[Any, ...]) -> None:
    with _compiling:
        if key not in _machine_code:
            _machine_code[key] = _compile(*key)


def _compile(function: Callable[..., Any], keep_gil: bool, *shapes: Any) -> tuple[Any, Any]:
    import numba.extending  # a quarter of a second, so only once machine code is needed

    from snakeai.jit.bridge import LEAN, type_of

    while _not_yet_registered:
        callee, inline = _not_yet_registered.pop()
        numba.extending.register_jitable(forceinline=inline, **LEAN)(callee)
    others = [*inspect.signature(function).parameters.values()][len(shapes) :]
    signature = tuple(map(type_of, [*shapes, *(other.annotation for other in others)]))

    def build(folder: Path | None) -> tuple[Any, Any]:
        usual_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            owner = numba.njit(function, cache=bool(folder), nogil=not keep_gil, **LEAN)
            return owner.compile(signature), owner  # the code lives only as long as its owner
        finally:
            numba.config.CACHE_DIR = usual_folder

    if any(not part.__module__.startswith("snakeai.") for part in _flat((function, shapes))):
        return build(None)  # the cache would not notice a change outside the package
    variant = hashlib.sha256(f"{function.__module__} {keep_gil} {shapes}".encode()).hexdigest()
    return cached(f"{function.__name__}-{variant[:8]}", build)


def _flat(parts: Any) -> list[Any]:
    return [leaf for part in parts for leaf in _flat(part)] if type(parts) is tuple else [parts]
