"""One best-first search, with the memory that it needs."""

import threading
from ctypes import c_int32, c_uint64, sizeof
from dataclasses import dataclass

from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.solver.budget import PROOF_MEMORY_SHARE, Budget
from diplomat.solver.kernel.constants import FULL, MAX_MOVES, PAUSED, WON, WORK_PER_NODE
from diplomat.solver.kernel.layouts import BOARD, NETWORK_ROW, NODE, SEARCH, SNAPSHOT, Array, Struct
from diplomat.solver.proofs.dead_ends import NO_JUDGE, Judge
from diplomat.solver.runtime.encoding import EXACT_KEYS, decode_line, rules_struct, snapshot_of
from diplomat.solver.runtime.kernels import allocate, run_kernel

LONGEST_LINE = 40_000
BYTES_PER_NODE = sizeof(NODE) + sizeof(SNAPSHOT) + 3 * 8
"""At most: every node expanded, and the table of keys a third full."""
_KEPT_NODES = 1 << 16
_SLICE = 4000
"""Nodes between looks at the budget: about 15 ms in a browser."""
_NO_NETWORK = (NETWORK_ROW * 1)()
_per_thread = threading.local()


@dataclass(frozen=True)
class Style:
    """How a search chooses what to try first, and which positions it treats as one."""

    weights: Struct
    keys: Array
    patience: int
    last_patience: int
    sameness_cost: int = 0
    same_waste_cost: int = 0
    same_rows_cost: int = 0
    network: Array = None
    network_share: float = 0
    moves_runs: bool = True
    """Without runs there are far fewer moves to try, but a win can be missed."""
    digs: bool = False
    """Built cards move only on the way to something else. That too can miss a win."""
    widening: int = 0
    """The patience grows by its first value with every so many nodes."""
    by_progress: bool = False
    """The ending has a queue for each number of cards still buried or in the waste."""

    @property
    def misses_nothing(self) -> bool:
        return self.keys is EXACT_KEYS and self.moves_runs and not self.digs


class Searcher:
    def __init__(self) -> None:
        self.board, self.state = BOARD(), SEARCH()
        self._line = allocate(c_int32, LONGEST_LINE)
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
        self.board.rules = rules_struct(position.rules)
        self.state.start = snapshot_of(position)

    def run(
        self, style: Style, size: int, budget: Budget, judge: Judge = NO_JUDGE
    ) -> tuple[int, list[Move]]:
        """Search afresh, up to `size` nodes. Returns the kernel's status, and any win."""
        board, state = self.board, self.state
        board.weights, board.card_key = style.weights, style.keys
        board.rules.runs = self._rules.runs and style.moves_runs
        state.patience, state.last_patience = style.patience, style.last_patience
        state.sameness_cost, state.network_share = style.sameness_cost, style.network_share
        state.same_waste_cost, state.same_rows_cost = style.same_waste_cost, style.same_rows_cost
        state.digs, state.widening = style.digs, style.widening
        state.by_progress, judge.state.proof.work = style.by_progress, 0
        network = style.network if style.network_share else _NO_NETWORK
        size = min(size, most_nodes(budget))
        nodes, snapshots, table = self._kept if size <= _KEPT_NODES else _memory(size)
        table = (c_uint64 * _table_size(size)).from_buffer(table)
        run_kernel("search.begin", state, board, network, nodes, table)
        status, done = PAUSED, 0
        while status == PAUSED and done < size and not budget.is_spent():
            until = min(size, done + min(_SLICE, budget.nodes_left()))
            status = run_kernel(
                "search.advance", state, board, network, nodes, snapshots, table, *judge, until
            )
            before, done = done, state.nodes + judge.state.proof.work // WORK_PER_NODE
            budget.spent += done - before
        if status != WON:
            return status, []
        length = run_kernel("search.winning_line", state, board, nodes, self._line)
        if length < 0:
            return FULL, []
        return status, decode_line(self._line[:length], self._rules)


def most_nodes(budget: Budget) -> int:
    return int(budget.memory * (1 - PROOF_MEMORY_SHARE)) // BYTES_PER_NODE


def _table_size(size: int) -> int:
    return 1 << ((size + MAX_MOVES) * 4 // 3).bit_length()


def _memory(size: int) -> tuple[Array, Array, Array]:
    nodes = allocate(NODE, size + MAX_MOVES + 1)
    return nodes, allocate(SNAPSHOT, size + 1), allocate(c_uint64, _table_size(size))
