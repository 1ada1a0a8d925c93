"""Proofs that a position is lost, by trying every position of the real game."""

from dataclasses import replace

from diplomat.core.moves import Move
from diplomat.core.rules import Rules
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, FULL, PAUSED
from diplomat.solver.proofs.dead_ends import NO_JUDGE, Judge
from diplomat.solver.runtime.encoding import EXACT_KEYS, coarse_keys
from diplomat.solver.search.searcher import Searcher, most_nodes
from diplomat.solver.search.styles import exact_style

FIRST_NODES = 20_000
GROWTH = 3


class Exhaustion:
    """The suit of a card matters only once a foundation needs it, so others are not told apart.

    A search that meets a need which it did not allow for proves nothing, and is run again.
    """

    def __init__(self, rules: Rules, told_apart: int = 0) -> None:
        self._rules = rules
        self._size, self._needed, self._is_too_big = FIRST_NODES, told_apart, False

    def run(
        self, searcher: Searcher, budget: Budget, judge: Judge = NO_JUDGE
    ) -> tuple[int, list[Move]]:
        """Try with more nodes than the last time. EXHAUSTED is a proof.

        A judge needs its `cards_to_tell_apart` to be told apart.
        """
        if self._is_too_big:
            return FULL, []
        status, moves = PAUSED, list[Move]()
        while not budget.is_spent():
            self._needed |= searcher.board.ever_needed
            style = replace(
                exact_style(self._rules), keys=coarse_keys(self._rules.build, self._needed)
            )
            status, moves = searcher.run(style, self._size, budget, judge)
            unforeseen = searcher.board.ever_needed & ~self._needed
            if status != EXHAUSTED or not unforeseen or style.keys is EXACT_KEYS:
                break
            status = PAUSED
        self._is_too_big = self._size >= most_nodes(budget)
        self._size *= GROWTH
        return status, moves
