"""How the solver divides a budget between looking for a win and proving that there is none."""

from itertools import count

from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.solver.budget import Budget
from diplomat.solver.encoding import EXACT_KEYS
from diplomat.solver.kernel.search import EXHAUSTED, WON
from diplomat.solver.searcher import Searcher
from diplomat.solver.styles import exact_style, restart_style
from diplomat.solver.verdicts import Solution, Verdict

RESTART_NODES = 6000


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
    for attempt in count():
        size = RESTART_NODES * (attempt + 1 & -(attempt + 1))
        style = exact_style(rules) if attempt % 8 == 7 else restart_style(rules, attempt)
        status, moves = searcher.run(style, size, budget)
        if status == WON:
            return "winnable", moves
        if status == EXHAUSTED and style.keys is EXACT_KEYS:
            return "unwinnable", []
        if budget.is_spent():
            break
    return "unknown", []
