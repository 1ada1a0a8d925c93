"""Fit accuracy to the win rates of some players of the ladder.

    python -m training.fit_accuracy --deals 36

benchmarks/coach_accuracy.py reports on the others, and on other deals.
"""

import argparse
import json
import math

import numpy as np

from diplomat.coach.chances import all_in_view, shows_new_card
from diplomat.coach.review.accuracy import FIT, measure_turn, measures
from diplomat.core.deals import deal
from diplomat.core.play import apply
from diplomat.core.rules import find_rules
from diplomat.solver.player.ladder import LADDER
from training.shipping import ship
from training.tune_score import FIRST_TUNING_DEAL

WIN_RATES = {
    "random": 0.0001,
    "klondike": 0.009,
    "careful": 0.15,
    "method-1": 0.40,
    "careless-hints": 0.68,
    "method": 0.78,
    "hints": 0.98,
}
"""Within five points of those in docs/method.md. The random player has never won."""
LOWEST, HIGHEST = 10, 102
"""The mean accuracies of the first and the last, before the figure is held to 100."""
LEAST_STEP = 5


def measured_game(name: str, number: int) -> list[float]:
    position = start = deal(find_rules(), number)
    turns = []
    for move in LADDER[name].play(position, number):
        after = apply(position, move)
        if shows_new_card(position, after) and not all_in_view(position):
            turns.append(measure_turn(start, position, move))
            start = after
        position = after
    return measures(turns, position)


def rungs(means: list[float], log_odds: list[float]) -> list[list[float]]:
    """Players whom accuracy hardly tells apart make one rung, or the win rate would jump there."""
    gaps = np.flatnonzero(np.diff(means) >= LEAST_STEP) + 1
    groups = np.split(np.column_stack([means, log_odds]), gaps)
    return [group.mean(axis=0).round(2).tolist() for group in groups]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=36)
    deals = range(FIRST_TUNING_DEAL, FIRST_TUNING_DEAL + parser.parse_args().deals)
    games = np.array([[measured_game(name, number) for number in deals] for name in WIN_RATES])
    log_odds = [math.log(rate / (1 - rate)) for rate in WIN_RATES.values()]

    def weights(count: int) -> np.ndarray:
        table = games[:, :, :count]
        found = np.linalg.lstsq(table.reshape(-1, count), np.repeat(log_odds, len(deals)))[0]
        lowest, *_, highest = (table @ found).mean(axis=1)
        found[0] -= lowest
        found *= (HIGHEST - LOWEST) / (highest - lowest)
        found[0] += LOWEST
        return np.asarray(found.round(3))

    accuracies = np.clip(games @ weights(4), 0, 100)
    fit = {
        "whole": weights(4).tolist(),
        "begun": weights(3).tolist(),
        "spread": round(float(np.sqrt(accuracies[:-1].var(axis=1).mean())), 1),
        "rungs": rungs(accuracies.mean(axis=1).round(2).tolist(), log_odds),
    }
    print(fit)
    if (np.diff(accuracies.mean(axis=1)) <= 0).any():
        raise SystemExit("accuracy does not rise with the win rate, so nothing was written")
    ship(FIT, f"{json.dumps(fit)}\n".encode())


if __name__ == "__main__":
    main()
