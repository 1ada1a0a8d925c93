"""What the value network is told of a position: a list of the facts that hold in it.

The stock is only ever counted, so its order cannot reach the network.
"""

import numpy as np

from diplomat.solver.kernel.board import top_card
from diplomat.solver.kernel.constants import CLUBS_MASK, FACES, KING, MAX_CARDS, RANKS, STOCK, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct

GAPS, ROW_DEPTHS, WASTE_DEPTHS, SIZES, RUNS, FEW = 7, 7, 10, 10, 6, 4
TWIN_UP, TWIN_UNSEEN, TWIN_IN_WASTE, TWIN_IN_ROW = range(TWINS := 4)
PATH_IN_ROWS, PATH_IN_WASTE, PATH_UNSEEN = range(PATHS := 3)
AT_BOTTOM, BUILT, HARMLESS, BLOCKS, BLOCKS_OWN_SUIT = range(RELATIONS := 5)

_GAP_CLASS = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6])
_WASTE_DEPTH_CLASS = np.searchsorted([1, 2, 3, 5, 8, 12, 17, 23, 30], range(MAX_CARDS), "right")
_SIZE_CLASS = np.searchsorted([2, 5, 9, 14, 20, 28, 37, 47, 59], range(MAX_CARDS + 1), "right")

# Each family of facts has a block of numbers; these are where the blocks start.
_BLOCKS = (
    RANKS * RELATIONS * ROW_DEPTHS,
    GAPS * TWINS * PATHS * ROW_DEPTHS,
    GAPS * GAPS * 2,
    RANKS * RUNS * FEW,
    RANKS * RANKS,
    RANKS * WASTE_DEPTHS * RELATIONS,
    GAPS * TWINS * PATHS * WASTE_DEPTHS,
    RANKS * RANKS,
    RANKS * RANKS,
    RANKS * 9,
    SIZES * SIZES,
    RANKS * SIZES,
    (FEW + 1) * SIZES,
    RANKS * FEW * FEW,
)
(
    ROW_CARD,
    ROW_NEED,
    ROW_PAIR,
    ROW_TOP,
    ROW_UNDER_RUN,
    WASTE_CARD,
    WASTE_NEED,
    WASTE_PAIR,
    SUIT_HEIGHTS,
    UNSEEN_RANK,
    PILE_SIZES,
    LOWEST_FOUNDATION,
    SPACES,
    LANDINGS,
    FEATURES,
) = (sum(_BLOCKS[:index]) for index in range(len(_BLOCKS) + 1))


@inner
def survey_stock(board: Struct, survey: Struct) -> None:
    for card in range(FACES):
        survey.unseen[card] = 0
    for rank in range(RANKS):
        survey.unseen_ranks[rank] = 0
    once = twice = 0
    for depth in range(1, board.size[STOCK] + 1):
        card = board.card[STOCK, depth] + 0
        survey.unseen[card] += 1
        survey.unseen_ranks[card >> 2] += 1
        once, twice = once | 1 << card, twice | once & 1 << card
    survey.unseen_once, survey.unseen_twice = once, twice


@inner
def survey_foundations(board: Struct, survey: Struct) -> None:
    """Must be renewed when the foundations or the waste change."""
    for card in range(FACES):
        survey.in_waste[card] = survey.left[card] = 0
        survey.gap[card] = KING
    for depth in range(1, board.size[WASTE] + 1):
        survey.in_waste[board.card[WASTE, depth]] += 1
    rules = board.rules
    for foundation in range(rules.foundations):
        for height in range(board.height[foundation] + 0, KING):
            survey.left[rules.sequence[foundation, height]] += 1
    for foundation in range(rules.foundations):
        path = PATH_IN_ROWS + 0
        for height in range(board.height[foundation] + 0, KING):
            card, gap = rules.sequence[foundation, height], height - board.height[foundation]
            if gap < survey.gap[card]:
                survey.gap[card], survey.path[card] = gap, path
            seen = survey.left[card] - survey.unseen[card]
            path = max(path, (seen == 0) + (seen == survey.in_waste[card]))


@inline
def add_fact(survey: Struct, fact: int) -> None:
    survey.facts[survey.count] = fact
    survey.count += 1


@inline
def stock_class(board: Struct) -> int:
    return int(_SIZE_CLASS[board.size[STOCK]])


