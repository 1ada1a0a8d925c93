"""The constants and memory layouts that the kernels share."""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any
"""One element of a structured array. Kernels get it by reference."""
Array: TypeAlias = Any

KING = 13
MAX_ROWS = 20
MAX_CARDS = 104
MAX_FOUNDATIONS = 8
WASTE, STOCK = MAX_ROWS, MAX_ROWS + 1
PILES = MAX_ROWS + 2

# A card is 4 * rank + suit, as in core, so a set of cards is a 64-bit mask.
FACES = 64
NO_CARD = 0
CLUBS_MASK = sum(1 << 4 * rank for rank in range(1, KING + 1))

BUILD_ANY, BUILD_SUIT, BUILD_ALTERNATE, BUILD_NONE = range(4)
REFILL_NONE, REFILL_WASTE, REFILL_WASTE_OR_STOCK = range(3)

# A move is its kind, source, target and count, in five bits each.
NO_MOVE = 0
DRAW, REDEAL, TO_ROW, TO_FOUNDATION = range(1, 5)
FIELD_BITS = 5
FIELD = (1 << FIELD_BITS) - 1
MAX_MOVES = 512


def layout(**fields: Any) -> "np.dtype[np.void]":
    """A structured type from `name=type` and `name=(type, shape)`."""
    return np.dtype(list(fields.items()), align=True)


RULES = layout(
    rows="i8",
    foundations="i8",
    cards="i8",
    build="i8",
    runs="i8",
    refill="i8",
    one_card_waste="i8",
    redeals="i8",
    builds_both_ways="i8",
    space_takes="i8",  # mask
    lands_on=("i8", FACES),  # mask for each card
    sooner=("i8", FACES),  # mask of the cards with a lower `order`
    order=("u1", FACES),  # from 1: how early a foundation can take the card
    sequence=("u1", (MAX_FOUNDATIONS, KING + 1)),  # each foundation's cards, then NO_CARD
    twin=("u1", MAX_FOUNDATIONS),  # the other foundation of the suit; itself with one pack
    homes=("u1", (4, 2)),  # each suit's foundations
    up_key=("u8", (MAX_FOUNDATIONS, KING + 1)),
)

CURVE = ("i4", KING + 1)
"""A weight for each `order`."""
WEIGHTS = layout(
    row_card=CURVE,
    row_base=CURVE,
    row_blocker=CURVE,
    row_blocked=CURVE,
    waste_card=CURVE,
    waste_blocker=CURVE,
    waste_twins=CURVE,
    foundation_height=CURVE,
    spaces=("i4", 5),
    needed_in_row=("i4", 5),
    row_break="i4",
    row_step="i4",
    row_same_suit="i4",
    row_lower_cards="i4",
    row_own_suit="i4",
    row_delay="i4",
    waste_lower_cards="i4",
    waste_own_suit="i4",
    waste_chain="i4",
    waste_delay="i4",
    top_ranks="i4",
    move="i4",
)

WORD = 8
"""Cards are copied this many at a time, so their arrays have as much room to spare."""
_STACK = (PILES, 1 + MAX_CARDS + WORD)
BOARD = layout(
    rules=RULES,
    weights=WEIGHTS,
    # How this search sees the cards.
    card_key=("u8", FACES),
    delay=("i4", FACES),  # the draws that must pass before the card can go up
    blind="i8",  # the stock is unseen, so a space is not filled from it
    # The position, and what follows from it.
    size=("u4", PILES),
    height=("u4", MAX_FOUNDATIONS),
    redeals_used="i8",
    cards_up="i8",
    needed="i8",  # mask
    safe="i8",  # mask
    key="u8",
    cost="i8",
    # Entry n of a pile's stack describes its n lowest cards, so that taking one is free.
    card=("u1", _STACK),
    lowest=("u1", _STACK),
    under_run=("u1", _STACK),  # how many of them lie under the run on top
    held=("i8", _STACK),
    keys=("u8", _STACK),
    costs=("i4", _STACK),
    # Steps to take back, and room to list moves.
    steps="u2",
    journal=("i4", 1024),
    moves=("i4", MAX_MOVES),
)

SNAPSHOT = layout(
    cards=("u1", MAX_CARDS + WORD),
    size=("u1", PILES),
    height=("u1", MAX_FOUNDATIONS),
    redeals_used="u1",
)
