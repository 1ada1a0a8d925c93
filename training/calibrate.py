"""Fit a game's calibration to the outcomes of following the hints.

    python -m training.calibrate diplomat --games 3000

Most games begin carelessly, since good play seldom meets a poor chance.
"""

import argparse
import json
import random

import numpy as np

from diplomat.core.deals import deal
from diplomat.core.rules import GAMES
from diplomat.solver.player.calibration import calibration_file, terms
from training.following import begin_carelessly, follow_plans
from training.shipping import ship
from training.tune_score import FIRST_TUNING_DEAL

NEWTON_STEPS = 25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if GAMES[name].stock_size])
    parser.add_argument("--games", type=int, default=3000)
    options = parser.parse_args()
    rules = GAMES[options.game]
    rows, outcomes = [], []
    for number in range(options.games):
        position = deal(rules, FIRST_TUNING_DEAL + number)
        if number % 4:
            position = begin_carelessly(position, random.Random(number))
        played = follow_plans(position)
        for turn, plan in enumerate(played.plans):
            rows.append(terms(plan.log_odds, len(position.stock) - turn, rules))
            outcomes.append(played.is_won)
    table, won = np.array(rows), np.array(outcomes)
    fitted = np.zeros(table.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-table @ fitted))
        curvature = table.T @ (table * (chances * (1 - chances))[:, None])
        fitted += np.linalg.solve(curvature, table.T @ (won - chances))
    ship(calibration_file(rules), f"{json.dumps(fitted.round(4).tolist())}\n".encode())


if __name__ == "__main__":
    main()
