"""The kernels' memory, described once. Numba's types are derived from these structures.

Like `constants`, this needs only the standard library, so that the front runs in a browser.
"""

from ctypes import Structure
from ctypes import c_double as f64
from ctypes import c_float as f32
from ctypes import c_int32 as i32
from ctypes import c_int64 as i64
from ctypes import c_uint8 as u8
from ctypes import c_uint16 as u16
from ctypes import c_uint32 as u32
from ctypes import c_uint64 as u64
from typing import Any, TypeAlias

from diplomat.solver.kernel.constants import (
    FACES,
    LANES,
    MAX_CARDS,
    MAX_FACTS,
    MAX_FOUNDATIONS,
    MAX_MOVES,
    MAX_PASSES,
    MAX_STEPS,
    MOST_PLAN_NODES,
    MOST_TRIES,
    PACKED_ROWS,
    PILES,
    RANKS,
    SHARE_SLOTS,
    WORD,
)

Struct: TypeAlias = Any
"""An instance of a layout. Kernels get it by reference."""
Array: TypeAlias = Any


def layout(**fields: Any) -> Any:
    """As in ctypes, `u8 * 3 * 2` is two rows of three."""
    return type("Struct", (Structure,), {"_fields_": list(fields.items()), "__slots__": ()})


KEYS = u64 * FACES
NETWORK_ROW = f32 * LANES

RULES = layout(
    rows=i64,
    foundations=i64,
    cards=i64,
    build=i64,
    runs=i64,
    refill=i64,
    one_card_waste=i64,
    redeals=i64,
    builds_both_ways=i64,
    space_takes=i64,  # mask
    lands_on=i64 * FACES,  # mask for each card
    takes=i64 * FACES,  # mask of the cards that land on it
    sooner=i64 * FACES,  # mask of the cards with a lower `order`
    order=u8 * FACES,  # from 1: how early a foundation can take the card
    sequence=u8 * RANKS * MAX_FOUNDATIONS,  # each foundation's cards, then NO_CARD
    twin=u8 * MAX_FOUNDATIONS,  # the other foundation of the suit; itself with one pack
    homes=u8 * 2 * 4,  # each suit's foundations
    up_key=u64 * RANKS * MAX_FOUNDATIONS,
)

CURVE = i32 * RANKS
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
    spaces=i32 * 5,
    needed_in_row=i32 * 5,
    row_break=i32,
    row_step=i32,
    row_same_suit=i32,
    row_lower_cards=i32,
    row_own_suit=i32,
    row_delay=i32,
    waste_lower_cards=i32,
    waste_own_suit=i32,
    waste_chain=i32,
    waste_delay=i32,
    top_ranks=i32,
    move=i32,
)

_DEPTHS = 1 + MAX_CARDS + WORD
BOARD = layout(
    rules=RULES,
    weights=WEIGHTS,
    # How this search sees the cards.
    card_key=KEYS,
    delay=i32 * FACES,  # the draws that must pass before the card can go up
    blind=i64,  # the stock is unseen, so a space is not filled from it
    # The position, and what follows from it.
    size=u32 * PILES,
    height=u32 * MAX_FOUNDATIONS,
    redeals_used=i64,
    cards_up=i64,
    needed=i64,  # mask
    ever_needed=i64,  # mask: at any moment since the search began
    safe=i64,  # mask
    key=u64,
    cost=i64,
    # Entry n of a pile's stack describes its n lowest cards, so that taking one is free.
    card=u8 * _DEPTHS * PILES,
    lowest=u8 * _DEPTHS * PILES,
    under_run=u8 * _DEPTHS * PILES,  # how many of them lie under the run on top
    held=i64 * _DEPTHS * PILES,
    keys=u64 * _DEPTHS * PILES,
    costs=i32 * _DEPTHS * PILES,
    # Steps to take back, and room to list moves.
    steps=u16,
    overwritten=i64,  # a bit for each pile whose entries above its top are out of date
    journal=i32 * MAX_STEPS,
    moves=i32 * MAX_MOVES,
)

SNAPSHOT = layout(
    cards=u8 * (MAX_CARDS + WORD),
    size=u8 * PILES,
    height=u8 * MAX_FOUNDATIONS,
    redeals_used=u8,
)

NODE = layout(
    parent=i32,
    move=i32,
    cost=i32,
    length=i32,  # the moves to rows so far; every win makes as many of the others
    snapshot=i32,  # set when it is expanded
    child=i32,  # `child` and `sibling` link a pairing heap
    sibling=i32,
)

