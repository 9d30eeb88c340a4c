"""Turns plain Python functions into machine code, with numba.

`@compiled` marks a function that machine code may call. `native(function)` gives the machine code
itself, to call from Python. The rules, the senses and the learner need not know about numba.
"""

import functools
import hashlib
import inspect
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import numpy as np
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])

# No checks for division by zero, no memory management and no C entry point: none is ever needed.
LEAN = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

_not_yet_registered: list[tuple[Callable[..., Any], bool]] = []  # and whether to inline it
_machine_code: dict[Callable[..., Any], tuple[Any, Any]] = {}
_compiling = threading.Lock()


def compiled(function: Function) -> Function:
    _not_yet_registered.append((function, True))
    return function


def compiled_once(function: Function) -> Function:
    """`@compiled` for a big function: callers share one copy, which halves the compile time."""
    _not_yet_registered.append((function, False))
    return function


def native(function: Function, keep_gil: bool = False) -> Function:
    """The function as machine code: compiled on first use, then loaded from the user's cache.

    Its annotations give the argument types: int, float, bool, a record, or
    `Annotated[..., dtype, dimensions]` for a contiguous array. Nothing checks types or array bounds
    on a call, which is what makes it cheap, so check users' values first. Unless it keeps the GIL,
    other threads run meanwhile.
    """
    if function not in _machine_code:
        # On another thread, because a Ctrl-C that lands inside LLVM's callbacks is lost.
        in_background(lambda: _compile_if_new(function, keep_gil)).result()
    return cast(Function, _machine_code[function][0])


def in_background(work: Callable[[], object]) -> Future[object]:
    pool = ThreadPoolExecutor(1)
    job = pool.submit(work)
    pool.shutdown(wait=False)
    return job


def _compile_if_new(function: Callable[..., Any], keep_gil: bool) -> None:
    with _compiling:
        if function not in _machine_code:
            _machine_code[function] = _compile(function, keep_gil)


def _compile(function: Callable[..., Any], keep_gil: bool) -> tuple[Any, Any]:
    import numba.extending  # a quarter of a second, so only once machine code is needed

    while _not_yet_registered:
        callee, inline = _not_yet_registered.pop()
        numba.extending.register_jitable(forceinline=inline, **LEAN)(callee)

    def numba_type(kind: Any) -> Any:
        if get_origin(kind) is Annotated:
            _, dtype, dimensions = get_args(kind)
            return numba.types.Array(numba.from_dtype(np.dtype(dtype)), dimensions, "C")
        return numba.from_dtype(np.dtype(kind))

    parameters = inspect.signature(function).parameters.values()
    signature = tuple(numba_type(parameter.annotation) for parameter in parameters)

    def build(cache: bool) -> tuple[Any, Any]:
        owner = numba.njit(function, cache=cache, nogil=not keep_gil, **LEAN)
        return owner.compile(signature), owner  # the code lives only as long as its owner

    usual_folder = numba.config.CACHE_DIR
    try:
        numba.config.CACHE_DIR = str(_cache_folder())
        return build(cache=True)
    except OSError:  # a read-only home or a full disk costs start-up time, nothing more
        return build(cache=False)
    finally:
        numba.config.CACHE_DIR = usual_folder


@functools.cache
def _cache_folder() -> Path:
    # numba misses changes to a function in another file and would run the old rules,
    # so each version of the sources gets a folder of its own.
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    version = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    folder = platformdirs.user_cache_path("snakeai", appauthor=False) / version.hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # else numba would quietly cache somewhere else
    return folder
