"""Facts that join one pile to another: what can move, and what is waiting for a place.

Only a player's network is told these. Unlike a row's own facts, they change with every move.
"""

from diplomat.solver.kernel.board import top_card
from diplomat.solver.kernel.constants import WASTE
from diplomat.solver.kernel.features import add_fact, stock_class
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import count_bits

ON_TOP, IN_A_RUN, UNSEEN, BURIED, ONLY_A_SPACE = range(PLACES := 5)
NOW, NEXT, LATER = range(NEEDS := 3)
FEW, SPACES, STAGES, SHARES = 4, 3, 5, 12
WASTE_REACH, DIG_REACH = 4, 6

_BLOCKS = (
    PLACES * FEW * FEW * SPACES,
    FEW * PLACES * STAGES * FEW,
    PLACES * NEEDS * PLACES * FEW * FEW,
    FEW * DIG_REACH * SPACES * FEW,
    WASTE_REACH * PLACES * NEEDS * SPACES * 2,
    SHARES * SPACES * STAGES,
)
(RUN_BASE, TAKERS, UNDER_RUN, DIG, WASTE_PLACE, PLAYABLE, TACTICS) = (
    sum(_BLOCKS[:index]) for index in range(len(_BLOCKS) + 1)
)


@inline
def _few(count: int) -> int:
    return min(count, FEW - 1)


@inline
def _place(board: Struct, survey: Struct, card: int) -> int:
    """Where the nearest card lies that this one could land on."""
    bases = board.rules.lands_on[card]
    place = BURIED if bases else ONLY_A_SPACE
    place = UNSEEN if bases & survey.unseen_once else place
    place = IN_A_RUN if bases & survey.in_runs else place
    return ON_TOP if bases & survey.on_top else place


@inline
def _need(board: Struct, card: int) -> int:
    need = NEXT if board.needed << 4 >> card & 1 else LATER
    return NOW if board.needed >> card & 1 else need


@inline
def _unseen_among(survey: Struct, cards: int) -> int:
    return count_bits(cards & survey.unseen_once) + count_bits(cards & survey.unseen_twice)


@inline
def _survey_rows(board: Struct, survey: Struct) -> int:
    """Returns the number of spaces."""
    on_top = in_runs = spaces = 0
    for row in range(board.rules.rows):
        size = board.size[row] + 0
        spaces += size == 0
        on_top |= 1 << board.card[row, size]
        for depth in range(board.under_run[row, size] + 1, size):
            in_runs |= 1 << board.card[row, depth]
    survey.on_top, survey.in_runs = on_top, in_runs
    return min(spaces, SPACES - 1)


@inline
def _dig(board: Struct, survey: Struct, row: int, spaces: int) -> int:
    """Taking the row apart from the top: how many cards go at once, and how many find no place."""
    size, places = board.size[row] + 0, survey.on_top & ~(1 << top_card(board, row))
    free = stuck = 0
    for depth in range(size, max(size - DIG_REACH, 0), -1):
        card = board.card[row, depth]
        goes = ((board.rules.lands_on[card] & places) | (board.needed >> card & 1)) != 0
        stuck += not goes
        free += stuck == 0
        places |= goes << card
    return int(((_few(stuck) * DIG_REACH + min(size, DIG_REACH) - 1) * SPACES + spaces) * FEW) + (
        _few(free)
    )


@inner
def describe_tactics(board: Struct, survey: Struct, first: int) -> None:
    """These facts are numbered from `first`."""
    spaces, stage = _survey_rows(board, survey), stock_class(board) // 2
    waste, playable = board.size[WASTE] + 0, board.needed
    for row in range(board.rules.rows):
        size = board.size[row] + 0
        if size == 0:
            continue
        top, under = top_card(board, row), board.under_run[row, size] + 0
        run, base = _few(size - under - 1), _place(board, survey, board.card[row, under + 1] + 0)
        add_fact(
            survey, first + RUN_BASE + ((base * FEW + run) * FEW + _few(under)) * SPACES + spaces
        )
        if under:
            card = board.card[row, under] + 0
            fact = (_place(board, survey, card) * NEEDS + _need(board, card)) * PLACES + base
            add_fact(survey, first + UNDER_RUN + (fact * FEW + run) * FEW + _few(under))
        takers, nearest = board.rules.takes[top], FEW - 1
        for covered in range(min(waste, FEW - 1) - 1, -1, -1):
            nearest = covered if takers >> board.card[WASTE, waste - covered] & 1 else nearest
        to_come = _unseen_among(survey, takers & ~playable)
        to_come = _few(to_come if to_come < 3 else to_come // 2 + 1)
        fact = (to_come * PLACES + _place(board, survey, top)) * STAGES + stage
        add_fact(survey, first + TAKERS + fact * FEW + nearest)
        add_fact(survey, first + DIG + _dig(board, survey, row, spaces))
        playable |= takers
    uncovered = 0
    for covered in range(min(waste, WASTE_REACH)):
        card = board.card[WASTE, waste - covered] + 0
        fact = (covered * PLACES + _place(board, survey, card)) * NEEDS + _need(board, card)
        follows = board.rules.lands_on[card] & uncovered != 0
        add_fact(survey, first + WASTE_PLACE + (fact * SPACES + spaces) * 2 + follows)
        uncovered |= 1 << card
    share = _unseen_among(survey, playable) * (SHARES - 1) // max(_unseen_among(survey, -1), 1)
    add_fact(survey, first + PLAYABLE + (share * SPACES + spaces) * STAGES + stage)
