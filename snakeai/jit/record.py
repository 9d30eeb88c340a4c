"""Records: objects that Python and compiled code both read and write, by field name.

    class Game(Record):
        length: int
        entered: Ints = array(np.int64, 256)

A field is a number, a bool, another record or an array of fixed size, and starts at zero.
All of them live in one block of memory, so handing a record to compiled code copies nothing.
"""

import inspect
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[Any]
Floats = NDArray[np.float64]
Index = Annotated[int, "never negative"]  # which spares a check on every lookup
NUMBERS: dict[object, DTypeLike] = {int: np.int64, Index: np.uint32, float: np.float64, bool: bool}


def array(kind: DTypeLike, *shape: int) -> Any:
    """Declare an array field."""
    return np.dtype((kind, shape))


class Record:
    dtype: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        kinds = inspect.get_annotations(cls)
        fields = [
            (name, kind.dtype if _is_record(kind) else vars(cls).get(name, NUMBERS.get(kind)))
            for name, kind in kinds.items()
        ]
        cls.dtype = np.dtype(fields, align=True)
        for name, kind in kinds.items():
            if kind in NUMBERS:
                setattr(cls, name, _number_field(name))

    def __init__(self, memory: NDArray[np.void] | None = None) -> None:
        """A record of zeros, or a view of `memory`, an array of one such record."""
        self.memory = memory = np.zeros(1, self.dtype) if memory is None else memory
        self.data = memory.view(np.uint8).data  # numba finds a record's memory under this name
        self._numbers: dict[str, memoryview] = {}
        for name, kind in inspect.get_annotations(type(self)).items():
            if kind in NUMBERS:
                self._numbers[name] = memory[name].data
            else:
                setattr(self, name, kind(memory[name]) if _is_record(kind) else memory[name][0])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.memory.copy(),)


def _is_record(kind: object) -> bool:
    return inspect.isclass(kind) and issubclass(kind, Record)


def _number_field(name: str) -> property:
    def read(record: Record) -> int:
        return record._numbers[name][0]

    def write(record: Record, value: int) -> None:
        record._numbers[name][0] = value

    return property(read, write)
