"""Fit a game's calibration to the outcomes of following the hints.

    python -m training.calibrate diplomat --games 3000

Most games begin carelessly, since good play seldom meets a poor chance.
"""

import argparse
import json
import math
import random

import numpy as np

from benchmarks.solver_calibration import begin_carelessly, follow_plans
from diplomat.core.deals import deal
from diplomat.core.rules import GAMES
from diplomat.solver.calibration import calibration_file, terms
from training.tune_score import FIRST_TUNING_DEAL

NEWTON_STEPS = 25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if GAMES[name].stock_size])
    parser.add_argument("--games", type=int, default=3000)
    options = parser.parse_args()
    rules = GAMES[options.game]
    calibration_file(rules).write_text("[0, 1, 0, 0, 0]")  # the network's own chances, to begin
    rows, outcomes = [], []
    for number in range(options.games):
        position = deal(rules, FIRST_TUNING_DEAL + number)
        if number % 4:
            position = begin_carelessly(position, random.Random(number))
        played = follow_plans(position)
        for turn, chance in enumerate(played.chances):
            log_odds = math.log(chance / max(1 - chance, 1e-12))
            rows.append(terms(log_odds, len(position.stock) - turn, rules))
            outcomes.append(played.is_won)
    table, won = np.array(rows), np.array(outcomes)
    fitted = np.zeros(table.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-table @ fitted))
        curvature = table.T @ (table * (chances * (1 - chances))[:, None])
        fitted += np.linalg.solve(curvature, table.T @ (won - chances))
    calibration_file(rules).write_text(json.dumps(fitted.round(4).tolist()) + "\n")


if __name__ == "__main__":
    main()
