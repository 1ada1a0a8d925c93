"""The linear score that orders a search. It is a cost: lower is better."""

from diplomat.solver.kernel.jit import inline
from diplomat.solver.kernel.machine import count_bits
from diplomat.solver.kernel.records import CLUBS_MASK, FACE, WASTE, Record

MOST_SPACES = 4
NEEDED_DEPTHS = 5


@inline
def card_cost(board: Record, pile: int, size: int, card: int) -> int:
    """What the card adds on top of the `size` lowest cards of a row or the waste."""
    rules, weights = board.rules, board.weights
    order, held = rules.order[card], board.held[pile, size]
    below, lowest = board.card[pile, size] & FACE, board.lowest[pile, size]
    lower = held & rules.sooner[card]
    blocks = lower != 0
    blocks_own_suit = lower & (CLUBS_MASK << (card & 3)) != 0
    cost: int
    if pile == WASTE:
        cost = weights.waste_card[order] + weights.waste_delay * board.delay[card] // 16
        cost += blocks * weights.waste_blocker[order]
        cost += count_bits(lower) * weights.waste_lower_cards
        cost += blocks_own_suit * weights.waste_own_suit
        cost += (held >> card & 1) * weights.waste_twins[order]
        return cost + (rules.lands_on[below] >> card & 1) * int(weights.waste_chain)
    cost = weights.row_card[order]
    if size == 0:
        return cost + int(weights.row_base[order])
    built = rules.lands_on[card] >> below & 1
    cost += (1 - built) * (weights.row_break + weights.row_step * abs((card >> 2) - (below >> 2)))
    cost += ((card ^ below) & 3 == 0) * weights.row_same_suit
    delay_cost = weights.row_delay * board.delay[card] // 16
    cost += blocks * (weights.row_blocker[order] + weights.row_blocked[lowest] + delay_cost)
    cost += count_bits(lower) * weights.row_lower_cards
    return cost + int(blocks_own_suit * weights.row_own_suit)


@inline
def position_cost(board: Record) -> int:
    """The cards' own costs, and what depends on several piles at once."""
    weights, needed = board.weights, board.needed
    cost: int = board.cost
    spaces = top_ranks = 0
    for row in range(board.rules.rows):
        size = board.size[row]
        spaces += size == 0
        top_ranks |= 1 << ((board.card[row, size] & FACE) >> 2)
        if board.held[row, size] & needed:
            for depth in range(NEEDED_DEPTHS):
                if needed >> (board.card[row, size - depth] & FACE) & 1:
                    cost += weights.needed_in_row[depth]
                    break
    cost += weights.top_ranks * count_bits(top_ranks >> 1)
    return cost + int(weights.spaces[min(spaces, MOST_SPACES)])
