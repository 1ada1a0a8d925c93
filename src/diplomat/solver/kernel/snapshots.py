"""Positions packed small for storing, and unpacked onto the working board."""

from diplomat.solver.kernel.board import (
    nth_pile,
    push,
    resize,
    review_foundations,
    set_height,
    set_redeals,
)
from diplomat.solver.kernel.constants import KING, PILES, STOCK, WASTE, WORD
from diplomat.solver.kernel.jit import inner
from diplomat.solver.kernel.layouts import Struct
from diplomat.solver.kernel.machine import lowest_bit, read_word, write_word


@inner
def save(board: Struct, snapshot: Struct, with_stock: bool) -> None:
    """Without redeals a search never changes the stock's order, so its size is enough."""
    at = 0
    for index in range(board.rules.rows + 1 + with_stock):
        pile = nth_pile(board, index)
        snapshot.size[pile] = board.size[pile]
        for depth in range(0, board.size[pile] + 0, WORD):
            write_word(snapshot.cards, at + depth, read_word(board.card[pile], 1 + depth))
        at += board.size[pile]
    snapshot.size[STOCK] = board.size[STOCK]
    for foundation in range(board.rules.foundations):
        snapshot.height[foundation] = board.height[foundation]
    snapshot.redeals_used = board.redeals_used


@inner
def load(board: Struct, snapshot: Struct, with_stock: bool) -> None:
    """Only the cards that differ from those on the board are laid again."""
    at = 0
    for index in range(board.rules.rows + 1 + with_stock):
        pile = nth_pile(board, index)
        size = snapshot.size[pile] + 0
        same, most = 0, min(size, board.size[pile] + 0)
        while True:
            differences = read_word(board.card[pile], 1 + same) ^ read_word(
                snapshot.cards, at + same
            )
            same += lowest_bit(differences) // 8  # a whole word if there are none
            if differences or same >= most:
                break
        same = min(same, most)
        resize(board, pile, same)
        for depth in range(same, size):
            push(board, pile, snapshot.cards[at + depth] + 0)
        at += size
    resize(board, STOCK, snapshot.size[STOCK] + 0)
    changed = False
    for foundation in range(board.rules.foundations):
        if board.height[foundation] != snapshot.height[foundation]:
            set_height(board, foundation, snapshot.height[foundation] + 0)
            changed = True
    if changed:
        review_foundations(board)
    set_redeals(board, snapshot.redeals_used + 0)
    board.steps = 0


@inner
def set_up(board: Struct, start: Struct) -> None:
    """Lay out a position afresh, as the weights, keys or rules may have changed."""
    for pile in range(PILES):
        board.size[pile] = 0
        board.lowest[pile, 0] = KING
    board.keys[WASTE, 0], board.keys[STOCK, 0] = board.card_key[1], board.card_key[2]
    board.key = board.cost = board.cards_up = board.redeals_used = 0
    for foundation in range(len(board.height)):
        board.height[foundation] = 0
    load(board, start, start.size[STOCK] > 0)
    review_foundations(board)
