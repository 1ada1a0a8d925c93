"""What following the hints wins, beside the plain fair player on the same deals.

python -m benchmarks.coach_hints --deals 2000 --first 700000001
"""

import argparse
import time
from collections import Counter

from diplomat.core.deals import deal
from diplomat.core.play import apply_all
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.player import fair
from diplomat.solver.player.method import method_plan


def play(start, effort, tally):
    position, began = start, time.process_time()
    fair._remembered_plan.cache_clear()
    turns = []
    while moves := fair.best_plan(view := View.of(position), effort).moves:
        position = apply_all(position, moves)
        turns.append((view, moves))
    tally["seconds"] += time.process_time() - began
    for view, moves in turns:
        if view.unseen:
            tally["turns"] += 1
            tally["moves"] += len(moves)
            tally["method"] += moves[:1] == method_plan(view)[:1]
    tally["won"] += position.is_won
    return position.is_won


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=700_000_001)
    asked = parser.parse_args()
    efforts = {"fair player": fair.FULL, "hints": fair.HINTED}
    tallies, pairs = {name: Counter() for name in efforts}, Counter()
    for number in range(asked.first, asked.first + asked.deals):
        start = deal(find_rules(), number)
        pairs[tuple(play(start, efforts[name], tallies[name]) for name in efforts)] += 1
    for name, tally in tallies.items():
        print(
            f"{name}: won {tally['won']} of {asked.deals};"
            f" {tally['moves'] / tally['turns']:.2f} moves a turn;"
            f" {tally['method'] / tally['turns']:.0%} of turns begin as the method's;"
            f" {1000 * tally['seconds'] / tally['turns']:.1f} ms of CPU a turn"
        )
    print(f"only the fair player won {pairs[True, False]}, only the hints {pairs[False, True]}")


if __name__ == "__main__":
    main()
