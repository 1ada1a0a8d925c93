"""How the solver divides a budget between looking for a win and proving that there is none."""

from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, WON
from diplomat.solver.proofs.easier_game import Prover
from diplomat.solver.proofs.every_position import Exhaustion
from diplomat.solver.proofs.locked_rows import is_locked
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import attempt_style
from diplomat.solver.verdicts import Solution, Verdict

PROOF_SHARE = 3
SHORT_STOCK = 40
"""With a longer one a proof seldom works, so it begins later and gets less."""
LONG_STOCK_WAIT, LONG_STOCK_PROOF_SHARE = 3, 0.15


def decide(position: Position, budget: Budget) -> Solution:
    return Search(position).run(budget)


def check_win(position: Position, moves: list[Move]) -> None:
    if not apply_all(position, moves).is_won:
        raise AssertionError("the kernel's win does not win in the engine")


class Search:
    """A second run goes on with the attempts that the first did not reach. It can be pickled."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._attempts = 0
        self._prover, self._exhaustion = Prover(position), Exhaustion(position.rules)

    def run(self, budget: Budget) -> Solution:
        searcher = Searcher.of_this_thread()
        searcher.start_from(self.position)
        verdict, moves = self._attempt(searcher, budget)
        while verdict == "unknown" and not budget.is_spent():
            verdict, moves = self._attempt(searcher, budget)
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
        if self._prover.proves_loss(int(_proof_share(position, attempt) * size), budget):
            return "unwinnable", []
        return "unknown", []


def _proof_share(position: Position, attempt: int) -> float:
    """Nodes for a proof of loss, while one is possible, for each node spent on a win."""
    if len(position.stock) <= SHORT_STOCK:
        return PROOF_SHARE
    return LONG_STOCK_PROOF_SHARE if attempt >= LONG_STOCK_WAIT else 0
