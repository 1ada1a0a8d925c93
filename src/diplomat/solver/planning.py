"""The planner kernel, with the memory that it needs."""

import threading

import numpy as np

from diplomat.core.moves import Move
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.encoding import (
    EXACT_KEYS,
    coarse_keys,
    decode_line,
    new_record,
    rules_record,
    write_snapshot,
)
from diplomat.solver.kernel import planner
from diplomat.solver.kernel.records import BOARD
from diplomat.solver.learned import network_for

MOVE_COST = 0.01
EASE_FROM, EASE_COST = 2.0, 0.05
ORDER_SHARE = 1.5
CHOICE_SHARE = 0.4
_per_thread = threading.local()


class Planning:
    def __init__(self) -> None:
        self.board = new_record(BOARD)
        self.state = new_record(planner.PLANNER)
        self.nodes = np.empty(*planner.PLAN_NODES)
        self.snapshots = np.empty(*planner.PLAN_SNAPSHOTS)
        self.line = np.empty(4 * planner.MOST_NODES, np.int32)
        self.board["card_key"] = EXACT_KEYS
        self.state["exact_key"] = EXACT_KEYS
        self.state["move_cost"] = MOVE_COST
        self.state["ease_from"], self.state["ease_cost"] = EASE_FROM, EASE_COST
        self.state["order_share"], self.state["choice_share"] = ORDER_SHARE, CHOICE_SHARE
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
            self.board["rules"] = rules_record(rules)
            self.state["coarse_key"] = coarse_keys(rules.build)

    def best_line(self, view: View, patience: int) -> tuple[list[Move], float]:
        """The best moves before the next unseen card shows, and the network's log-odds there."""
        self.use_rules(view.rules)
        state, board = self.state, self.board
        write_snapshot(view.imagined(), state["start"])
        state["patience"] = patience
        board["weights"], layers = network_for(view.rules)
        planner.plan(state.base, board.base, layers, self.nodes, self.snapshots)
        best = int(state["best"])
        length = planner.plan_line(state.base, board.base, self.nodes, best, self.line)
        return decode_line(self.line[:length], view.rules), float(state["value"][best])
