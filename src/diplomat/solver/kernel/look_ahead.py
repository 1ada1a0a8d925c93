"""Looking one card ahead: the rival ends of a plan, and how each would fare after a draw."""

from ctypes import c_float, c_int32, c_uint8

from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner, shipped
from diplomat.solver.kernel.layouts import (
    BOARD,
    NETWORK_ROW,
    NODE,
    PLANNER,
    SNAPSHOT,
    Array,
    Struct,
)
from diplomat.solver.kernel.planner import find_plan
from diplomat.solver.kernel.tree import NONE, ROOT


@inner
def list_ends(planner: Struct, ends: Array) -> int:
    """The best ends of the last plan's search, best first and no two with the same outline."""
    for index in range(ROOT, planner.count):
        planner.is_listed[index] = not planner.can_end[index]
    best = planner.best
    for listed in range(len(ends)):
        if best == NONE:
            return listed
        ends[listed], outline, best = best, planner.outline[best], NONE + 0
        for index in range(ROOT, planner.count):
            planner.is_listed[index] |= planner.outline[index] == outline
            if not planner.is_listed[index] and (
                best == NONE or planner.merit[index] > planner.merit[best]
            ):
                best = index
    return len(ends)


@shipped(PLANNER, c_int32)
def rival_ends(planners: Array, ends: Array) -> int:
    return list_ends(planners[0], ends)


@inline
def _swap(cards: Array, first: int, second: int) -> None:
    cards[first], cards[second] = cards[second], cards[first]


@shipped(PLANNER, BOARD, NETWORK_ROW, NODE, SNAPSHOT, c_uint8, c_float)
def values_after_drawing(
    planners: Array,
    boards: Array,
    network: Array,
    nodes: Array,
    snapshots: Array,
    cards: Array,
    values: Array,
) -> None:
    """For each of these unseen cards, the value of the plan from `planner.start` once it shows."""
    planner, start = planners[0], planners[0].start
    top = start.size[WASTE] + 0
    for row in range(boards[0].rules.rows):
        top += start.size[row]
    # In a snapshot the stock follows the waste, so its first card joins the waste.
    start.size[WASTE] += 1
    start.size[STOCK] -= 1
    for index in range(len(cards)):
        found = top
        while start.cards[found] != cards[index]:
            found += 1
        _swap(start.cards, top, found)
        find_plan(planner, boards[0], network, nodes, snapshots)
        values[index] = planner.value[planner.best]
        _swap(start.cards, top, found)
