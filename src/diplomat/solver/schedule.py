"""How the solver divides a budget between looking for a win and proving that there is none."""

from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, WON
from diplomat.solver.proofs.easier_game import Prover
from diplomat.solver.proofs.every_position import Exhaustion
from diplomat.solver.proofs.locked_rows import is_locked
from diplomat.solver.search.judged import JudgedSearch
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import attempt_style
from diplomat.solver.verdicts import Solution, Verdict

PROOF_SHARE = 3
SHORT_STOCK = 40
"""With a longer one a proof seldom works, so it begins later and gets less."""
LONG_STOCK_WAIT, LONG_STOCK_PROOF_SHARE = 3, 0.15
LONG_WASTE, LONG_WASTE_PROOF_SHARE = 10, 1
"""Such a waste gives a proof its chance even under a long stock."""
RESISTANCE = 200_000
"""Nodes before the dearer methods join in. Most positions are decided sooner without them."""


def decide(position: Position, budget: Budget) -> Solution:
    return Search(position).run(budget)


def check_win(position: Position, moves: list[Move]) -> None:
    if not apply_all(position, moves).is_won:
        raise AssertionError("the kernel's win does not win in the engine")


class Search:
    """A second run goes on with the attempts that the first did not reach. It can be pickled."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._attempts = self._spent_before = 0
        self._prover, self._exhaustion = Prover(position), Exhaustion(position.rules)
        self._judged = JudgedSearch(position)

    def run(self, budget: Budget) -> Solution:
        searcher = Searcher.of_this_thread()
        searcher.start_from(self.position)
        verdict, moves = self._attempt(searcher, budget)
        while verdict == "unknown" and not budget.is_spent():
            verdict, moves = self._attempt(searcher, budget)
        self._spent_before += budget.spent
        if verdict == "winnable":
            check_win(self.position, moves)
        return Solution(verdict, moves, budget.spent)

    def _attempt(self, searcher: Searcher, budget: Budget) -> tuple[Verdict, list[Move]]:
        position, attempt = self.position, self._attempts
        self._attempts += 1
        # 1. Look for a win.
        style, size = attempt_style(position.rules, attempt)
        status, moves = searcher.run(style, size, budget)
        # 2. Running out of positions may prove nothing, but it says that there are few.
        if status == EXHAUSTED and not style.misses_nothing:
            status, moves = self._exhaustion.run(searcher, budget)
        if status == WON:
            return "winnable", moves
        if status == EXHAUSTED:
            return "unwinnable", []
        # 3. Try to lose an easier game.
        if attempt == 0 and budget.spent and is_locked(position):
            return "unwinnable", []
        share = _proof_share(position, attempt, self._has_resisted(budget))
        if self._prover.proves_loss(int(share * size), budget):
            return "unwinnable", []
        # 4. Where that game proves nothing of this position, it still tells of those ahead.
        is_late = len(position.stock) <= SHORT_STOCK
        if is_late and self._has_resisted(budget) and self._prover.has_failed:
            return self._judged.run(searcher, budget)
        return "unknown", []

    def _has_resisted(self, budget: Budget) -> bool:
        return self._spent_before + budget.spent >= RESISTANCE


def _proof_share(position: Position, attempt: int, has_resisted: bool) -> float:
    """Nodes for a proof of loss, while one is possible, for each node spent on a win."""
    if len(position.stock) <= SHORT_STOCK:
        return PROOF_SHARE
    if has_resisted and len(position.waste) >= LONG_WASTE:
        return LONG_WASTE_PROOF_SHARE
    return LONG_STOCK_PROOF_SHARE if attempt >= LONG_STOCK_WAIT else 0