SURVEY = layout(
    unseen=i32 * FACES,
    unseen_ranks=i32 * RANKS,
    in_waste=i32 * FACES,
    left=i32 * FACES,  # copies not yet on a foundation
    gap=i32 * FACES,  # how many cards must go up before this one can
    path=i32 * FACES,  # the worst place that one of those must come from
    tops=i32 * RANKS,
    # Masks.
    unseen_once=i64,
    unseen_twice=i64,
    on_top=i64,
    in_runs=i64,
    count=u32,
    facts=u16 * MAX_FACTS,
)

EVALUATOR = layout(
    survey=SURVEY,
    surveyed=u64,
    surveyed_stock=u64,
    first=NETWORK_ROW,
    second=NETWORK_ROW,
    # A move changes few piles, so each pile's share of the first layer is remembered.
    share_key=u64 * SHARE_SLOTS,
    share=NETWORK_ROW * SHARE_SLOTS,
)

SEARCH = layout(
    start=SNAPSHOT,
    patience=i64,  # expansions without a new best before the next stage gets its turn
    last_patience=i64,  # the same once the stock is used up
    network_share=f64,  # how much of the value network corrects the linear score
    sameness_cost=i64,
    same_waste_cost=i64,
    same_rows_cost=i64,
    digs=i64,
    widening=i64,  # the patience grows by its first value with every so many nodes
    by_progress=i64,  # the ending has a stage for each number of buried cards
    counters=u16 * (1 << 14),
    evaluator=EVALUATOR,
    expanded=i64,
    nodes=i64,
    open=i64,
    winner=i64,
    most_up=i64,
    on_board=i64,
    correction=i64,  # the network's, for the node on the board
    stage=i64,
    stages=i64,
    best=i64,
    idle=i64,
    queue=i32 * (MAX_PASSES * (MAX_CARDS + 1)),
)

PLAN_ROOM = MOST_PLAN_NODES + MAX_MOVES
PLANNER = layout(
    start=SNAPSHOT,
    patience=i64,  # how many nodes are tried after the best one so far
    move_cost=f64,  # keeps plans free of moves that gain next to nothing
    # The better a game stands, the less there is to gain, and the dearer moves become.
    ease_from=f64,  # log-odds
    ease_cost=f64,  # added to the cost of a move for each unit above that
    price=f64,
    # A move that can as well be made after the draw gains the network nothing. These shares of
    # the linear score lead the search through such moves, and get them made.
    order_share=f64,
    choice_share=f64,
    exact_key=KEYS,
    coarse_key=KEYS,
    evaluator=EVALUATOR,
    best=i64,
    count=i64,
    value=f32 * PLAN_ROOM,
    merit=f32 * PLAN_ROOM,
    can_end=u8 * PLAN_ROOM,
    outline=u64 * PLAN_ROOM,  # a key of the top cards, the waste's size and the cards up
    is_listed=u8 * PLAN_ROOM,
    table=u64 * (4 * MOST_PLAN_NODES),
)

PACKING_STATE = layout(
    sizes=i64,  # of each row's unmoved part, `size_bits` each
    up_once=i64,
    up_twice=i64,
    waste=u8,  # what is left of the waste that the search began with
    stock=u8,
    owed=u8,  # `stock`, plus the drawn cards that need not have left the waste yet
    beaten=u8,  # a better state has been found since
    same_cards=i32,  # the next state with the same cards unmoved
    same_progress=i32,
)

PACKING_GAME = layout(
    rows=i64,
    size_bits=i64,
    runs=i64,
    builds_in_suit=i64,
    lifted=i64,  # cards of this rank and below take no room
    families=i64,
    family=i64 * 4,  # masks: a card lands on the next rank of its own family
    lands_on=i64 * FACES,
    # Entry n describes a pile's n lowest cards.
    card=u8 * (MAX_CARDS + 1) * (PACKED_ROWS + 2),
    once=i64 * (MAX_CARDS + 1) * (PACKED_ROWS + 2),
    twice=i64 * (MAX_CARDS + 1) * (PACKED_ROWS + 2),
    # What the rows offer in the state that is being expanded.
    spaces=i64,
    family_tops=i64 * 4,  # four bits a rank: how many unmoved cards of it are on top
)

PROOF = layout(
    game=PACKING_GAME,
    moved=PACKING_STATE,  # at first the start, then the state that a move leads to
    states=i64,
    listed=i64,  # where the next state that a move leads to is written
    work=i64,
    turn=i64,
    open=i32 * (MAX_CARDS + 1),  # a stack for each number of unmoved cards
    tried=i64 * 2 * (MOST_TRIES + 8),
)

# A state of the packing game whose outcome is known.
JUDGED = layout(cards_key=u64, up_once=i64, up_twice=i64, owed=u8, outcome=u8)
JUDGE = layout(
    proof=PROOF,
    effort=i64,  # the most work on one position; 0 if none is to be judged
    remembered=i64,
    waste_key=u64 * (MAX_CARDS + 1),  # entry n is of the waste's n lowest cards
)
