"""What a move cost, judged only on what the player could see."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from diplomat.coach.chances import Care, all_in_view, average_chance, fair_plan, shows_new_card
from diplomat.coach.explain.trace import Trace
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all
from diplomat.core.position import Position
from diplomat.core.view import View

SLIP, MISTAKE, BLUNDER = 0.02, 0.08, 0.20
"""The least loss in the chance of winning that earns each name."""


class Judgement(NamedTuple):
    chance: float
    """The chance of winning before the move."""
    cost: float
    better: list[Move]


@lru_cache(maxsize=64)
def _best(view: View) -> tuple[list[Move], float, bool]:
    plan = fair_plan(view)
    return plan.moves, plan.chance, plan.is_certain


@lru_cache(maxsize=64)
def _worth(view: View, moves: tuple[Move, ...], care: Care) -> float | None:
    return average_chance(view, moves, care)


def best_moves(view: View) -> list[Move]:
    return _best(view)[0]


def judge(
    view: View, move: Move, least: float = SLIP, then: Sequence[Move] = ()
) -> Judgement | None:
    """None unless the move costs at least `least`.

    `then` is how the player went on, up to the next new card: they may have seen further.
    """
    better, chance, is_certain = _best(view)
    before = view.imagined()
    after = apply(before, move)
    if not better or chance < least or after == apply(before, better[0]):
        return None
    if all_in_view(before):
        if not is_certain:
            return None
        _, chance_after, proved = _best(View.of(after))
        return Judgement(1, 1, better) if proved and not chance_after else None
    if _only_changes_order(before, move, better):
        return None
    if shows_new_card(before, after):
        first = _still_possible(before, better) if move == DRAW else []
        lines = {(*first, move), (move,)}
    else:
        follow_up, chance_after, _ = _best(View.of(after))
        if chance - chance_after < least / 2:
            return None
        lines = {(move, *follow_up)}
        if then and shows_new_card(after, apply_all(after, then)):
            lines.add((move, *then))
    cost = _shortfall(view, better, lines, "glance")
    if cost >= MISTAKE:
        cost = _shortfall(view, better, lines, "quick")
    return Judgement(chance, min(cost, chance), better) if cost >= least else None


def _shortfall(view: View, best: list[Move], lines: set[tuple[Move, ...]], care: Care) -> float:
    """Each side is valued one card further on, over all that it may be: that leaves luck out."""
    worths = [_worth(view, line, care) for line in (tuple(best), *lines)]
    known = [worth for worth in worths if worth is not None]
    return known[0] - max(known[1:]) if len(known) == len(worths) else 0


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


def grade(cost: float) -> str:
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