@inline
def _need(survey: Struct, card: int, is_in_waste: bool) -> int:
    """How soon a foundation wants the card, where its twin is, and what must come first."""
    twin = TWIN_IN_ROW if survey.in_waste[card] == is_in_waste else TWIN_IN_WASTE
    twin = TWIN_UNSEEN if survey.unseen[card] else twin
    twin = TWIN_UP if survey.left[card] == 1 else twin
    return int((_GAP_CLASS[survey.gap[card]] * TWINS + twin) * PATHS + survey.path[card])


@inline
def _relation(board: Struct, pile: int, depth: int) -> int:
    card = board.card[pile, depth]
    lower = board.held[pile, depth - 1] & board.rules.sooner[card]
    relation = HARMLESS + (lower != 0) + (lower & (CLUBS_MASK << (card & 3)) != 0)
    if pile != WASTE and board.rules.lands_on[card] >> board.card[pile, depth - 1] & 1:
        relation = BUILT
    return AT_BOTTOM if depth == 1 else int(relation)


@inner
def describe_row(board: Struct, survey: Struct, row: int) -> None:
    size = board.size[row] + 0
    run_start = breaks = 0
    for depth in range(1, size + 1):
        card, below = board.card[row, depth] + 0, board.card[row, depth - 1]
        covered, relation = min(size - depth, ROW_DEPTHS - 1), _relation(board, row, depth)
        add_fact(survey, ROW_CARD + ((card >> 2) * RELATIONS + relation) * ROW_DEPTHS + covered)
        add_fact(survey, ROW_NEED + _need(survey, card, False) * ROW_DEPTHS + covered)
        if relation != BUILT:
            run_start = depth
            breaks += 1
            if depth > 1:
                gaps = _GAP_CLASS[survey.gap[card]] * GAPS + _GAP_CLASS[survey.gap[below]]
                add_fact(survey, ROW_PAIR + gaps * 2 + ((card ^ below) & 3 == 0))
    if size:
        run = (top_card(board, row) >> 2) * RUNS + min(size - run_start, RUNS - 1)
        add_fact(survey, ROW_TOP + run * FEW + min(breaks, FEW) - 1)
        base, under = board.card[row, run_start] >> 2, board.card[row, run_start - 1] >> 2
        add_fact(survey, ROW_UNDER_RUN + base * RANKS + under)


@inner
def describe_surroundings(board: Struct, survey: Struct) -> None:
    """The waste, the foundations and the unseen cards."""
    size, stock = board.size[WASTE] + 0, stock_class(board)
    for depth in range(1, size + 1):
        card, covered = board.card[WASTE, depth] + 0, _WASTE_DEPTH_CLASS[size - depth]
        place = (card >> 2) * WASTE_DEPTHS + covered
        add_fact(survey, WASTE_CARD + place * RELATIONS + _relation(board, WASTE + 0, depth))
        add_fact(survey, WASTE_NEED + _need(survey, card, True) * WASTE_DEPTHS + covered)
        add_fact(survey, WASTE_PAIR + (card >> 2) * RANKS + (board.card[WASTE, depth - 1] >> 2))
    lowest = KING
    for suit in range(4):
        first = board.height[board.rules.homes[suit, 0]]
        second = board.height[board.rules.homes[suit, 1]]
        add_fact(survey, SUIT_HEIGHTS + max(first, second) * RANKS + min(first, second))
        lowest = min(lowest, first, second)
    for rank in range(1, RANKS):
        add_fact(survey, UNSEEN_RANK + rank * 9 + survey.unseen_ranks[rank])
    add_fact(survey, PILE_SIZES + _SIZE_CLASS[size] * SIZES + stock)
    add_fact(survey, LOWEST_FOUNDATION + lowest * SIZES + stock)


@inner
def describe_openings(board: Struct, survey: Struct) -> None:
    """The spaces, and the landing places for the cards to come."""
    for rank in range(RANKS):
        survey.tops[rank] = 0
    for row in range(board.rules.rows):
        survey.tops[top_card(board, row) >> 2] += 1
    add_fact(survey, SPACES + min(survey.tops[0], FEW) * SIZES + stock_class(board))
    for rank in range(2, RANKS):
        if survey.tops[rank]:
            comers = (survey.unseen_ranks[rank - 1] + 2) // 3
            add_fact(
                survey, LANDINGS + (rank * FEW + min(survey.tops[rank], FEW) - 1) * FEW + comers
            )
