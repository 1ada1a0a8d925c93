"""Counts of the positions that a search has met which are alike in some way.

Charging each a little more than the last turns the search towards those in which something has
really changed.
"""

import numpy as np

from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.jit import inline
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import square_root

_MOST = 60_000


@inline
def forget_counts(search: Struct) -> None:
    for slot in range(len(search.counters)):
        search.counters[slot] = 0


@inline
def _count(search: Struct, key: np.uint64) -> int:
    slot = key & np.uint64(len(search.counters) - 1)
    count = search.counters[slot] + 0
    search.counters[slot] = min(count + 1, _MOST)
    return int(count)


@inline
def count_alike(search: Struct, board: Struct) -> int:
    """How many differed only in how the loose cards lie. With a space there is no end to them."""
    key = board.key
    for row in range(board.rules.rows):
        size = board.size[row]
        key += board.keys[row, board.under_run[row, size]] - board.keys[row, size]
    return _count(search, key)


@inline
def crowd_with_waste(search: Struct, board: Struct) -> float:
    """The root of how many had the same waste and stock."""
    key = board.keys[WASTE, board.size[WASTE]] + board.keys[STOCK, board.size[STOCK]]
    return square_root(_count(search, key))


@inline
def crowd_with_rows(search: Struct, board: Struct) -> float:
    """The root of how many had the same cards buried in the rows, and the same stock."""
    key = board.keys[STOCK, board.size[STOCK]]
    for row in range(board.rules.rows):
        key += board.keys[row, board.under_run[row, board.size[row]]]
    return square_root(_count(search, key))
