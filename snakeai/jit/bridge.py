"""Teaches numba about records, methods and callbacks."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

import numba
import numpy as np
from numba.core import cgutils, types
from numba.core.typing.templates import AttributeTemplate, infer_getattr, infer_global
from numba.extending import NativeValue, intrinsic, models, overload, overload_method, unbox

from snakeai.jit.pipeline import INLINE, SHARED
from snakeai.jit.record import Record, call, is_record, record_at

_methods: set[tuple[type, str]] = set()


class RecordType(types.Record):  # type: ignore[misc]
    """numba's own record, which also remembers its class, and so its methods."""

    def __init__(self, record: type[Record]) -> None:
        self.instance_class = record
        fields = [
            (name, {"type": _field_type(record, name), "offset": record.dtype.fields[name][1]})  # type: ignore[index]
            for name in record.kinds
        ]
        super().__init__(fields, record.dtype.itemsize, aligned=True)
        self.name = f"{record.__module__}.{record.__qualname__}"

    @property
    def key(self) -> type[Record]:
        return self.instance_class

    @property
    def mangling_args(self) -> tuple[str, tuple[()]]:
        return self.name, ()

    def typeof(self, name: str) -> Any:
        if name not in self.fields:
            raise numba.TypingError(f"{self.instance_class.__name__} has no field {name!r}")
        return super().typeof(name)

    def __bool__(self) -> bool:
        return True  # even with no fields, or numba would not pass it as `self`

    def can_convert_to(self, context: Any, other: Any) -> None:
        """Never: another class has other methods, whatever its fields."""


numba.extending.register_model(RecordType)(models.RecordModel)


@infer_getattr
class FieldsFirst(AttributeTemplate):  # type: ignore[misc]
    """Or a field would be taken for another class's method of the same name."""

    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        return record.typeof(name) if name in record.fields else None


@unbox(RecordType)  # type: ignore[untyped-decorator]
def _record_at_address(kind: RecordType, address: Any, c: Any) -> Any:
    pointer = c.pyapi.long_as_voidptr(address)
    return NativeValue(c.builder.bitcast(pointer, c.context.get_value_type(kind)))


def _field_type(record: type[Record], name: str) -> Any:
    kind = record.kinds[name]
    return _record_type(kind) if is_record(kind) else numba.from_dtype(record.dtype[name])


class InnerFunction(types.Dispatcher):  # type: ignore[misc]
    """Takes every small integer as a plain one, or it would be compiled again for each kind."""

    def __init__(self, dispatcher: Any) -> None:
        super().__init__(dispatcher)
        self.kept = dispatcher  # numba's own reference is weak

    def get_call_type(self, context: Any, arguments: Any, named: Any) -> Any:
        return super().get_call_type(context, tuple(map(_widened, arguments)), named)


numba.extending.register_model(InnerFunction)(models.OpaqueModel)


def _widened(kind: Any) -> Any:
    is_small = isinstance(kind, types.Integer) and kind.bitwidth < 64
    return types.int64 if is_small else types.unliteral(kind)


def register(function: Callable[..., Any], inline: bool) -> None:
    infer_global(function, InnerFunction(numba.njit(function, **(INLINE if inline else SHARED))))


def type_of(shape: Any) -> Any:
    """numba's type for an annotation, or for what `Variant.shapes` holds."""
    if isinstance(shape, tuple):
        named_tuple, *members = shape
        _register_methods(named_tuple)
        return types.BaseTuple.from_types([*map(type_of, members)], named_tuple)
    if is_record(shape):
        return _record_type(shape)
    if get_origin(shape) is Annotated:
        _, item, dimensions = get_args(shape)
        return types.Array(type_of(item), dimensions, "C")
    return numba.from_dtype(np.dtype(shape))


@functools.cache
def _record_type(record: type[Record]) -> RecordType:
    _register_methods(record)
    return RecordType(record)


def _register_methods(owner: type) -> None:
    family = RecordType if is_record(owner) else types.BaseNamedTuple
    for name, method in inspect.getmembers(owner, inspect.isfunction):
        if not name.startswith("_") and (family, name) not in _methods:
            _methods.add((family, name))
            _register_method(family, method)


def _register_method(family: type, example: Callable[..., Any]) -> None:
    """Once for each name: so all methods of one name must take as many arguments."""

    @functools.wraps(example)
    def method_of(owner: Any, *arguments: Any) -> Callable[..., Any] | None:
        return getattr(owner.instance_class, example.__name__, None)

    overload_method(family, example.__name__, strict=False, jit_options=INLINE)(method_of)


@overload(record_at, strict=False, jit_options=INLINE)  # type: ignore[untyped-decorator]
def _record_at(records: Any, index: Any) -> Any:
    return lambda records, index: records[index]


@overload(call, strict=False, jit_options=INLINE)  # type: ignore[untyped-decorator]
def _call(function: Any, numbers: Any) -> Any:
    return lambda function, numbers: _call_python(function, numbers)


@intrinsic  # type: ignore[untyped-decorator]
def _call_python(_: Any, function: Any, numbers: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        python = context.get_python_api(builder)
        gil = python.gil_ensure()
        arguments = [
            python.long_from_longlong(context.cast(builder, value, kind, types.int64))
            for value, kind in zip(cgutils.unpack_tuple(builder, values[1]), numbers, strict=True)
        ]
        result = python.call_function_objargs(builder.inttoptr(values[0], python.pyobj), arguments)
        for argument in arguments:
            python.decref(argument)
        with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
            python.gil_release(gil)
            context.call_conv.return_exc(builder)  # the function's own exception goes on up
        number = python.float_as_double(result)
        python.decref(result)
        python.gil_release(gil)
        return number

    return types.float64(function, numbers), emit
