"""The one price of a move. It follows from the view and the move, and from nothing else."""

from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple, TypeAlias

from diplomat.coach.chances import (
    all_in_view,
    as_estimate,
    can_show_chance,
    fair_plan,
    shows_new_card,
)
from diplomat.coach.explain.trace import Trace
from diplomat.coach.review.outlook import Worth, outlook, worth
from diplomat.coach.review.proofs import keeps_verdict
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan

SLIP, MISTAKE, BLUNDER = 0.02, 0.08, 0.20
"""The least loss in the chance of winning that earns each name."""
Grade: TypeAlias = Literal["slip", "mistake", "blunder"]


class Price(NamedTuple):
    """Figures are in whole points, so that they add up as they are shown."""

    before: float | None
    after: float | None
    """Chances of winning: None under rules with no calibration, or in an undecided ending."""
    cost: float
    """0 if it would be less than a slip, and for the hint's own move."""
    line: list[Move]
    """The move, and the coach's best way on from it."""
    better: list[Move]
    """The coach's plan in its place."""


@lru_cache(maxsize=128)
def full_plan(view: View) -> Plan:
    return fair_plan(view)


def price(view: View, move: Move) -> Price:
    position = view.imagined()
    after = apply(position, move)
    if all_in_view(position):
        return _proved_price(view, move)
    cost, best = cost_of(view, move), outlook(view)
    if best.moves[0] == move:
        line = best.moves
    else:
        line = [move] if shows_new_card(position, after) else [move, *outlook(View.of(after)).moves]
    if not can_show_chance(position):
        return Price(None, None, cost, line, best.moves)
    before = in_points(best.worth)
    return Price(before, round(before - cost, 2), cost, line, best.moves)


def _proved_price(view: View, move: Move) -> Price:
    """With all in view there is no luck, and the only costly move is the one that loses."""
    best = full_plan(view)
    before = best.chance if best.is_certain else None
    if best.moves[:1] == [move]:
        return Price(before, before, 0, best.moves, best.moves)
    if before == 0:
        return Price(0, 0, 0, [move], [])
    onward = full_plan(View.of(apply(view.imagined(), move)))
    after = onward.chance if onward.is_certain else None
    return Price(
        before, after, float(before == 1 and after == 0), [move, *onward.moves], best.moves
    )


def cost_of(view: View, move: Move) -> float:
    """The cost alone, which takes less finding. Some cards are unseen."""
    position = view.imagined()
    after = apply(position, move)
    if keeps_verdict(position, move, after):
        return 0
    best = outlook(view)
    if _only_changes_order(position, move, best.moves):
        return 0
    cost = round(in_points(best.worth) - in_points(worth_after(view, move)), 2)
    if cost < SLIP or _only_changes_order(position, move, full_plan(view).moves):
        return 0
    return cost


def worth_after(view: View, move: Move) -> Worth:
    position = view.imagined()
    after = apply(position, move)
    if not shows_new_card(position, after):
        return outlook(View.of(after)).worth
    first = _still_possible(position, outlook(view).moves) if move == DRAW else []
    return max(worth(view, [move]), worth(view, [*first, move]))


def in_points(found: Worth) -> float:
    return round(as_estimate(found.chance), 2)


def _still_possible(position: Position, plan: list[Move]) -> list[Move]:
    """The first moves of the plan, as far as they could just as well be made after a draw."""
    refills = position.rules.refill != "none"
    hops = Trace(position, plan).hops
    untouched = takewhile(lambda hop: not (hop.from_waste or (refills and hop.empties_row)), hops)
    return [hop.move for hop in untouched]


def _only_changes_order(before: Position, move: Move, plan: list[Move]) -> bool:
    """Whether the plan has this move too, and comes to the same if it is made first."""
    end = apply_all(before, plan)
    for index in (index for index, planned in enumerate(plan) if planned == move):
        with suppress(IllegalMove):
            if apply_all(before, [move, *plan[:index], *plan[index + 1 :]]) == end:
                return True
    return False


def grade(cost: float) -> Grade:
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
