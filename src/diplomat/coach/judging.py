"""What a move cost, judged only on what the player could see."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from diplomat.coach.chances import all_in_view, average_chance, fair_plan, shows_new_card
from diplomat.core.errors import IllegalMove
from diplomat.core.moves import Move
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
def _worth(view: View, moves: tuple[Move, ...]) -> float | None:
    return average_chance(view, moves)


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
    lines = [(move,)]
    if not shows_new_card(before, after):
        follow_up, chance_after, _ = _best(View.of(after))
        if chance - chance_after < least / 2:
            return None
        lines = [(move, *follow_up)]
        if then and shows_new_card(after, apply_all(after, then)):
            lines.append((move, *then))
        if _only_changes_order(before, move, better):
            return None
    # Both sides are valued one card further on, over all that it may be: that leaves luck out.
    worths = [_worth(view, line) for line in (tuple(better), *lines)]
    known = [worth for worth in worths if worth is not None]
    if len(known) < len(worths):
        return None
    cost = min(known[0] - max(known[1:]), chance)
    return Judgement(chance, cost, better) if cost >= least else None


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
