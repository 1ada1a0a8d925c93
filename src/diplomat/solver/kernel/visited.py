"""A set of 64-bit keys, in a table whose size is a power of two."""

import numpy as np

from diplomat.solver.kernel.jit import inline
from diplomat.solver.kernel.layouts import Array

FREE, _ONE = np.uint64(0), np.uint64(1)


@inline
def slot_for(table: Array, key: np.uint64) -> np.uint64:
    """Where the key is, or else the free slot where it belongs."""
    mask = np.uint64(len(table) - 1)
    slot = key & mask
    while table[slot] != FREE and table[slot] != max(key, _ONE):
        slot = (slot + _ONE) & mask
    return slot


@inline
def was_visited(table: Array, key: np.uint64) -> bool:
    return bool(table[slot_for(table, key)] != FREE)


@inline
def visit(table: Array, key: np.uint64) -> bool:
    """Add the key. False if it was there."""
    slot = slot_for(table, key)
    is_new = table[slot] == FREE
    table[slot] = max(key, _ONE)
    return bool(is_new)


@inline
def forget_all(table: Array) -> None:
    for slot in range(len(table)):
        table[slot] = FREE
