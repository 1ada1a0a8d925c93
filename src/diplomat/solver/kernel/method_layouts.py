"""The memory of the players like people. Like `layouts`, this needs only the standard library."""

from ctypes import c_int8 as i8
from ctypes import c_int64 as i64
from ctypes import c_uint8 as u8

from diplomat.solver.kernel.constants import (
    FACES,
    MAX_CARDS,
    MAX_FOUNDATIONS,
    MAX_MOVES,
    MAX_ROWS,
    PILES,
)
from diplomat.solver.kernel.layouts import RULES, layout

FIRST_FOUNDATION = PILES
ALL_PILES = PILES + MAX_FOUNDATIONS
MOST_AHEAD = 8
REMEMBERED = 1 << 13
LONGEST_GAME = 4000
"""In transfers. A player that is still going then gives up."""

# The kinds of step that a beginner sees without looking ahead.
(
    SEND_UP,
    CLEAR_ROW,
    UNCOVER,
    BUILD_FROM_WASTE,
    SPLIT_TO_SEND_UP,
    KING_TO_SPACE,
    WASTE_TO_SPACE,
    FREE_WITH_SPACE,
    PARK,
    POINTLESS,
) = range(10)
NEVER, LAST_RESORT = 0, 1
"""As appeals. A last resort is for when nothing can be drawn."""

STYLE = layout(
    steps=i64,  # 0 for a beginner, who goes by `appeal`
    ending_steps=i64,
    patience=i64,  # the most positions that it looks at in one search
    carries_runs=i64,
    overlooks=i64,  # of 100 chances
    overlooks_same_colour=i64,
    whim=i64,  # the most that chance adds to a line's points, or to a step's appeal
    appeal=i64 * POINTLESS,  # or LAST_RESORT, or NEVER
    # The points for each thing counted.
    card_up=i64,
    spaces=i64 * (MAX_ROWS + 1),  # by their number
    different_top=i64,
    card_over_needed=i64,
    deepest=i64,
    shows=i64 * FACES,  # mask: top cards with the same bit are not different
    in_waste=i8 * FACES,
    lying_on=i8 * FACES * FACES,  # by the card below, or NO_CARD, and then the card
)

_DEPTHS = 1 + MAX_CARDS
TABLE = layout(
    rules=RULES,
    style=STYLE,
    dice=i64,
    size=i64 * ALL_PILES,
    redeals_used=i64,
    steps_made=i64,
    # What follows from the position.
    cards_up=i64,
    needed=i64,  # mask
    needed_twice=i64,  # mask
    # Entry n of a pile is its nth card from the bottom, or describes its n lowest cards.
    card=u8 * _DEPTHS * ALL_PILES,
    run=u8 * _DEPTHS * ALL_PILES,
    points=i64 * _DEPTHS * ALL_PILES,
    keys=i64 * _DEPTHS * ALL_PILES,
    # Every transfer so far: the game, and after it the line that is being tried.
    transfers=i64,
    journal=i64 * (LONGEST_GAME + (MOST_AHEAD + 2) * (MAX_CARDS + 2)),
    # For each step of the line that is being tried.
    choices=i64 * MAX_MOVES * MOST_AHEAD,
    listed=i64 * MOST_AHEAD,
    tried=i64 * MOST_AHEAD,
    mark=i64 * MOST_AHEAD,
    line=i64 * MOST_AHEAD,  # the best so far
    searches=i64,
    seen=i64 * REMEMBERED,
    seen_at=i64 * REMEMBERED,  # the search, and how many steps were left
)

# A step or a transfer is its source, its target and a count, in a byte each.
BYTE_BITS = 8
BYTE = (1 << BYTE_BITS) - 1
REFILL = 1 << 3 * BYTE_BITS
"""Marks a transfer that the rules make by themselves."""
