"""The planner kernel, with the memory that it needs."""

import threading
from collections.abc import Sequence
from ctypes import c_float, c_int32, c_uint8
from typing import NamedTuple

from diplomat.core.cards import Card
from diplomat.core.moves import Move
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.kernel.constants import MOST_PLAN_NODES
from diplomat.solver.kernel.layouts import BOARD, NODE, PLAN_ROOM, PLANNER, SNAPSHOT, Array
from diplomat.solver.learned import player_for
from diplomat.solver.runtime.encoding import (
    EXACT_KEYS,
    coarse_keys,
    decode_line,
    rules_struct,
    snapshot_of,
)
from diplomat.solver.runtime.kernels import allocate, run_kernel

MOVE_COST = 0.01
EASE_FROM, EASE_COST = 2.0, 0.05
ORDER_SHARE = 1.5
CHOICE_SHARE = 0.4
_per_thread = threading.local()


class End(NamedTuple):
    moves: list[Move]
    log_odds: float
    """By the network."""
    price: float
    """Of the moves, in log-odds."""
    merit: float
    """What the search ranks ends by: the log-odds, less the price, and some of the linear score."""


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

    def best_end(self, view: View, patience: int) -> End:
        """The best place to stop before the next unseen card shows."""
        layers = self._set_out(view, patience)
        run_kernel("planner.plan", self.state, self.board, layers, self.nodes, self.snapshots)
        return self._end(self.state.best)

    def rival_ends(self, most: int, widest_gap: float) -> list[End]:
        """The best of the last search that differ in their top cards, waste or foundations."""
        nodes, merit = (c_int32 * most)(), self.state.merit
        listed = nodes[: run_kernel("look_ahead.rival_ends", self.state, nodes)]
        return [self._end(node) for node in listed if merit[nodes[0]] - merit[node] <= widest_gap]

    def values_after_drawing(self, view: View, cards: Sequence[Card], patience: int) -> list[float]:
        """The log-odds at the best end, if each of these unseen cards were drawn now."""
        layers, values = self._set_out(view, patience), (c_float * len(cards))()
        search = (self.state, self.board, layers, self.nodes, self.snapshots)
        run_kernel(
            "look_ahead.values_after_drawing", *search, (c_uint8 * len(cards))(*cards), values
        )
        return list(values)

    def _set_out(self, view: View, patience: int) -> Array:
        self.use_rules(view.rules)
        self.state.start, self.state.patience = snapshot_of(view.imagined()), patience
        self.board.weights, layers = player_for(view.rules)
        return layers

    def _end(self, node: int) -> End:
        assert self._rules
        length = run_kernel(
            "planner.plan_line", self.state, self.board, self.nodes, node, self.line
        )
        moves = decode_line(self.line[:length], self._rules)
        state = self.state
        return End(
            moves, state.value[node], self.nodes[node].length * state.price, state.merit[node]
        )
