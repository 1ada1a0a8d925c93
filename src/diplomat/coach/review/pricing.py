"""The one price of a move. It follows from the view and the move, and from nothing else."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from diplomat.coach.chances import (
    all_in_view,
    as_estimate,
    can_show_chance,
    shows_new_card,
)
from diplomat.coach.hints import hinted_plan
from diplomat.coach.review.outlook import FAR, Worth, outlook, plan, worth
from diplomat.coach.review.proofs import keeps_verdict
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan

SLIP, MISTAKE, BLUNDER = 0.02, 0.08, 0.20
"""The least loss in the chance of winning that earns each name."""
LONGEST_HINT = 80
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
    """What a hint would give."""
    return hinted_plan(view)


def price(view: View, move: Move, planned: Sequence[Move] = ()) -> Price:
    """`planned` is the rest of a hint that is being followed: see `plan_in_hand`."""
    position = view.imagined()
    after = apply(position, move)
    if all_in_view(position):
        return _proved_price(view, move)
    cost, best = cost_of(view, move, planned), outlook(view)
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
        return Price(before, before, 0.0, best.moves, best.moves)
    if before == 0:
        return Price(0.0, 0.0, 0.0, [move], [])
    onward = full_plan(View.of(apply(view.imagined(), move)))
    after = onward.chance if onward.is_certain else None
    return Price(
        before, after, float(before == 1 and after == 0), [move, *onward.moves], best.moves
    )


def cost_of(view: View, move: Move, planned: Sequence[Move] = ()) -> float:
    """The cost alone, which takes less finding. Some cards are unseen."""
    position = view.imagined()
    if move in planned[:1] or keeps_verdict(position, move, apply(position, move)):
        return 0.0
    if _only_changes_order(position, move, outlook(view).moves):
        return 0.0
    cost = shortfall(view, move)
    return 0.0 if cost and _only_changes_order(position, move, full_plan(view).moves) else cost


def shortfall(view: View, move: Move) -> float:
    """How far the move falls behind the coach's plan, or 0 if by less than a slip."""
    position, before = view.imagined(), in_points(outlook(view).worth)
    after = apply(position, move)

    def behind(found: Worth) -> float:
        gap = round(before - in_points(found), 2)
        return gap if gap >= SLIP else 0

    if not shows_new_card(position, after):
        onward = View.of(after)  # a move may also be the start of a very long plan
        return behind(max(outlook(onward).worth, worth(onward, plan(onward, FAR))))
    # A plan that is only put off is not lost, and it takes a careful look to find it again.
    return (gap := behind(worth(view, [move]))) and min(gap, behind(worth(view, [move], FAR)))


def in_points(found: Worth) -> float:
    return round(as_estimate(found.chance), 2)


def _only_changes_order(before: Position, move: Move, moves: list[Move]) -> bool:
    """Whether the plan has this move too, and comes to the same if it is made first."""
    end = apply_all(before, moves)
    for index in (index for index, planned in enumerate(moves) if planned == move):
        with suppress(IllegalMove):
            if apply_all(before, [move, *moves[:index], *moves[index + 1 :]]) == end:
                return True
    return False


def plan_in_hand(positions: Sequence[Position], moves: Sequence[Move]) -> list[Move]:
    """What is left, after these moves, of a hint that they have followed since the last new card.

    A fresh look from the middle of a plan may prefer another, but a hint is never charged for.
    """
    first, rest = len(moves), list[Move]()
    while first and len(positions[first - 1].stock) == len(positions[first].stock):
        first -= 1
    for made in range(max(first, len(moves) - LONGEST_HINT), len(moves)):
        rest = rest or full_plan(View.of(positions[made])).moves
        rest = rest[1:] if rest[:1] == [moves[made]] else []
    return rest


def grade(cost: float) -> Grade:
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
