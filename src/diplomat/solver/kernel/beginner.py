"""A beginner, who never looks ahead: it makes the most tempting step that it notices."""

from diplomat.solver.kernel.constants import KING, STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.method_layouts import (
    BUILD_FROM_WASTE,
    CLEAR_ROW,
    FIRST_FOUNDATION,
    FREE_WITH_SPACE,
    KING_TO_SPACE,
    LAST_RESORT,
    NEVER,
    PARK,
    POINTLESS,
    SEND_UP,
    SPLIT_TO_SEND_UP,
    UNCOVER,
    WASTE_TO_SPACE,
)
from diplomat.solver.kernel.method_table import can_draw, list_steps, parts_of, roll, top_of

_RED = 2


@inline
def _has_a_place(table: Struct, card: int) -> bool:
    places = table.needed
    for row in range(table.rules.rows):
        places |= table.rules.takes[top_of(table, row)]
    return places >> card & 1 != 0


@inline
def _kind_of(table: Struct, source: int, target: int, count: int) -> int:
    if target >= FIRST_FOUNDATION:
        return SEND_UP
    left, to_space = table.size[source] - count, not table.size[target]
    if to_space and table.card[source, left + 1] >> 2 == KING:
        return KING_TO_SPACE
    if source == WASTE:
        return WASTE_TO_SPACE if to_space else BUILD_FROM_WASTE
    uncovered = table.card[source, left] + 0
    if count < table.run[source, left + count]:
        return SPLIT_TO_SEND_UP if table.needed >> uncovered & 1 else POINTLESS
    if to_space:
        return FREE_WITH_SPACE if _has_a_place(table, uncovered) else PARK
    return UNCOVER if left else CLEAR_ROW


@inline
def _overlooks(table: Struct, source: int, target: int, count: int) -> bool:
    chance = table.style.overlooks
    if target < WASTE and table.size[target]:
        card = table.card[source, table.size[source] - count + 1]
        if not (card ^ top_of(table, target)) & _RED:
            chance = max(chance, table.style.overlooks_same_colour)
    return roll(table, 100) < chance


@inner
def tempting_line(table: Struct) -> int:
    """Put the step into `table.line`, and give the line's length: 0 for none."""
    style, steps = table.style, table.choices[0]
    can_redeal = table.size[WASTE] > 0 and table.redeals_used < table.rules.redeals
    # With nothing to draw, anybody looks twice, and makes a move that they would rather not.
    is_pressed = not (can_draw(table) or (can_redeal and not table.size[STOCK]))
    best = -1
    for index in range(list_steps(table, steps)):
        source, target, count = parts_of(steps[index])
        kind = _kind_of(table, source, target, count)
        if kind == POINTLESS:
            continue
        appeal = style.appeal[kind]
        if appeal == NEVER:
            continue
        if is_pressed or (appeal != LAST_RESORT and not _overlooks(table, source, target, count)):
            appeal += roll(table, style.whim + 1)
            if appeal > best:
                best, table.line[0] = appeal, steps[index]
    return 1 if best >= 0 else 0
