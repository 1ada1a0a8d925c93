"""The linear score that orders a search. It is a cost: lower is better."""

from diplomat.solver.kernel.constants import CLUBS_MASK, FACES, KING, STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import count_bits

MOST_SPACES = 4
NEEDED_DEPTHS = 5


@inner
def note_delays(board: Struct) -> None:
    """For each card, the draws until one of every card that goes up before it has shown."""
    rules, stock = board.rules, board.size[STOCK] + 0
    for card in range(FACES):
        board.delay[card] = stock
    for foundation in range(rules.foundations):
        wait = 0
        for height in range(KING):
            card = rules.sequence[foundation, height]
            board.delay[card] = min(board.delay[card], wait)
            copies = nearest = 0
            for depth in range(1, stock + 1):
                copies += board.card[STOCK, depth] == card
                nearest = max(nearest, depth * (board.card[STOCK, depth] == card))
            wait = max(wait, (copies == 2) * (stock + 1 - nearest))


@inline
def card_cost(board: Struct, pile: int, size: int, card: int) -> int:
    """What the card adds on top of the `size` lowest cards of a row or the waste."""
    rules, weights = board.rules, board.weights
    cost: int
    order, held = rules.order[card], board.held[pile, size]
    below, lowest = board.card[pile, size] + 0, board.lowest[pile, size]
    lower = held & rules.sooner[card]
    blocks = lower != 0
    blocks_own_suit = lower & (CLUBS_MASK << (card & 3)) != 0
    if pile == WASTE:
        cost = weights.waste_card[order] + weights.waste_delay * board.delay[card] // 16
        cost += blocks * weights.waste_blocker[order]
        cost += count_bits(lower) * weights.waste_lower_cards
        cost += blocks_own_suit * weights.waste_own_suit
        cost += (held >> card & 1) * weights.waste_twins[order]
        cost += (rules.lands_on[below] >> card & 1) * weights.waste_chain
        return cost
    cost = weights.row_card[order]
    if size == 0:
        cost += weights.row_base[order]
        return cost
    built = rules.lands_on[card] >> below & 1
    cost += (1 - built) * (weights.row_break + weights.row_step * abs((card >> 2) - (below >> 2)))
    cost += ((card ^ below) & 3 == 0) * weights.row_same_suit
    delay_cost = weights.row_delay * board.delay[card] // 16
    cost += blocks * (weights.row_blocker[order] + weights.row_blocked[lowest] + delay_cost)
    cost += count_bits(lower) * weights.row_lower_cards
    cost += blocks_own_suit * weights.row_own_suit
    return cost


@inline
def position_cost(board: Struct) -> int:
    """The cards' own costs, and what depends on several piles at once."""
    weights, needed = board.weights, board.needed
    cost: int = board.cost
    spaces = top_ranks = 0
    for row in range(board.rules.rows):
        size = board.size[row] + 0
        spaces += size == 0
        top_ranks |= 1 << (board.card[row, size] >> 2)
        if board.held[row, size] & needed:
            for depth in range(NEEDED_DEPTHS):
                if needed >> board.card[row, size - depth] & 1:
                    cost += weights.needed_in_row[depth]
                    break
    cost += weights.top_ranks * count_bits(top_ranks >> 1)
    cost += weights.spaces[min(spaces, MOST_SPACES)]
    return cost
