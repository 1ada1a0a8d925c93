"""Games played by the fair player's plans, to fit its chances and to check them."""

import random
from typing import NamedTuple

from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.player.answer import Plan
from diplomat.solver.player.fair import best_plan
from diplomat.solver.player.ladder_simple import greedy_moves

MOST_CARELESS_DRAWS = 48


class Played(NamedTuple):
    plans: list[Plan]
    """The plan at each view that had unseen cards and no proof."""
    is_won: bool


def follow_plans(position: Position) -> Played:
    plans = []
    while (plan := best_plan(View.of(position))).moves:
        if position.stock and not plan.is_certain:
            plans.append(plan)
        position = apply_all(position, plan.moves)
    return Played(plans, position.is_won)


def begin_carelessly(position: Position, dice: random.Random) -> Position:
    """Good play seldom meets a poor chance, so the greedy player makes the first draws."""
    stock_left = max(0, len(position.stock) - dice.randint(1, MOST_CARELESS_DRAWS))
    while len(position.stock) > stock_left and (moves := greedy_moves(View.of(position))):
        position = apply_all(position, moves)
    return position
