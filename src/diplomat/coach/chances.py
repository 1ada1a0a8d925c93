"""What a player can see of a position, and the fair player's opinion of it."""

from typing import Literal

from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan

LEAST_DOUBT = 0.01


def fair_plan(view: View, care: Literal["glance", "full"] = "full") -> Plan:
    from diplomat.solver.player import fair

    return fair.best_plan(view, fair.GLANCE if care == "glance" else fair.FULL)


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
