"""Processor instructions that Numba has no name for."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

LANES = 32


def _count_bits(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), generate


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


def _add_scaled(_typing: Any, total: Any, addend: Any, _scale: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = ir.VectorType(ir.FloatType(), LANES)
        total_at, addend_at = (
            builder.bitcast(
                context.make_array(kind)(context, builder, array).data, vector.as_pointer()
            )
            for kind, array in zip(signature.args[:2], arguments, strict=False)
        )
        first_lane = builder.insert_element(vector(ir.Undefined), arguments[2], ir.IntType(32)(0))
        all_from_first = ir.VectorType(ir.IntType(32), LANES)(None)
        scales = builder.shuffle_vector(first_lane, first_lane, all_from_first)
        scaled = builder.fmul(builder.load(addend_at, align=4), scales)
        builder.store(builder.fadd(builder.load(total_at, align=4), scaled), total_at, align=4)
        return context.get_dummy_value()

    return types.void(total, addend, types.float32), generate


count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
add_scaled: Callable[[Any, Any, float], None] = intrinsic(_add_scaled)
"""`total += addend * scale`, for contiguous float32 vectors of `LANES` numbers."""
