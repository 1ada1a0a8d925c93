"""A call of every kernel, which makes Numba compile or load it."""

from diplomat.core.deals import deal
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.budget import Budget
from diplomat.solver.player.plan_search import Planning
from diplomat.solver.proofs.easier_game import Prover
from diplomat.solver.search.searcher import Searcher
from diplomat.solver.search.styles import exact_style


def call_every_kernel() -> None:
    start = deal(find_rules(), 1)
    won = start._replace(tableau=((),) * 8, foundations=(13,) * 8, stock=())
    searcher = Searcher.of_this_thread()
    searcher.start_from(won)
    searcher.run(exact_style(won.rules), 10, Budget())
    Prover(won).proves_loss(10, Budget())
    planning, view = Planning.of_this_thread(), View.of(start)
    planning.best_end(view, 10)
    planning.rival_ends(2, 1)
    planning.values_after_drawing(view, view.unseen[:1], 10)
