"""The fair player's estimated chance of winning, against what came of following its plans."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from diplomat.census.simple import greedy_moves
from diplomat.census.summary import Z_95
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View
from diplomat.solver.fair import best_plan

MOST_CARELESS_DRAWS = 48


class Played(NamedTuple):
    chances: list[float]
    """The estimate at each view that had unseen cards and no proof."""
    is_won: bool


class Tenth(NamedTuple):
    views: int
    games: int
    estimated: float
    won: float
    margin: float
    """Half the 95% interval of the gap. The views of one game count as one observation."""


def follow_plans(position: Position) -> Played:
    chances = []
    while (plan := best_plan(View.of(position))).moves:
        if position.stock and not plan.is_certain:
            chances.append(plan.chance)
        position = apply_all(position, plan.moves)
    return Played(chances, position.is_won)


def begin_carelessly(position: Position, dice: random.Random) -> Position:
    """Good play seldom meets a poor chance, so the greedy player makes the first draws."""
    stock_left = max(0, len(position.stock) - dice.randint(1, MOST_CARELESS_DRAWS))
    while len(position.stock) > stock_left and (moves := greedy_moves(View.of(position))):
        position = apply_all(position, moves)
    return position


def tenths(games: Sequence[Played]) -> list[Tenth | None]:
    return [_tenth(games, index) for index in range(10)]


def _tenth(games: Sequence[Played], index: int) -> Tenth | None:
    met = [
        (chances, game.is_won)
        for game in games
        if (chances := [chance for chance in game.chances if min(int(10 * chance), 9) == index])
    ]
    if not met:
        return None
    views = sum(len(chances) for chances, _ in met)
    estimated = sum(sum(chances) for chances, _ in met) / views
    won = sum(len(chances) * is_won for chances, is_won in met) / views
    residuals = [len(c) * (is_won - won + estimated) - sum(c) for c, is_won in met]
    return Tenth(views, len(met), estimated, won, Z_95 * math.hypot(*residuals) / views)
