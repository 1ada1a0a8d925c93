"""The styles of search that the solver tries in turn. All follow from a game's tuned score."""

import math
import random
from dataclasses import replace
from functools import lru_cache

from diplomat.core.rules import Rules
from diplomat.solver.kernel.layouts import WEIGHTS, Struct
from diplomat.solver.learned import network_for, tuning_for, weights_struct
from diplomat.solver.runtime.encoding import EXACT_KEYS, coarse_keys
from diplomat.solver.search.searcher import Style

FIRST_NODES = 5000
_NODES_PER_PATIENCE = 700
_WIDENING = 1.75
_ATTEMPTS_A_CYCLE = 12
_SAMENESS_COSTS = (15, 15, 5, 40, 15)
_NETWORK_SHARE = 0.65

_PLAIN_EVERY = 6
"""Digging can miss a win, so now and then an attempt makes every move."""
_DIG_MOVE_COST = 35
"""A dig is many moves for one node, so without a price wins grow long."""
_DIG_NODES_PER_PATIENCE = 1500
_DIG_WIDENING = 1.45
_DIGS_A_CYCLE = 15
_CROWDING_COSTS = ((60, 30), (30, 0), (100, 60), (40, 40), (60, 0))
"""For the same waste, and for the same rows."""

_JUDGED_NODES = 100_000
_JUDGED_WIDENING = 1.3
_JUDGED_ROUNDS_A_CYCLE = 8


@lru_cache(maxsize=512)
def attempt_style(rules: Rules, attempt: int) -> tuple[Style, int]:
    """The style and the node limit of an attempt at a win. They are the same every time."""
    if rules.refill != "none":  # every pile that is emptied changes the game
        return _plain_attempt(rules, attempt)
    plain, place = divmod(attempt + 1, _PLAIN_EVERY)
    return _digging_attempt(rules, attempt - plain) if place else _plain_attempt(rules, plain)


def _plain_attempt(rules: Rules, attempt: int) -> tuple[Style, int]:
    """The first is the tuned score itself. Later ones shake it, linger longer before each draw, and
    take turns to ask the value network. A cycle that has grown too wide starts narrow again.
    """
    style = _tuned_style(rules)
    if attempt == 0:
        return style, FIRST_NODES
    cycle, step = divmod(attempt - 1, _ATTEMPTS_A_CYCLE)
    patience = round(12 * _WIDENING**step)
    style = replace(
        _varied(rules, attempt, is_bold=cycle > 0, asks_network=(step + cycle) % 3 > 0),
        patience=patience,
        last_patience=30 * patience,
        sameness_cost=_SAMENESS_COSTS[attempt % len(_SAMENESS_COSTS)],
    )
    # Coarse keys could hide every way to win, so some attempts do without them.
    if attempt % 13 == 0:
        style = replace(style, keys=EXACT_KEYS)
    elif style.keys is not EXACT_KEYS and attempt % 2:
        style = replace(style, moves_runs=False)
    return style, patience * _NODES_PER_PATIENCE


def _digging_attempt(rules: Rules, attempt: int) -> tuple[Style, int]:
    """These vary as the plain ones do."""
    if attempt == 0:
        style = replace(thrifty_style(rules, _DIG_MOVE_COST, 1), last_patience=40, widening=1000)
        return replace(style, digs=True, same_waste_cost=30), FIRST_NODES
    cycle, step = divmod(attempt - 1, _DIGS_A_CYCLE)
    patience = round(6 * _DIG_WIDENING**step)
    same_waste_cost, same_rows_cost = _CROWDING_COSTS[attempt % len(_CROWDING_COSTS)]
    style = replace(
        _varied(rules, attempt, is_bold=cycle > 0, asks_network=attempt % 2 > 0),
        digs=True,
        patience=patience,
        last_patience=10 * patience,
        same_waste_cost=same_waste_cost,
        same_rows_cost=same_rows_cost,
    )
    return style, patience * _DIG_NODES_PER_PATIENCE


def judged_style(rules: Rules, attempt: int) -> tuple[Style, int]:
    """For attempts that leave out dead ends. Each of three kinds wins where the others fail."""
    rounds, kind = divmod(attempt, 3)
    width = _JUDGED_WIDENING ** (rounds % _JUDGED_ROUNDS_A_CYCLE)
    patience, nodes = round(30 * width), round(_JUDGED_NODES * width)
    style = _varied(rules, attempt + 1, is_bold=kind == 0, asks_network=kind == 2)
    style = replace(style, patience=patience, last_patience=patience)
    if kind == 0:
        style = replace(style, sameness_cost=3, same_waste_cost=20, same_rows_cost=10)
        return replace(style, by_progress=True), nodes
    if kind == 1:
        return replace(style, last_patience=20 * patience, sameness_cost=3), nodes
    style = replace(style, digs=True, last_patience=10 * patience, same_waste_cost=30)
    return style, nodes * 2 // 5


@lru_cache(maxsize=64)
def _tuned_style(rules: Rules) -> Style:
    tuned = tuning_for(rules)
    return Style(weights_struct(tuned["weights"]), coarse_keys(rules.build), *tuned["patience"])


def _varied(rules: Rules, seed: int, is_bold: bool, asks_network: bool) -> Style:
    style, jitter = _tuned_style(rules), 0.3 if is_bold or not rules.stock_size else 0.1
    if asks_network and rules.stock_size:
        prior, layers = network_for(rules)
        style = replace(style, weights=prior, network=layers, network_share=_NETWORK_SHARE)
    return replace(style, weights=_shaken(style.weights, jitter, seed))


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
    return Style(_tuned_style(rules).weights, EXACT_KEYS, 50, 1000, sameness_cost=5)


@lru_cache(maxsize=256)
def thrifty_style(rules: Rules, move_cost: int, patience: int) -> Style:
    """Every move costs something, so that short lines come first."""
    weights = {**tuning_for(rules)["weights"], "move": [move_cost]}
    return Style(weights_struct(weights), coarse_keys(rules.build), patience, 8 * patience)
