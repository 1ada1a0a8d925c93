"""A door from Python to the kernel's own move functions."""

from diplomat.core.position import Position
from diplomat.solver.kernel.constants import STOCK, WASTE
from diplomat.solver.kernel.jit import as_array, entry
from diplomat.solver.kernel.layouts import BOARD
from diplomat.solver.kernel.moves import list_moves, play, settle
from diplomat.solver.kernel.snapshots import set_up
from diplomat.solver.runtime.encoding import decode_line, rules_struct, snapshot_of

LIST, SETTLE = -1, -2


@entry
def _probe(board, start, move):
    set_up(board, start)
    if move == LIST:
        return list_moves(board)
    if move == SETTLE:
        settle(board)
    else:
        play(board, move)
    return 0


class KernelBoard:
    def __init__(self, position):
        self.rules = position.rules
        self.board = as_array(BOARD(rules=rules_struct(position.rules)))[0]
        self.start = as_array(snapshot_of(position))[0]

    def moves(self):
        """Each move that the kernel lists, with the position that it makes of it."""
        codes = self.board["moves"][: _probe(self.board, self.start, LIST)].tolist()
        moves = decode_line(codes, self.rules)
        return [(move, self._after(code)) for move, code in zip(moves, codes, strict=True)]

    def settled(self):
        return self._after(SETTLE)

    def _after(self, code):
        board, rules = self.board, self.rules
        _probe(board, self.start, code)
        *rows, waste, stock = (
            tuple(board["card"][pile, 1 : board["size"][pile] + 1].tolist())
            for pile in (*range(rules.piles), WASTE, STOCK)
        )
        heights = tuple(board["height"][: len(rules.foundation_suits)].tolist())
        return Position(rules, tuple(rows), heights, waste, stock[::-1], int(board["redeals_used"]))
