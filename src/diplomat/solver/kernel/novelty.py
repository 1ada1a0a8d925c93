"""Counts of positions that differ only in how the loose cards are arranged.

With a space open there is no end to such positions. Charging each a little more than the last
turns a search towards those in which something has really changed.
"""

import numpy as np

from diplomat.solver.kernel.jit import inline
from diplomat.solver.kernel.layouts import Struct

_MOST = 60_000


@inline
def forget_counts(search: Struct) -> None:
    for slot in range(len(search.counters)):
        search.counters[slot] = 0


@inline
def count_alike(search: Struct, board: Struct) -> int:
    """How many positions like this one the search has counted before."""
    key = board.key
    for row in range(board.rules.rows):
        size = board.size[row]
        key += board.keys[row, board.under_run[row, size]] - board.keys[row, size]
    slot = key & np.uint64(len(search.counters) - 1)
    count = search.counters[slot] + 0
    search.counters[slot] = min(count + 1, _MOST)
    return int(count)
