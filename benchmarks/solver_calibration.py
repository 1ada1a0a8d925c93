"""The fair player's estimated chance of winning, against what came of following its plans."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from diplomat.study.reports.summary import Z_95
from training.following import Played


class Tenth(NamedTuple):
    views: int
    games: int
    estimated: float
    won: float
    margin: float
    """Half the 95% interval of the gap. The views of one game count as one observation."""


def tenths(games: Sequence[Played]) -> list[Tenth | None]:
    return [_tenth(games, index) for index in range(10)]


def _tenth(games: Sequence[Played], index: int) -> Tenth | None:
    met = [
        (chances, game.is_won)
        for game in games
        if (chances := [p.chance for p in game.plans if min(int(10 * p.chance), 9) == index])
    ]
    if not met:
        return None
    views = sum(len(chances) for chances, _ in met)
    estimated = sum(sum(chances) for chances, _ in met) / views
    won = sum(len(chances) * is_won for chances, is_won in met) / views
    residuals = [len(c) * (is_won - won + estimated) - sum(c) for c, is_won in met]
    return Tenth(views, len(met), estimated, won, Z_95 * math.hypot(*residuals) / views)
