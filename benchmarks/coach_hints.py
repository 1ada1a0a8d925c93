"""What following the hints wins, beside the plain fair player on the same deals.

python -m benchmarks.coach_hints --deals 2000 --first 700000001
"""

import argparse
import time
from collections import Counter

from diplomat.coach.hints import hinted_plan
from diplomat.core.deals import deal
from diplomat.core.play import apply_all
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.player import fair, look_ahead
from diplomat.solver.player.method import method_plan
from diplomat.solver.runtime.kernels import load_kernels


def _outcome(view, move):
    """One space is as good as another."""
    after = apply_all(view.imagined(), [move])
    return sorted(after.tableau), after.waste


def play(start, planner, tally):
    position, began = start, time.process_time()
    for remembered in (fair._remembered_plan, look_ahead._outlook):
        remembered.cache_clear()
    turns = []
    while moves := planner(view := View.of(position)).moves:
        position = apply_all(position, moves)
        turns.append((view, moves))
    tally["seconds"] += time.process_time() - began
    for view, moves in turns:
        tally["moves"] += len(moves)
        if view.unseen:
            tally["turns"] += 1
            tally["method"] += _outcome(view, moves[0]) == _outcome(view, method_plan(view)[0])
    tally["won"] += position.is_won
    return position.is_won


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=700_000_001)
    asked = parser.parse_args()
    load_kernels()
    planners = {"fair player": fair.best_plan, "hints": hinted_plan}
    tallies, pairs = {name: Counter() for name in planners}, Counter()
    for number in range(asked.first, asked.first + asked.deals):
        start = deal(find_rules(), number)
        pairs[tuple(play(start, planners[name], tallies[name]) for name in planners)] += 1
    for name, tally in tallies.items():
        print(
            f"{name}: won {tally['won']} of {asked.deals};"
            f" {tally['moves'] / asked.deals:.0f} moves a game;"
            f" {tally['method'] / tally['turns']:.0%} of turns begin as the method's;"
            f" {1000 * tally['seconds'] / tally['turns']:.1f} ms of CPU a turn"
        )
    print(f"only the fair player won {pairs[True, False]}, only the hints {pairs[False, True]}")


if __name__ == "__main__":
    main()
