"""Digging: moving the built cards off a row, as one step of a search.

Most moves only pass a built card from row to row, and a search that tries them one at a time
drowns in arrangements. A digging search makes them only on the way to something else: sending a
card up, moving one that is not built, giving such a card a place, or emptying the row. It can miss
a win, so it proves nothing.
"""

from diplomat.solver.kernel.board import nth_pile, put, take, top_card
from diplomat.solver.kernel.constants import FIELD, FIELD_BITS, NO_MOVE, TO_ROW, WASTE
from diplomat.solver.kernel.jit import inline, inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import lowest_bit
from diplomat.solver.kernel.moves import (
    add_move,
    count_of,
    encode,
    kind_of,
    list_foundation_moves,
    source_of,
    target_of,
)

NOWHERE = -1
# A move that begins with digging has two more fields: the row, and how many cards are dug.
_ROW_SHIFT, _CARDS_SHIFT = 4 * FIELD_BITS, 5 * FIELD_BITS


@inline
def after_digging(move: int, row: int, cards: int) -> int:
    return move | row << _ROW_SHIFT | cards << _CARDS_SHIFT


@inline
def cards_dug(move: int) -> int:
    return move >> _CARDS_SHIFT


@inline
def _is_built(board: Struct, row: int, depth: int) -> bool:
    return bool(board.rules.lands_on[board.card[row, depth]] >> board.card[row, depth - 1] & 1)


@inline
def is_aimless(board: Struct, move: int, tops: int) -> bool:
    """Whether a move only rearranges built cards, or spends a space that it need not."""
    source = source_of(move)
    if kind_of(move) != TO_ROW:
        return False
    depth = board.size[source] + 1 - count_of(move)
    if source != WASTE and _is_built(board, source, depth):
        return True
    has_landing = board.rules.lands_on[board.card[source, depth]] & tops != 0
    return bool(has_landing and board.size[target_of(move)] == 0)


@inline
def _place_for(board: Struct, card: int) -> int:
    """The first row that the card lands on, or else a space."""
    landings = spaces = 0
    for row in range(board.rules.rows):
        landings |= (board.rules.lands_on[card] >> top_card(board, row) & 1) << row
        spaces |= (board.size[row] == 0) << row
    places = landings or spaces * (board.rules.space_takes >> card & 1)
    return lowest_bit(places) if places else NOWHERE


@inline
def wanted_cards(board: Struct) -> int:
    """Those worth uncovering: a foundation needs them, or a card that is not built lands there."""
    wanted: int = board.needed | board.rules.lands_on[top_card(board, WASTE + 0)]
    for row in range(board.rules.rows):
        is_built = _is_built(board, row, max(board.size[row], 1))
        wanted |= board.rules.lands_on[top_card(board, row)] * (not is_built)
    return wanted


@inline
def cards_worth_digging(board: Struct, row: int, tops: int, spaces: int, wanted: int) -> int:
    """How deep the last thing to be found lies. Judging that is far quicker than digging."""
    size, worth, waiting = board.size[row] + 0, 0, 0
    for depth in range(size, 0, -1):
        card = board.card[row, depth]
        has_landing = board.rules.lands_on[card] & tops != 0
        is_loose = depth == 1 or _is_built(board, row, depth)
        if wanted >> card & 1 or (not is_loose and (has_landing or waiting < spaces)):
            worth = size - depth
        if not is_loose or not (has_landing or waiting < spaces):
            return worth
        waiting = 0 if has_landing else min(waiting + 1, max(spaces - 1, 1))
    return size if size > 1 else 0


@inner
def dig(board: Struct, row: int, used: int) -> int:
    """Move one card off the row. `used` has a bit for each row that this dig has put cards on.

    Returns the new `used`, or 0 if the card is not built or has nowhere to go.
    """
    size = board.size[row] + 0
    if size != 1 and not (size and _is_built(board, row, size)):
        return 0
    target = _place_for(board, top_card(board, row))
    if target == NOWHERE or (size == 1 and board.size[target] == 0):
        return 0
    put(board, target, take(board, row))
    # A card that was waiting in a space follows, which frees the space again.
    waiting = used
    while waiting:
        other = lowest_bit(waiting)
        waiting &= waiting - 1
        lands = board.rules.lands_on[top_card(board, other)] >> top_card(board, target) & 1
        if lands and board.size[other] == 1:
            put(board, target, take(board, other))
            waiting = used
    return used | 1 << target


@inline
def dig_for(board: Struct, move: int) -> int:
    """Do the digging that a move begins with, and return the rest of it."""
    used = 0
    for _ in range(cards_dug(move)):
        used = dig(board, move >> _ROW_SHIFT & FIELD, used)
    return move & (1 << _ROW_SHIFT) - 1


@inner
def list_finds(board: Struct, row: int, used: int) -> int:
    """Fill `board.moves` with what the digging so far has made possible. NO_MOVE is to stop."""
    size, card = board.size[row] + 0, top_card(board, row)
    if size == 0:
        return add_move(board, 0, NO_MOVE + 0)
    listed = list_foundation_moves(board, 0, row)
    if size > 1 and not _is_built(board, row, size):
        target = _place_for(board, card)
        if target != NOWHERE:
            listed = add_move(board, listed, encode(TO_ROW, row, target, 1))
    for index in range(board.rules.rows + 1):
        source = nth_pile(board, index)
        lands = board.rules.lands_on[top_card(board, source)] >> card & 1
        if not lands or used >> source & 1:
            continue
        if source == WASTE or not _is_built(board, source, board.size[source] + 0):
            listed = add_move(board, listed, encode(TO_ROW, source, row, 1))
    return listed
