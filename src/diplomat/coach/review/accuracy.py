"""One figure for how well a game was played, and the win rate that goes with several.

No one measure orders players rightly, so three are weighed together. training/fit_accuracy.py fits
the weights to the win rates of simulated players.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypedDict

from diplomat.coach.review.outlook import NEAR, plan, worth
from diplomat.core.habits import Habit, habit_broken, score
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.view import View

FIT = Path(__file__).with_name("accuracy.json")
WIDEST_GAP, WIDEST_HABIT_GAP = 0.5, 3
"""One turn counts for no more than this, in the network's log-odds and in the habits' points."""
LEAST_GAP = 0.03
"""About half a point. A turn that falls behind by less breaks no habit."""
RUINOUS_SHARE = 0.15
"""Moves that cost this share of the chance bear out any figure, however low."""
BENEFIT_OF_DOUBT = 25
LEAST_GAMES = 3
KINDS_DIFFER_BY = 10
"""How far apart the accuracies of players who win equally often may be, for their style alone."""
NINE_IN_TEN = 1.645


class Turn(NamedTuple):
    """How far the player's moves from one new card to the next fell behind a short look's."""

    value: float
    habits: float
    """Never below 0, or the method would be favoured over others who win as often."""
    broken: Habit | None
    """The habit by which they fell furthest behind, if they did."""


class Fit(TypedDict):
    whole: list[float]
    """The weights of `measures`."""
    begun: list[float]
    """The same without the result, for a game that stopped with cards still to turn."""
    spread: float
    """The standard deviation of one player's games."""
    rungs: list[tuple[float, float]]
    """Players' mean accuracies and their log-odds of winning, in rising order."""


class Level(TypedDict):
    games: int
    wins: float
    least: float
    most: float


def measure_turn(start: Position, end: Position, turning: Move) -> Turn:
    """`end` is where the player stood when they turned the next card."""
    view = View.of(start)
    short = plan(view, NEAR)
    value = worth(view, short).log_odds - worth(View.of(end), [turning]).log_odds
    better = apply_all(start, short[:-1])
    return Turn(
        min(max(value, -WIDEST_GAP), WIDEST_GAP),
        min(max(score(better) - score(end), 0), WIDEST_HABIT_GAP),
        habit_broken(better, end) if value >= LEAST_GAP else None,
    )


def measures(turns: Sequence[Turn], last: Position) -> list[float]:
    cards_up = max(sum(last.foundations), 1) / (52 * last.rules.packs)
    return [1, fmean(t.value for t in turns), fmean(t.habits for t in turns), math.log(cards_up)]


def accuracy(turns: Sequence[Turn], last: Position, share_lost: float) -> float:
    """From 0 to 100. `share_lost` is what the listed moves cost, as a share of the first chance.

    Those moves, or the turns, must bear a low figure out: bad cards alone never lower it.
    """
    found = measures(turns, last)
    begun, whole = (sum(map(mul, weights, found)) for weights in (_fit()["begun"], _fit()["whole"]))
    fitted = begun if len(set(last.stock)) > 1 and not last.redeals_used else whole
    share_played = min(len(turns) / max(last.rules.stock_size - 1, 1), 1)
    unblamed = min(100 * (1 - share_lost / share_played / RUINOUS_SHARE), begun + BENEFIT_OF_DOUBT)
    return min(max(fitted, unblamed, 0), 100)


def level(accuracies: Sequence[int]) -> Level | None:
    """What a simulated player with these accuracies at Diplomat wins, and a range for that."""
    if len(accuracies) < LEAST_GAMES:
        return None
    mean = fmean(accuracies)
    doubt = math.hypot(NINE_IN_TEN * _fit()["spread"] / len(accuracies) ** 0.5, KINDS_DIFFER_BY)
    wins, least, most = (_win_rate(mean + offset) for offset in (0, -doubt, doubt))
    return {"games": len(accuracies), "wins": wins, "least": least, "most": most}


def _win_rate(mean: float) -> float:
    rungs = _fit()["rungs"]
    mean = min(max(mean, rungs[0][0]), rungs[-1][0])
    (low, below), (high, above) = next(pair for pair in pairwise(rungs) if mean <= pair[1][0])
    return round(1 / (1 + math.exp(-below - (above - below) * (mean - low) / (high - low))), 2)


@cache
def _fit() -> Fit:
    fit: Fit = json.loads(FIT.read_bytes())
    return fit
