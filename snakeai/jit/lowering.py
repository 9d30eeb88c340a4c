"""How an array's item is reached in machine code: in few instructions, and checked.

numba's general way takes ten times as many, which the compiler must then spend time throwing away.
Its own check also does not say where an index was out of range.
"""

from typing import Any

from numba.core import cgutils, types
from numba.core.lowering import Lower

from snakeai.errors import SnakeError, fault_at

DATA, SHAPE = 4, 5  # their places in numba's description of an array


class CheckedLower(Lower):  # type: ignore[misc]
    def lower(self) -> None:
        """A row or a slice goes numba's way, but with our check."""
        usual, cgutils.do_boundscheck = cgutils.do_boundscheck, self.check_index
        try:
            super().lower()
        finally:
            cgutils.do_boundscheck = usual

    def check_index(self, context: Any, builder: Any, index: Any, size: Any, axis: Any = 0) -> None:
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, size)):
            fault = fault_at(self.loc.filename, self.loc.line, "an index is out of range")
            context.call_conv.return_user_exc(builder, SnakeError, (fault,))

    def lower_expr(self, kind: Any, expression: Any) -> Any:
        if expression.op != "getattr" or not isinstance(kind, types.NestedArray):
            return super().lower_expr(kind, expression)
        record = expression.value.name
        if not isinstance(self.typeof(record), types.Record):
            return super().lower_expr(kind, expression)
        described = [None, None, kind.nitems, kind.size, None, kind.shape, kind.strides]
        offset, item = self.typeof(record).offset(expression.attr), kind.dtype
        data = cgutils.get_record_member(
            self.builder, self.loadvar(record), offset, self.context.get_data_type(item)
        )
        return self.builder.insert_value(self.context.get_value_type(kind)(described), data, DATA)

    def lower_getitem(self, kind: Any, expression: Any, array: Any, index: Any, call: Any) -> Any:
        if (item := self.address_of(array, index)) is None:
            return super().lower_getitem(kind, expression, array, index, call)
        value = self.context.unpack_value(self.builder, call.return_type, item)
        return self.context.cast(self.builder, value, call.return_type, kind)

    def lower_setitem(self, array: Any, index: Any, value: Any, call: Any) -> None:
        if (item := self.address_of(array, index)) is None:
            super().lower_setitem(array, index, value, call)
        else:
            kind = self.typeof(array.name).dtype
            self.context.pack_value(self.builder, kind, self._cast_var(value, kind), item)

    def address_of(self, array: Any, index: Any) -> Any:
        """None unless the index is to be checked, and picks one number of a contiguous array."""
        builder, kind, index_kind = self.builder, self.typeof(array.name), self.typeof(index.name)
        is_tuple = isinstance(index_kind, types.BaseTuple)
        part_kinds = [*index_kind] if is_tuple else [index_kind]
        if not (
            self.flags.boundscheck
            and isinstance(kind, types.Array)
            and isinstance(kind.dtype, types.Number)
            and (kind.layout, kind.ndim) == ("C", len(part_kinds))
            and all(isinstance(part, types.Integer) for part in part_kinds)
        ):
            return None
        described, parts, place = self.loadvar(array.name), self.loadvar(index.name), None
        for axis, part_kind in enumerate(part_kinds):
            part = builder.extract_value(parts, axis) if is_tuple else parts
            part = self.context.cast(builder, part, part_kind, types.intp)
            size = builder.extract_value(described, [SHAPE, axis])
            part = self.within(part, size, part_kind.signed)
            place = part if place is None else builder.add(builder.mul(place, size), part)
        return builder.gep(builder.extract_value(described, DATA), [place], inbounds=True)

    def within(self, index: Any, size: Any, may_count_from_end: bool) -> Any:
        """A negative index is rare, so one comparison serves for both that and the check."""
        builder, before = self.builder, self.builder.block
        if not may_count_from_end:
            self.check_index(self.context, builder, index, size)
            return index
        with cgutils.if_unlikely(builder, builder.icmp_unsigned(">=", index, size)):
            from_end = builder.add(index, size)
            self.check_index(self.context, builder, from_end, size)
            after_check = builder.block
        either = builder.phi(index.type)
        either.add_incoming(index, before)
        either.add_incoming(from_end, after_check)
        return either

    def owns_memory(self, kind: Any) -> bool:
        model = self.context.data_model_manager[kind]
        return not isinstance(kind, types.NestedArray) and model.contains_nrt_meminfo()

    def incref(self, kind: Any, value: Any) -> None:
        if self.owns_memory(kind):
            super().incref(kind, value)

    def decref(self, kind: Any, value: Any) -> None:
        if self.owns_memory(kind):
            super().decref(kind, value)

    def delvar(self, name: str) -> None:
        if self.owns_memory(self.typeof(name)):
            super().delvar(name)
