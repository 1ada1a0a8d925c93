"""The planner kernel, with the memory that it needs."""

import threading
from ctypes import c_int32

from diplomat.core.moves import Move
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.backend import allocate, run_kernel
from diplomat.solver.encoding import EXACT_KEYS, coarse_keys, decode_line, rules_struct, snapshot_of
from diplomat.solver.kernel.constants import MOST_PLAN_NODES
from diplomat.solver.kernel.layouts import BOARD, NODE, PLAN_ROOM, PLANNER, SNAPSHOT
from diplomat.solver.learned import network_for

MOVE_COST = 0.01
EASE_FROM, EASE_COST = 2.0, 0.05
ORDER_SHARE = 1.5
CHOICE_SHARE = 0.4
_per_thread = threading.local()


class Planning:
    def __init__(self) -> None:
        self.board = BOARD(card_key=EXACT_KEYS)
        self.state = PLANNER(
            exact_key=EXACT_KEYS,
            move_cost=MOVE_COST,
            ease_from=EASE_FROM,
            ease_cost=EASE_COST,
            order_share=ORDER_SHARE,
            choice_share=CHOICE_SHARE,
        )
        self.nodes, self.snapshots = allocate(NODE, PLAN_ROOM), allocate(SNAPSHOT, PLAN_ROOM)
        self.line = allocate(c_int32, 4 * MOST_PLAN_NODES)
        self._rules: Rules | None = None

    @staticmethod
    def of_this_thread() -> "Planning":
        if not hasattr(_per_thread, "planning"):
            _per_thread.planning = Planning()
        planning: Planning = _per_thread.planning
        return planning

    def use_rules(self, rules: Rules) -> None:
        if rules is not self._rules:
            self._rules = rules
            self.board.rules = rules_struct(rules)
            self.state.coarse_key = coarse_keys(rules.build)

    def best_line(self, view: View, patience: int) -> tuple[list[Move], float]:
        """The best moves before the next unseen card shows, and the network's log-odds there."""
        self.use_rules(view.rules)
        state, board = self.state, self.board
        state.start, state.patience = snapshot_of(view.imagined()), patience
        board.weights, layers = network_for(view.rules)
        run_kernel("plan", state, board, layers, self.nodes, self.snapshots)
        length = run_kernel("plan_line", state, board, self.nodes, state.best, self.line)
        return decode_line(self.line[:length], view.rules), state.value[state.best]
