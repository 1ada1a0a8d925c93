"""A door from Python to the kernel's own move functions."""

from diplomat.core.position import Position
from diplomat.solver.encoding import decode_line, new_record, rules_record, write_snapshot
from diplomat.solver.kernel.jit import entry
from diplomat.solver.kernel.moves import list_moves, play, settle
from diplomat.solver.kernel.records import BOARD, SNAPSHOT, STOCK, WASTE
from diplomat.solver.kernel.snapshots import set_up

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
        self.rules, self.board, self.start = position.rules, new_record(BOARD), new_record(SNAPSHOT)
        self.board["rules"] = rules_record(position.rules)
        write_snapshot(position, self.start)

    def moves(self):
        """Each move that the kernel lists, with the position that it makes of it."""
        codes = self.board["moves"][: _probe(self.board, self.start, LIST)].copy()
        moves = decode_line(codes, self.rules)
        return [(move, self._after(int(code))) for move, code in zip(moves, codes, strict=True)]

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
