"""Fit the review's chance to what the method wins, and check it on other deals.

    python -m training.calibrate_reviews diplomat --games 4000

Half of the games begin carelessly, since sound play seldom meets a poor chance early.
"""

import argparse
import json
import random
from itertools import pairwise

import numpy as np

from diplomat.coach.review.outlook import CALIBRATIONS, NEAR
from diplomat.core.deals import deal
from diplomat.core.play import apply
from diplomat.core.rules import GAMES, Rules
from diplomat.core.view import View
from diplomat.solver.player.calibration import terms
from diplomat.solver.player.method import played_moves
from diplomat.solver.player.plan_search import Planning
from training.following import begin_carelessly
from training.shipping import ship
from training.tune_score import FIRST_TUNING_DEAL

NEWTON_STEPS = 25
CHECKED_SHARE = 0.25
BANDS = (0, 0.1, 0.3, 0.5, 0.7, 0.9, 1)


def turns_and_outcomes(rules: Rules, numbers: range) -> tuple[np.ndarray, np.ndarray]:
    """The regression's terms just after each new card, and whether the method went on to win."""
    rows: list[list[float]] = []
    outcomes: list[bool] = []
    for number in numbers:
        position = deal(rules, FIRST_TUNING_DEAL + number)
        if number % 2:
            position = begin_carelessly(position, random.Random(number))
        unseen = None
        for move in played_moves(position):
            if position.stock and len(position.stock) != unseen:
                unseen = len(position.stock)
                end = Planning.of_this_thread().best_end(View.of(position), NEAR)
                rows.append(terms(end.log_odds, unseen, rules))
            position = apply(position, move)
        outcomes += [position.is_won] * (len(rows) - len(outcomes))
    return np.array(rows), np.array(outcomes)


def logistic_fit(table: np.ndarray, won: np.ndarray) -> np.ndarray:
    fitted = np.zeros(table.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-table @ fitted))
        curvature = table.T @ (table * (chances * (1 - chances))[:, None])
        fitted += np.linalg.solve(curvature, table.T @ (won - chances))
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in GAMES if GAMES[name].stock_size])
    parser.add_argument("--games", type=int, default=4000)
    options = parser.parse_args()
    rules, checked = GAMES[options.game], int(options.games * CHECKED_SHARE)
    fitted = logistic_fit(*turns_and_outcomes(rules, range(checked, options.games)))
    table, won = turns_and_outcomes(rules, range(checked))
    chances = 1 / (1 + np.exp(-table @ fitted))
    print("| chance | positions | mean chance | the method won |")
    for low, high in pairwise(BANDS):
        band = (low <= chances) & (chances < high)
        means = f"{chances[band].mean():.1%} | {won[band].mean():.1%}"
        print(f"| {low:.0%} to {high:.0%} | {band.sum():,} | {means} |")
    calibrations = json.loads(CALIBRATIONS.read_bytes()) | {rules.key: fitted.round(4).tolist()}
    ship(CALIBRATIONS, f"{json.dumps(calibrations)}\n".encode())


if __name__ == "__main__":
    main()
