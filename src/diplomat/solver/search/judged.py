"""Attempts at a win that leave out the positions whose packing game is lost."""

from diplomat.core.moves import Move
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, WON
from diplomat.solver.proofs.dead_ends import Judge, cards_to_tell_apart, judge_for
from diplomat.solver.proofs.every_position import Exhaustion
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import judged_style
from diplomat.solver.verdicts import Verdict

ENDING_STOCK, ATTEMPTS_IN_AN_ENDING = 12, 6
"""With a longer stock the other attempts win more, so a turn is one attempt."""


class JudgedSearch:
    """All its attempts share what the judge has learnt."""

    def __init__(self, position: Position) -> None:
        self._position, self._attempts = position, 0
        self._judge: Judge | None = None
        self._exhaustion = Exhaustion(position.rules, cards_to_tell_apart(position))

    def __getstate__(self) -> dict[str, object]:
        """The judge's table is too large to pass around."""
        return {**vars(self), "_judge": None}

    def run(self, searcher: Searcher, budget: Budget) -> tuple[Verdict, list[Move]]:
        is_ending = len(self._position.stock) <= ENDING_STOCK
        for _ in range(ATTEMPTS_IN_AN_ENDING if is_ending else 1):
            if budget.is_spent():
                break
            self._judge = self._judge or judge_for(self._position, budget)
            style, size = judged_style(self._position.rules, self._attempts)
            self._attempts += 1
            status, moves = searcher.run(style, size, budget, self._judge)
            if status == EXHAUSTED and not style.misses_nothing:
                status, moves = self._exhaustion.run(searcher, budget, self._judge)
            if status == WON:
                return "winnable", moves
            if status == EXHAUSTED:
                return "unwinnable", []
        return "unknown", []
