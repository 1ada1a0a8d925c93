"""How the solver divides a budget between looking for a win and proving that there is none."""

from itertools import count

from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.encoding import EXACT_KEYS
from diplomat.solver.kernel.constants import EXHAUSTED, WON
from diplomat.solver.prover import Prover
from diplomat.solver.searcher import Searcher
from diplomat.solver.styles import attempt_style, exact_style
from diplomat.solver.verdicts import Solution, Verdict

FIRST_EXACT_NODES = 20_000
PROOF_SHARE = 3
"""Nodes spent on a proof of loss, while one is possible, for each node spent on a win."""


def decide(position: Position, budget: Budget) -> Solution:
    verdict, moves = _search(position, budget)
    if verdict == "winnable":
        check_win(position, moves)
    return Solution(verdict, moves, budget.spent)


def check_win(position: Position, moves: list[Move]) -> None:
    if not apply_all(position, moves).is_won:
        raise AssertionError("the kernel's win does not win in the engine")


def _search(position: Position, budget: Budget) -> tuple[Verdict, list[Move]]:
    searcher, rules = Searcher.of_this_thread(), position.rules
    searcher.start_from(position)
    prover = Prover(position)
    exact_size = 0
    for attempt in count():
        # 1. Look for a win.
        style, size = attempt_style(rules, attempt)
        status, moves = searcher.run(style, size, budget)
        # 2. Coarse keys ran out of positions, which proves nothing but says that there are few.
        if status == EXHAUSTED and style.keys is not EXACT_KEYS:
            style, exact_size = exact_style(rules), max(4 * exact_size, FIRST_EXACT_NODES)
            status, moves = searcher.run(style, exact_size, budget)
        if status == WON:
            return "winnable", moves
        if status == EXHAUSTED:
            return "unwinnable", []
        # 3. Try to lose an easier game. That seldom works while the stock is long.
        if attempt > len(position.stock) // 16 and prover.proves_loss(PROOF_SHARE * size, budget):
            return "unwinnable", []
        if budget.is_spent():
            break
    return "unknown", []
