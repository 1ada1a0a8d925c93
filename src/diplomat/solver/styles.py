"""The styles of search that the solver tries in turn. All follow from a game's tuned score."""

import math
import random
from dataclasses import replace
from functools import lru_cache

from diplomat.core.rules import Rules
from diplomat.solver.encoding import EXACT_KEYS, coarse_keys
from diplomat.solver.kernel.layouts import WEIGHTS, Struct
from diplomat.solver.learned import network_for, tuning_for, weights_struct
from diplomat.solver.searcher import Style

FIRST_NODES = 5000
_NODES_PER_PATIENCE = 700
_WIDENING = 1.75
_ATTEMPTS_A_CYCLE = 12
_SAMENESS_COSTS = (15, 15, 5, 40, 15)
_NETWORK_SHARE = 0.65


@lru_cache(maxsize=512)
def attempt_style(rules: Rules, attempt: int) -> tuple[Style, int]:
    """The style and the node limit of an attempt at a win. They are the same every time.

    The first is the tuned score itself. Later ones shake it, linger longer before each draw, and
    take turns to ask the value network. A cycle that has grown too wide starts narrow again.
    """
    tuned, keys = tuning_for(rules), coarse_keys(rules.build)
    score = weights_struct(tuned["weights"])
    if attempt == 0:
        return Style(score, keys, *tuned["patience"]), FIRST_NODES
    cycle, step = divmod(attempt - 1, _ATTEMPTS_A_CYCLE)
    patience = round(12 * _WIDENING**step)
    jitter = 0.3 if cycle or not rules.stock_size else 0.1
    sameness_cost = _SAMENESS_COSTS[attempt % len(_SAMENESS_COSTS)]
    # Coarse keys could hide every way to win, so some attempts do without them.
    keys = EXACT_KEYS if attempt % 13 == 0 else keys
    style = Style(_shaken(score, jitter, attempt), keys, patience, 30 * patience, sameness_cost)
    if keys is not EXACT_KEYS and attempt % 2:
        style = replace(style, moves_runs=False)
    if (step + cycle) % 3 and rules.stock_size:
        prior, layers = network_for(rules)
        style = replace(style, weights=_shaken(prior, jitter, attempt), network=layers)
        style = replace(style, network_share=_NETWORK_SHARE)
    return style, patience * _NODES_PER_PATIENCE


def _shaken(score: Struct, jitter: float, seed: int) -> Struct:
    dice, shaken = random.Random(seed), WEIGHTS()
    for name, _ in WEIGHTS._fields_:
        factor, weight = math.exp(jitter * dice.gauss()), getattr(score, name)
        if isinstance(weight, int):
            setattr(shaken, name, round(weight * factor))
        else:
            setattr(shaken, name, tuple(round(each * factor) for each in weight))
    return shaken


@lru_cache(maxsize=64)
def exact_style(rules: Rules) -> Style:
    """It merges no positions, so running out of them proves a loss."""
    return Style(attempt_style(rules, 0)[0].weights, EXACT_KEYS, 50, 1000, sameness_cost=5)


@lru_cache(maxsize=256)
def thrifty_style(rules: Rules, move_cost: int, patience: int) -> Style:
    """Every move costs something, so that short lines come first."""
    weights = {**tuning_for(rules)["weights"], "move": [move_cost]}
    return Style(weights_struct(weights), coarse_keys(rules.build), patience, 8 * patience)
