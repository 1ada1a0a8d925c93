"""Processor instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from diplomat.solver.kernel.constants import LANES

_VECTOR = ir.VectorType(ir.FloatType(), LANES)


def _count_bits(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


def _square_root(_typing: Any, _count: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        root = builder.module.declare_intrinsic("llvm.sqrt", [ir.DoubleType()])
        return builder.call(root, [builder.sitofp(arguments[0], ir.DoubleType())])

    return types.float64(types.int64), generate


def _word_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(64).as_pointer())


def _read_word(_typing: Any, array: Any, _index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_word_at(context, builder, signature, arguments), align=1)

    return types.int64(array, types.int64), generate


def _write_word(_typing: Any, array: Any, _index: Any, _word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _word_at(context, builder, signature, arguments), align=1)
        return context.get_dummy_value()

    return types.void(array, types.int64, types.int64), generate


def _zero_vector(_typing: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, _arguments: Any) -> Any:
        place = cgutils.alloca_once(builder, _VECTOR)
        builder.store(_VECTOR(None), place)
        data = builder.bitcast(place, ir.FloatType().as_pointer())
        array = context.make_array(signature.return_type)(context, builder)
        lanes, lane_size = (context.get_constant(types.intp, n) for n in (LANES, 4))
        context.populate_array(
            array, data=data, shape=[lanes], strides=[lane_size], itemsize=lane_size, meminfo=None
        )
        return array._getvalue()

    return types.float32[::1](), generate


def _add_scaled(_typing: Any, total: Any, addend: Any, _scale: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        total_at, addend_at = (
            builder.bitcast(
                context.make_array(kind)(context, builder, array).data, _VECTOR.as_pointer()
            )
            for kind, array in zip(signature.args[:2], arguments, strict=False)
        )
        first_lane = builder.insert_element(_VECTOR(ir.Undefined), arguments[2], ir.IntType(32)(0))
        all_from_first = ir.VectorType(ir.IntType(32), LANES)(None)
        scales = builder.shuffle_vector(first_lane, first_lane, all_from_first)
        scaled = builder.fmul(builder.load(addend_at, align=4), scales)
        builder.store(builder.fadd(builder.load(total_at, align=4), scaled), total_at, align=4)
        return context.get_dummy_value()

    return types.void(total, addend, types.float32), generate


count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
square_root: Callable[[int], float] = intrinsic(_square_root)
"""`math.sqrt` would call the C library, which the kernels must do without."""
read_word: Callable[[Any, int], int] = intrinsic(_read_word)
"""Eight bytes of an array as one little-endian number."""
write_word: Callable[[Any, int, int], None] = intrinsic(_write_word)
zero_vector: Callable[[], Any] = intrinsic(_zero_vector)
"""A vector that lives in registers, and only as long as the kernel that asks for it."""
add_scaled: Callable[[Any, Any, Any], None] = intrinsic(_add_scaled)
"""`total += addend * scale`, for contiguous float32 vectors of `LANES` numbers."""
