"""The key of a user's own state: the same for equal values, in any process, and for no others."""

import dataclasses
import enum
import hashlib
import math
import numbers
from collections import deque
from collections.abc import Mapping, Set
from typing import Any

import numpy as np

from snakeai.errors import SnakeError

FIX = "Build the state from numbers, strings, tuples, lists, sets, dictionaries or numpy arrays"
LARGEST_EXACT_FLOAT = 2**53


def key_of(value: object) -> str:
    if value is None:
        raise SnakeError("the senses function gave None. Make it return the state")
    try:
        return digest(_spelled(value).encode())
    except RecursionError:
        raise SnakeError(
            f"the senses function gave a {type(value).__name__} that holds itself or nests too "
            "deeply. Make it flatter"
        ) from None


def digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=8).hexdigest()


def can_change(value: Any) -> bool:
    """Whether a valid state might be another state later, which would mislead a cache."""
    if isinstance(value, tuple | frozenset):
        return any(map(can_change, value))
    if value is list or value is dict:  # which mark a frozen one
        return False
    if dataclasses.is_dataclass(value):
        return not _options(value).frozen or can_change(tuple(_fields(value).values()))
    return not isinstance(value, str | bytes | numbers.Number | np.bool_ | enum.Enum | None)


def _spelled(value: Any) -> str:
    """The one spelling that all equal values share. Saved tables depend on it: never change it."""
    match value:
        case int():
            return hex(value)
        case str():
            return ascii(str.__str__(value))  # a subclass may print itself otherwise
        case tuple():
            return f"({','.join(map(_spelled, value))})"
        case list() | deque() | range():
            kind = next(kind for kind in (list, deque, range) if isinstance(value, kind))
            return f"{kind.__name__}({','.join(map(_spelled, value))})"
        case None:
            return "None"
        case Set():
            return f"set({','.join(sorted(map(_spelled, value)))})"
        case Mapping():
            return f"dict({','.join(sorted(map(_spelled, value.items())))})"
        case bytes() | bytearray():
            return f"bytes({value.hex()})"
        case np.ndarray():
            return _spelled_array(value)
        case np.bool_() | np.integer():
            return _spelled(value.item())
        case numbers.Number():
            return _spelled_number(value)
        case enum.Enum():
            # No module, since a script is __main__ today and is imported tomorrow.
            member = value.value if isinstance(value, enum.Flag) else value.name
            return f"enum{_spelled((type(value).__name__, member))}"
        case _ if dataclasses.is_dataclass(type(value)) and _options(value).eq:
            return f"dataclass{_spelled((type(value).__name__, _fields(value)))}"
    raise SnakeError(
        f"the senses function gave a value of type {type(value).__name__!r}, which cannot be "
        f"recognised when it comes again. {FIX}"
    )


def _spelled_number(number: Any) -> str:
    if number != number:
        raise SnakeError(
            f"the senses function gave a {type(number).__name__} that is NaN, which equals "
            "nothing, not even itself. Put a number or a word in its place"
        )
    if number.imag:
        return f"complex{_spelled((number.real, number.imag))}"
    if number.real in (math.inf, -math.inf):
        return str(float(number.real))
    top, bottom = number.real.as_integer_ratio()
    return hex(top) if bottom == 1 else f"{hex(top)}/{hex(bottom)}"


def _spelled_array(array: Any) -> str:
    if array.ndim == 0:
        return _spelled(array.item())
    if array.dtype.kind in "biuf" and type(array) is np.ndarray:
        floats = (array.astype(float) + 0.0).astype("<f8", copy=False)  # -0.0 + 0.0 is 0.0
        if np.abs(floats).max(initial=0) < LARGEST_EXACT_FLOAT:  # and so no NaN
            return f"array({array.shape},{digest(floats.tobytes())})"
    return f"array({array.shape},{_spelled(array.tolist())})"


def _options(instance: Any) -> Any:
    return instance.__dataclass_params__


def _fields(instance: Any) -> dict[str, Any]:
    compared = (field.name for field in dataclasses.fields(instance) if field.compare)
    return {name: getattr(instance, name) for name in compared}
