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
from diplomat.solver.player.answer import Plan

SLIP, MISTAKE, BLUNDER = 0.02, 0.08, 0.20
"""The least loss in the chance of winning that earns each name."""


class Judgement(NamedTuple):
    chance: float
    """The chance of winning before the move."""
    cost: float
    better: list[Move]
    worth_played: float = 0.0
    """The chance one card after the move, as valued with `care`."""
    care: Care = "glance"


@lru_cache(maxsize=128)
def full_plan(view: View) -> Plan:
    return fair_plan(view)


@lru_cache(maxsize=128)
def worth(view: View, moves: tuple[Move, ...], care: Care) -> float | None:
    return average_chance(view, moves, care)


def best_moves(view: View) -> list[Move]:
    return full_plan(view).moves


def judge(
    view: View, move: Move, least: float = SLIP, then: Sequence[Move] = ()
) -> Judgement | None:
    """None unless the move costs at least `least`.

    `then` is how the player went on, up to the next new card: they may have seen further.
    """
    best, before = full_plan(view), view.imagined()
    better, chance = best.moves, best.chance
    after = apply(before, move)
    if not better or chance < least or after == apply(before, better[0]):
        return None
    if all_in_view(before):
        if not best.is_certain:
            return None
        onward = full_plan(View.of(after))
        return Judgement(1, 1, better) if onward.is_certain and not onward.chance else None
    if _only_changes_order(before, move, better):
        return None
    if shows_new_card(before, after):
        first = _still_possible(before, better) if move == DRAW else []
        lines = {(*first, move), (move,)}
    else:
        onward = full_plan(View.of(after))
        if chance - onward.chance < least / 2:
            return None
        lines = {(move, *onward.moves)}
        if then and shows_new_card(after, apply_all(after, then)):
            lines.add((move, *then))
    judgement = _compare(view, lines, "glance")
    if judgement.cost >= min(MISTAKE, chance):
        judgement = _compare(view, lines, "quick")
    return judgement if judgement.cost >= least else None


def _compare(view: View, lines: set[tuple[Move, ...]], care: Care) -> Judgement:
    """Each side is valued one card further on, over all that it may be: that leaves luck out."""
    best = full_plan(view)
    worths = [worth(view, line, care) for line in (tuple(best.moves), *lines)]
    known = [value for value in worths if value is not None]
    if len(known) < len(worths):
        return Judgement(best.chance, 0, best.moves)
    played = max(known[1:])
    return Judgement(best.chance, min(known[0] - played, best.chance), best.moves, played, care)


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
    cost = round(cost, 2)  # as it is shown, in whole points
    return "blunder" if cost >= BLUNDER else "mistake" if cost >= MISTAKE else "slip"
