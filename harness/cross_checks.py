"""Comparisons with exhaustive search, for the tests and for benchmarks/cross_check.py."""

from diplomat import Game, solve
from diplomat.core.autoplay import is_safe, safe_moves
from diplomat.core.formats.text import position_to_text
from diplomat.core.moves import WASTE, Move
from diplomat.core.play import apply, apply_all
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import EXHAUSTED, PAUSED, WON
from diplomat.solver.proofs.dead_ends import NO_JUDGE, cards_to_tell_apart, judge_for
from diplomat.solver.proofs.easier_game import LIFTED_RANKS, PackingSearch, can_pack
from diplomat.solver.proofs.every_position import Exhaustion
from diplomat.solver.proofs.locked_rows import is_locked
from diplomat.solver.search.searcher import Searcher
from harness.exhaustive import is_winnable, successors

SOLVER_NODES = 1_000_000


def faults(position, winnable, most_positions):
    """What the solver and autoplay get wrong about a position whose verdict is known."""
    found = []
    solution = solve(Game(position), nodes=SOLVER_NODES)
    truth = "winnable" if winnable else "unwinnable"
    if solution.verdict != truth:
        found.append(f"the solver says {solution.verdict}, but it is {truth}")
    if solution.verdict == "winnable" and not apply_all(position, solution.moves).is_won:
        found.append("the solver's win does not win")
    if winnable and loses_packing_game(position):
        found.append("its packing game is lost")
    if winnable and is_locked(position):
        found.append("it is called locked")
    status = WON if winnable else EXHAUSTED
    if (exhausted := exhaustion_status(position)) != status:
        found.append(f"the exact search ends with status {exhausted}, but it is {truth}")
    if can_pack(position) and (judged := exhaustion_status(position, is_judged=True)) != status:
        found.append(f"without dead ends it ends with status {judged}, but it is {truth}")
    moves = safe_moves(position)
    if winnable and moves and is_winnable(apply_all(position, moves), most_positions) is False:
        found.append(f"the safe moves {' '.join(map(str, moves))} lose the game")
    return [f"{fault}:\n{position_to_text(position)}" for fault in found]


def foundation_moves(verdicts):
    """Each foundation move of each winnable position: it, whether safe, and whether it loses."""
    for position in (position for position, winnable in verdicts.items() if winnable):
        for source in (*range(position.rules.piles), WASTE):
            pile = position.pile(source)
            if pile and position.foundations_taking(pile[-1]):
                after = apply(position, Move("foundation", source))
                yield position, is_safe(position, source), not verdicts[after]


def closest_calls(verdicts, count):
    """Winnable positions with a losing move, and the lost positions that those moves lead to."""
    calls = [
        (position, after)
        for position, winnable in verdicts.items()
        if winnable
        for after in successors(position)
        if not verdicts[after]
    ]
    for position, after in calls[:: max(1, len(calls) // count)][:count]:
        yield from ((position, True), (after, False))


def exhaustion_status(position, is_judged=False):
    """The exact search alone, which at first tells few suits apart. `solve` seldom needs it."""
    searcher, budget, status = Searcher.of_this_thread(), Budget(nodes=SOLVER_NODES), PAUSED
    searcher.start_from(position)
    searcher.board.ever_needed = 0
    judge = judge_for(position, budget) if is_judged else NO_JUDGE
    exhaustion = Exhaustion(position.rules, cards_to_tell_apart(position) if is_judged else 0)
    while status not in (WON, EXHAUSTED) and not budget.is_spent():
        status, _ = exhaustion.run(searcher, budget, judge)
    return status


def loses_packing_game(position):
    """Endings hold only high cards, so more ranks are lifted here than the solver lifts."""
    if not can_pack(position):
        return False
    searches = (PackingSearch(position, lifted) for lifted in (*LIFTED_RANKS, 9))
    return any(search.advance(Budget()) == EXHAUSTED for search in searches)
