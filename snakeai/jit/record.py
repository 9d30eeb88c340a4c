"""Records: objects that Python and machine code both read and write, by field name.

    class Game(Record):
        length: int
        entered: Ints = array(np.int64, 256)

A field is a number, a bool, a `Callback`, another record or an array of fixed size, and starts at
zero. All of them live in one block of memory, so handing a record to machine code copies nothing.
Machine code can call a record's methods too.
"""

import inspect
import mmap
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

Ints = NDArray[Any]
Floats = NDArray[np.float64]
Index = Annotated[int, "never negative"]  # which spares a check on every lookup
Bits = Annotated[int, "64 bits, unsigned"]
Callback = Annotated[Any, "a Python function or None, for `call`"]
CACHE_LINE, LARGE_BYTES = 128, 4_000_000
SCALARS: dict[object, DTypeLike] = {
    int: np.int64,
    float: np.float64,
    bool: bool,
    Index: np.uint32,
    Bits: np.uint64,
    Callback: np.intp,
}


class Array(np.ndarray[Any, Any]):
    """Gives Python's numbers, not numpy's, whose small integers overflow where machine code's
    do not."""

    def __getitem__(self, index: Any) -> Any:
        item = self.view(np.ndarray)[index]
        return item.item() if isinstance(item, np.generic) else item

    def __array_wrap__(self, result: Any, context: Any = None, scalar: bool = False) -> Any:
        return np.asarray(result)[()]


def array(kind: DTypeLike, *shape: int) -> Any:
    """Declare an array field."""
    return np.dtype((kind, shape))


def lookup(numbers: ArrayLike) -> Ints:
    """A constant array of numbers from 0 to 255, for compiled functions to look things up in."""
    return np.array(numbers, np.uint8).view(Array)


def call(function: Callable[..., float], numbers: tuple[int, ...]) -> float:
    """Call a `Callback` field. Machine code cannot simply write `function(*numbers)`."""
    return float(function(*numbers))


class Record:
    kinds: ClassVar[dict[str, Any]] = {}  # each field's annotation
    layout: ClassVar[dict[str, Any]] = {}  # and its dtype
    dtype: ClassVar[np.dtype[np.void]]
    memory: NDArray[np.void]  # an array of one
    _scalars: dict[str, memoryview]
    _functions: dict[str, Callable[..., float] | None]

    def __init_subclass__(cls) -> None:
        cls.kinds, cls.layout = dict(cls.kinds), dict(cls.layout)
        for name, kind in inspect.get_annotations(cls).items():
            if str(kind).startswith("typing.ClassVar"):
                continue
            cls.kinds[name] = kind
            if kind in SCALARS:
                cls.layout[name] = SCALARS[kind]
                setattr(cls, name, _callback_field(name) if kind is Callback else _number(name))
            else:
                cls.layout[name] = kind.dtype if is_record(kind) else vars(cls)[name]
        cls.dtype = np.dtype([*cls.layout.items()], align=True, metadata={"record": cls})

    def __init__(self, **fields: object) -> None:
        self._adopt(_blank(self.dtype))
        for name, value in fields.items():
            setattr(self, name, value)

    @classmethod
    def over(cls, memory: NDArray[np.void]) -> Self:
        """The record that lives in this memory."""
        record = cls.__new__(cls)
        record._adopt(memory)
        return record

    def _adopt(self, memory: NDArray[np.void]) -> None:
        vars(self).update(memory=memory, _scalars={}, _functions={})
        for name, kind in self.kinds.items():
            if kind in SCALARS:
                self._scalars[name] = memory[name].data
            elif is_record(kind):
                vars(self)[name] = kind.over(memory[name])
            else:
                vars(self)[name] = memory[name][0].view(Array)

    def cell(self, name: str) -> memoryview:
        """`cell(name)[0]` reads a number three times as fast as its attribute."""
        return self._scalars[name]

    if not TYPE_CHECKING:  # which would then let any name through

        def __setattr__(self, name, value):
            if name not in self._scalars:
                fault = "can only be changed in place" if name in self.kinds else "is not a field"
                raise AttributeError(f"{type(self).__name__}.{name} {fault}")
            super().__setattr__(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.over, (self.memory.copy(),), (None, dict(self._functions))

    def __repr__(self) -> str:
        def shown(value: object) -> str:
            return f"array{list(value.shape)}" if isinstance(value, np.ndarray) else repr(value)

        fields = ", ".join(f"{name}={shown(getattr(self, name))}" for name in self.kinds)
        return f"{type(self).__name__}({fields})"


def record_at(records: NDArray[np.void], index: int) -> Any:
    """`records[index]`, for an array of some record's `dtype`."""
    assert records.dtype.metadata
    return records.dtype.metadata["record"].over(records[index : index + 1])


def is_record(kind: object) -> bool:
    return inspect.isclass(kind) and issubclass(kind, Record)


def _blank(dtype: np.dtype[np.void]) -> NDArray[np.void]:
    """Zeros, with a margin: two threads that write to one cache line are slower than one alone."""
    size = dtype.itemsize + 2 * CACHE_LINE
    # A table is mostly unused rows. Mapped pages take up no memory until they are written, and
    # Windows gives such pages for any large array.
    if size >= LARGE_BYTES and sys.platform != "win32":
        return np.ndarray(1, dtype, mmap.mmap(-1, size, access=mmap.ACCESS_COPY), CACHE_LINE)
    return np.ndarray(1, dtype, np.zeros(size, np.uint8), CACHE_LINE)


def _number(name: str) -> property:
    def read(record: Record) -> int:
        return record._scalars[name][0]

    def write(record: Record, value: int) -> None:
        record._scalars[name][0] = value

    return property(read, write)


def _callback_field(name: str) -> property:
    def write(record: Record, function: Callable[..., float] | None) -> None:
        record._scalars[name][0] = 0 if function is None else id(function)  # its address
        record._functions[name] = function

    return property(lambda record: record._functions.get(name), write)
