"""The working board: single steps that keep its key and cost, and their journal."""

import numpy as np

from diplomat.solver.kernel.constants import BUILD_ALTERNATE, BUILD_ANY, KING, STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.score import card_cost

TOOK, PUT, RAISED, REDEALT = range(4)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_REDEAL_KEY = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(31)


@inline
def mix(key: np.uint64) -> np.uint64:
    key *= _MIX_1
    key = (key ^ (key >> _HALF)) * _MIX_2
    return key ^ (key >> _HALF)


@inline
def top_card(board: Struct, pile: int) -> int:
    return np.int64(board.card[pile, board.size[pile]])  # type: ignore[return-value]


@inline
def top_cards(board: Struct) -> int:
    """Of the rows, as a mask."""
    tops = 0
    for row in range(board.rules.rows):
        tops |= 1 << top_card(board, row)
    return tops


@inline
def nth_pile(board: Struct, index: int) -> int:
    """The rows, then the waste, then the stock."""
    return index if index < board.rules.rows else index - int(board.rules.rows) + WASTE


@inline
def resize(board: Struct, pile: int, size: int) -> None:
    """The key is a sum over piles, so the order of the rows does not matter to it."""
    old = board.size[pile] + 0
    board.key += board.keys[pile, size] - board.keys[pile, old]
    board.cost += board.costs[pile, size] - board.costs[pile, old]
    board.size[pile] = size


@inner
def push(board: Struct, pile: int, card: int) -> None:
    size = board.size[pile] + 0
    board.card[pile, size + 1] = card
    board.keys[pile, size + 1] = mix(board.keys[pile, size] + board.card_key[card])
    if pile != STOCK:
        board.costs[pile, size + 1] = board.costs[pile, size] + card_cost(board, pile, size, card)
        board.held[pile, size + 1] = board.held[pile, size] | 1 << card
        board.lowest[pile, size + 1] = min(board.lowest[pile, size], board.rules.order[card])
        is_built = board.rules.lands_on[card] >> board.card[pile, size] & 1
        board.under_run[pile, size + 1] = board.under_run[pile, size] if is_built else size
    resize(board, pile, size + 1)


@inline
def set_height(board: Struct, foundation: int, height: int) -> None:
    old, rules, costs = board.height[foundation], board.rules, board.weights.foundation_height
    board.key += rules.up_key[foundation, height] - rules.up_key[foundation, old]
    board.cost += costs[height] - costs[old]
    board.cards_up += height - np.int64(old)
    board.height[foundation] = height


@inline
def set_redeals(board: Struct, used: int) -> None:
    board.key += _REDEAL_KEY * np.uint64(used) - _REDEAL_KEY * np.uint64(board.redeals_used)
    board.redeals_used = used


@inner
def review_foundations(board: Struct) -> None:
    """Work out which cards the foundations need, and which of those are safe to send."""
    rules = board.rules
    lowest_black = lowest_red = KING
    for side in range(2):
        for suit in range(2):
            lowest_black = min(lowest_black, board.height[rules.homes[suit, side]])
            lowest_red = min(lowest_red, board.height[rules.homes[suit + 2, side]])
    needed = safe = 0
    for foundation in range(rules.foundations):
        height, twin_height = board.height[foundation] + 0, board.height[rules.twin[foundation]]
        card = rules.sequence[foundation, height]
        needed |= 1 << card
        is_safe = twin_height >= (KING - height if rules.builds_both_ways else height)
        if rules.build == BUILD_ANY:
            is_safe &= min(lowest_black, lowest_red) >= height - 1
        elif rules.build == BUILD_ALTERNATE:
            own, other = (lowest_red, lowest_black) if card & 2 else (lowest_black, lowest_red)
            is_safe &= other >= height - 1 and own >= height - 2
        safe |= np.int64(is_safe) << card
    board.needed, board.safe = needed & ~1, safe & ~1  # bit 0 is NO_CARD
    board.ever_needed |= board.needed


@inline
def note(board: Struct, step: int, place: int, card: int) -> None:
    board.journal[board.steps] = step | place << 8 | card << 16
    board.steps += 1


@inline
def place_of(entry: int) -> int:
    return entry >> 8 & 255


@inline
def take(board: Struct, pile: int) -> int:
    card = top_card(board, pile)
    resize(board, pile, board.size[pile] - 1)
    note(board, TOOK, pile, card)
    return card


@inline
def put(board: Struct, pile: int, card: int) -> None:
    push(board, pile, card)
    note(board, PUT, pile, card)


@inline
def raise_foundation(board: Struct, foundation: int) -> None:
    set_height(board, foundation, board.height[foundation] + 1)
    review_foundations(board)
    note(board, RAISED, foundation, 0)


@inner
def take_back(board: Struct, kept: int) -> None:
    """Undo all but the first `kept` steps in the journal."""
    lowered, overwritten = False, board.overwritten
    for index in range(board.steps - 1, kept - 1, -1):
        entry = board.journal[index]
        step, place, card = entry & 255, place_of(entry), entry >> 16 & 255
        if step == TOOK:
            if overwritten >> place & 1:
                push(board, place, card)
            else:  # its entry still lies above the top
                resize(board, place, board.size[place] + 1)
        elif step == PUT:
            overwritten |= 1 << place
            resize(board, place, board.size[place] - 1)
        elif step == RAISED:
            set_height(board, place, board.height[place] - 1)
            lowered = True
        else:
            set_redeals(board, board.redeals_used - 1)
    if lowered:
        review_foundations(board)
    board.steps, board.overwritten = kept, overwritten if kept else 0
