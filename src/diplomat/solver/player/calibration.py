"""From the network's log-odds to the chance that the fair player wins at full effort.

The network learned from a hastier player, so its own estimate is too gloomy.
"""

import json
import math
from functools import cache
from pathlib import Path

from diplomat.core.rules import Rules
from diplomat.solver.learned import DATA


def calibration_file(rules: Rules) -> Path:
    return DATA / f"{rules.key}.calibration.json"


def terms(log_odds: float, unseen: int, rules: Rules) -> list[float]:
    """What the logistic regression is on."""
    to_come = math.sqrt(unseen / rules.stock_size)
    return [1, log_odds, to_come, to_come * log_odds, to_come**2]


@cache
def coefficients(rules: Rules) -> list[float] | None:
    path = calibration_file(rules)
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else None


def chance_of_winning(log_odds: float, unseen: int, rules: Rules) -> float:
    if fitted := coefficients(rules):
        log_odds = sum(c * t for c, t in zip(fitted, terms(log_odds, unseen, rules), strict=True))
    return 1 / (1 + math.exp(-max(log_odds, -30)))
