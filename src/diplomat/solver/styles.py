"""The styles of search that the solver tries in turn. All follow from a game's tuned score."""

from functools import lru_cache

import numpy as np

from diplomat.core.rules import Rules
from diplomat.solver.encoding import EXACT_KEYS, coarse_keys
from diplomat.solver.learned import nearest_game, tuning, weights_record
from diplomat.solver.searcher import Style

JITTER = 0.25
_PATIENCE_FACTORS = (1, 4, 2, 16, 1, 8, 32)


@lru_cache(maxsize=1024)
def restart_style(rules: Rules, attempt: int) -> Style:
    """Attempt 0 is the tuned score itself. Later ones shake it, the same way every time."""
    tuned = tuning(nearest_game(rules))
    random = np.random.default_rng(attempt)
    jitter = JITTER if attempt else 0
    weights = {
        name: list(np.array(values) * np.exp(jitter * random.standard_normal()))
        for name, values in tuned["weights"].items()
    }
    factor = _PATIENCE_FACTORS[attempt % len(_PATIENCE_FACTORS)]
    patience, last_patience = (factor * value for value in tuned["patience"])
    # Coarse keys can hide every way to win, so some attempts do without them.
    keys = EXACT_KEYS if attempt % 5 == 4 else coarse_keys(rules.build)
    return Style(weights_record(weights), keys, patience, last_patience)


def exact_style(rules: Rules) -> Style:
    style = restart_style(rules, 0)
    return Style(style.weights, EXACT_KEYS, 8 * style.patience, 8 * style.last_patience)


@lru_cache(maxsize=256)
def thrifty_style(rules: Rules, move_cost: int, patience: int) -> Style:
    """Every move costs something, so that short lines come first."""
    weights = {**tuning(nearest_game(rules))["weights"], "move": [move_cost]}
    return Style(weights_record(weights), coarse_keys(rules.build), patience, 8 * patience)
