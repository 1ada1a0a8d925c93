"""What a position is worth to a sound human player who sees only what is face up.

The coach itself recovers from nearly anything, so its own chance hardly moves when a player errs.
Here the coach plays out the present turn, and the network's opinion of what follows is calibrated
to what the method wins from there.
"""

import json
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from diplomat.core.cards import Card
from diplomat.core.moves import DRAW, Move
from diplomat.core.play import apply, apply_all
from diplomat.core.rules import Rules
from diplomat.core.view import View
from diplomat.solver.player.calibration import chance_of_winning, terms

CALIBRATIONS = Path(__file__).with_name("sound_play.json")
FAR, NEAR = 400, 20
"""The planner's patience for a careful look, and for a passing one."""
LONGEST_PLAN = 16
"""Given patience, the planner finds combinations of eighty moves. Those are not counted on."""


class Worth(NamedTuple):
    chance: float
    log_odds: float
    """The network's own, which goes on falling where the chance is already next to nothing."""


class Outlook(NamedTuple):
    moves: list[Move]
    """The coach's plan, as far as the next card."""
    worth: Worth


@lru_cache(maxsize=512)
def outlook(view: View) -> Outlook:
    """The best plan that a person might find, in a view with some cards unseen."""
    plans = (plan(view, patience) for patience in (FAR, (FAR + NEAR) // 4, NEAR))
    moves = next((moves for moves in plans if len(moves) <= LONGEST_PLAN), None) or plan(view, 1)
    return Outlook(moves, worth(view, moves))


@lru_cache(maxsize=512)
def plan(view: View, patience: int) -> list[Move]:
    """The planner's best moves, of which the last turns a card."""
    from diplomat.solver.player.plan_search import Planning

    moves = Planning.of_this_thread().best_end(view, patience).moves
    turns_card = len(apply_all(view.imagined(), moves).stock) < len(view.unseen)
    return moves if turns_card else [*moves, DRAW]


def worth(view: View, moves: Sequence[Move], patience: int = NEAR) -> Worth:
    """Of moves that end by turning a card, averaged over all that it may be: luck is left out."""
    before = apply_all(view.imagined(), moves[:-1])
    if moves[-1] == DRAW:  # one space is as good as another, and many lines end alike
        before = before._replace(tableau=tuple(sorted(before.tableau)))
    return _worth_of_turning(View.of(before), moves[-1], patience)


@lru_cache(maxsize=512)
def _worth_of_turning(view: View, move: Move, patience: int) -> Worth:
    from diplomat.solver.player import look_ahead
    from diplomat.solver.player.plan_search import Planning

    planning = Planning.of_this_thread()
    cards, copies = zip(*look_ahead.kinds_of_card(view), strict=True)
    if move == DRAW and view.rules.refill == "none":
        values = planning.values_after_drawing(view, cards, patience)
    else:
        values = [planning.best_end(_turning(view, move, c), patience).log_odds for c in cards]
    chances = [sound_chance(value, len(view.unseen) - 1, view.rules) for value in values]
    return Worth(fmean(chances, copies), fmean(values, copies))


def _turning(view: View, move: Move, card: Card) -> View:
    rest = list(view.unseen)
    rest.remove(card)
    return View.of(apply(view.imagined()._replace(stock=(card, *rest)), move))


def sound_chance(log_odds: float, unseen: int, rules: Rules) -> float:
    """Where the method has not been calibrated, this is the coach's own chance."""
    if (fitted := _calibrations().get(rules.key)) is None:
        return chance_of_winning(log_odds, unseen, rules)
    total = sum(c * t for c, t in zip(fitted, terms(log_odds, unseen, rules), strict=True))
    return 1 / (1 + math.exp(-max(total, -30)))


@cache
def _calibrations() -> dict[str, list[float]]:
    calibrations: dict[str, list[float]] = json.loads(CALIBRATIONS.read_bytes())
    return calibrations
