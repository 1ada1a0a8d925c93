"""Tune a game's linear score by natural evolution strategies.

    python -m training.tune_score diplomat --generations 120

Each pair of opposite changes to the weights is tried on one fresh deal. The aim is a win in few
nodes, or failing that many cards up.
"""

import argparse
import json
import math

import numpy as np

from diplomat.core.deals import deal
from diplomat.core.rules import Rules, rules_from_key
from diplomat.solver.budget import Budget
from diplomat.solver.kernel.constants import WON
from diplomat.solver.kernel.layouts import Array
from diplomat.solver.learned import DATA, tuning, weights_struct
from diplomat.solver.runtime.encoding import coarse_keys
from diplomat.solver.search.searcher import Searcher, Style
from training.shipping import ship

FIRST_TUNING_DEAL = 10**15
"""Far from the deals that figures are reported on."""
PAIRS = 150
NOISE = 22.0
FIRST_GUESS: dict[str, list[float]] = {
    "row_card": [100] * 5,
    "row_base": [90, 70, 40, 0, -30],
    "row_blocker": [100] * 5,
    "row_blocked": [140, 120, 90, 50, 20],
    "waste_card": [660, 600, 490, 350, 250],
    "waste_blocker": [0] * 5,
    "waste_twins": [0] * 5,
    "foundation_height": [0] * 5,
    "spaces": [0, -350, -600, -800, -950],
    "needed_in_row": [-60, -40, -20, -10, 0],
    "row_break": [60],
    "row_step": [0],
    "row_same_suit": [0],
    "row_lower_cards": [20],
    "row_own_suit": [0],
    "row_delay": [0],
    "waste_lower_cards": [0],
    "waste_own_suit": [0],
    "waste_chain": [0],
    "waste_delay": [0],
    "top_ranks": [0],
    "move": [2],
}
# Weights that are multiplied by a count need smaller changes, and sums need larger.
SCALES = {"row_step": 0.2, "row_lower_cards": 0.5, "row_delay": 0.4, "waste_lower_cards": 0.25}
SCALES |= {"waste_delay": 0.5, "move": 0.15, "spaces": 2, "foundation_height": 2, "top_ranks": 0.6}
SCALES |= {"waste_card": 1.5, "waste_twins": 1.5, "row_base": 1.5}


def unflatten(vector: Array) -> dict[str, list[float]]:
    values = iter(vector.tolist())
    return {name: [next(values) for _ in guess] for name, guess in FIRST_GUESS.items()}


def badness(
    searcher: Searcher, rules: Rules, vector: Array, patience: list[int], size: int
) -> float:
    weights = weights_struct(unflatten(vector))
    style = Style(weights, coarse_keys(rules.build), patience[0], patience[1])
    budget = Budget()
    if searcher.run(style, size, budget)[0] == WON:
        return math.log(budget.spent)
    return math.log(size) + 0.5 + 2 * (1 - int(searcher.state.most_up) / (52 * rules.packs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=rules_from_key, help="such as diplomat+build=suit")
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=6000)
    parser.add_argument("--patience", type=int, nargs=2, default=[2, 100])
    parser.add_argument("--rate", type=float, default=3)
    parser.add_argument("--start", help="begin with the weights of these rules")
    options = parser.parse_args()
    rules, path = options.rules, DATA / f"{options.rules.key}.json"
    weights = FIRST_GUESS
    if options.start:
        weights = tuning(options.start)["weights"]
    mean = np.array([value for name in FIRST_GUESS for value in weights[name]], float)
    noise = NOISE * np.array([SCALES.get(name, 1) for name in FIRST_GUESS for _ in weights[name]])
    random, searcher = np.random.default_rng(options.generations), Searcher()
    for generation in range(options.generations):
        changes = random.standard_normal((PAIRS, len(mean)))
        results = np.zeros((PAIRS, 2))
        for pair, change in enumerate(changes * noise):
            searcher.start_from(deal(rules, FIRST_TUNING_DEAL + int(random.integers(10**9))))
            for side, vector in enumerate((mean + change, mean - change)):
                results[pair, side] = badness(
                    searcher, rules, vector, options.patience, options.nodes
                )
        gains = results[:, 1] - results[:, 0]
        rate = options.rate * (1.1 - generation / options.generations)
        mean += rate * noise * (gains @ changes) / (PAIRS * gains.std())
        failed = np.mean(results > math.log(options.nodes) + 0.4)
        print(f"{generation}: badness {results.mean():.3f}, failed {failed:.1%}", flush=True)
    tuned = {name: [round(v) for v in values] for name, values in unflatten(mean).items()}
    rows = ",\n".join(f"    {json.dumps(name)}: {values}" for name, values in tuned.items())
    text = f'{{\n  "patience": {options.patience},\n  "weights": {{\n{rows}\n  }}\n}}\n'
    ship(path, text.encode())


if __name__ == "__main__":
    main()
