"""The fair player's opinion of a position. Numba is loaded at the first question, not before."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan

if TYPE_CHECKING:
    from diplomat.solver.player.fair import Effort

Care = Literal["glance", "quick", "full"]
LEAST_DOUBT = 0.01
_FEW_CARDS = 3


def fair_plan(view: View, care: Care = "full") -> Plan:
    effort = _effort(care)
    from diplomat.solver.player import fair

    return fair.best_plan(view, effort)


def _effort(care: Care) -> "Effort":
    from diplomat.solver.player import fair

    return {"glance": fair.GLANCE, "quick": fair.QUICK, "full": fair.FULL}[care]


def can_show_chance(position: Position) -> bool:
    from diplomat.solver.player import fair

    return fair.is_calibrated(View.of(position))


def as_estimate(chance: float) -> float:
    """0% and 100% are kept for proofs."""
    return min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT)


def all_in_view(position: Position) -> bool:
    """Whether a player can know the order of the stock, so that no luck is left."""
    view = View.of(position)
    return bool(view.remembered) or len(set(view.unseen)) <= 1


def shows_new_card(before: Position, after: Position) -> bool:
    return len(after.stock) < len(before.stock)


def average_chance(view: View, moves: Sequence[Move], care: Care = "glance") -> float | None:
    """The chance after moves that end by turning a card, averaged over what it may be.

    None if one of the cases leaves all in view and cannot be decided.
    """
    imagined, total = view.imagined(), 0.0
    if len(view.unseen) <= _FEW_CARDS:
        care = "quick"
    if moves[-1] == DRAW and (mean := _after_drawing(view, moves[:-1], care)) is not None:
        return mean
    for card, copies in Counter(view.unseen).items():
        rest = list(view.unseen)
        rest.remove(card)
        after = apply_all(imagined._replace(stock=(card, *rest)), moves)
        plan = fair_plan(View.of(after), care)
        if not plan.is_certain and all_in_view(after):
            return None
        total += copies * plan.chance
    return total / len(view.unseen)


def _after_drawing(view: View, moves: Sequence[Move], care: Care) -> float | None:
    """The usual case, which one call of a kernel answers."""
    effort = _effort(care)
    from diplomat.solver.player import fair

    return fair.mean_chance_after_drawing(View.of(apply_all(view.imagined(), moves)), effort)
