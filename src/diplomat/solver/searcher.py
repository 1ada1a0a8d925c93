"""One best-first search, with the memory that it needs."""

import threading
from dataclasses import dataclass

import numpy as np

from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.solver.budget import PROOF_MEMORY_SHARE, Budget
from diplomat.solver.encoding import (
    decode_line,
    new_record,
    rules_record,
    write_snapshot,
)
from diplomat.solver.kernel import search
from diplomat.solver.kernel.records import BOARD, MAX_MOVES, SNAPSHOT, Array, Record
from diplomat.solver.kernel.tree import NODE

LONGEST_LINE = 40_000
BYTES_PER_NODE = NODE.itemsize + SNAPSHOT.itemsize + 3 * 8
"""At most: every node expanded, and the table of keys a third full."""
_KEPT_NODES = 1 << 16
_SLICE = 10_000
_per_thread = threading.local()


@dataclass(frozen=True)
class Style:
    """How a search chooses what to try first, and which positions it treats as one."""

    weights: Record
    keys: Array
    patience: int
    last_patience: int
    sameness_cost: int = 0
    network: Array = None
    network_share: float = 0
    moves_runs: bool = True
    """Without runs there are far fewer moves to try, but a win can be missed."""


class Searcher:
    def __init__(self) -> None:
        self.board = new_record(BOARD)
        self.state = new_record(search.SEARCH)
        self._line = np.empty(LONGEST_LINE, np.int32)
        self._network: Array = None
        self._kept = _memory(_KEPT_NODES)

    @staticmethod
    def of_this_thread() -> "Searcher":
        """Reused, because most searches take less time than fresh memory does."""
        if not hasattr(_per_thread, "searcher"):
            _per_thread.searcher = Searcher()
        searcher: Searcher = _per_thread.searcher
        return searcher

    def start_from(self, position: Position) -> None:
        self._rules = position.rules
        self.board["rules"] = rules_record(position.rules)
        write_snapshot(position, self.state["start"])

    def run(self, style: Style, size: int, budget: Budget) -> tuple[int, list[Move]]:
        """Search afresh, up to `size` nodes. Returns the kernel's status, and any win."""
        board, state = self.board, self.state
        board["weights"], board["card_key"] = style.weights, style.keys
        board["rules"]["runs"] = self._rules.runs and style.moves_runs
        state["patience"], state["last_patience"] = style.patience, style.last_patience
        state["sameness_cost"], state["network_share"] = style.sameness_cost, style.network_share
        if style.network_share and style.network is not self._network:
            state["network"] = self._network = style.network
        size = min(size, int(budget.memory * (1 - PROOF_MEMORY_SHARE)) // BYTES_PER_NODE)
        nodes, snapshots, table = self._kept if size <= _KEPT_NODES else _memory(size)
        table = table[: _table_size(size)]
        search.begin(state.base, board.base, nodes, table)
        status, done = search.PAUSED, 0
        while status == search.PAUSED and done < size and not budget.is_spent():
            until = min(size, done + min(_SLICE, budget.nodes_left()))
            status = search.advance(state.base, board.base, nodes, snapshots, table, until)
            budget.spent += int(state["nodes"]) - done
            done = int(state["nodes"])
        if status != search.WON:
            return status, []
        length = search.winning_line(state.base, board.base, nodes, self._line)
        if length < 0:
            return search.FULL, []
        return status, decode_line(self._line[:length], self._rules)


def _table_size(size: int) -> int:
    return 1 << ((size + MAX_MOVES) * 4 // 3).bit_length()


def _memory(size: int) -> tuple[Array, Array, Array]:
    nodes = np.empty(size + MAX_MOVES + 1, NODE)
    return nodes, np.empty(size + 1, SNAPSHOT), np.empty(_table_size(size), np.uint64)
