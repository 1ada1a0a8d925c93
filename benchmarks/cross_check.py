"""Check the solver and the safe-move rule against plain exhaustive search.

    python -m benchmarks.cross_check --count 5000

The positions are spread over every game and house rule. Half are random endings, and half are
close calls: a winnable position with a losing move, and the position after that move.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice

from diplomat.core.formats.text import position_to_text
from diplomat.core.position import Position
from diplomat.core.rules import GAMES, Rules
from harness.cross_checks import closest_calls, faults, foundation_moves
from harness.small_positions import VARIANTS, decided_positions, solved_endings

COLUMNS = ("winnable", "lost", "safe moves", "faults")


def cases(
    rules: Rules, seed: int, most: int, tally: Counter[str]
) -> Iterator[tuple[Position, bool]]:
    """On the way, this checks every safe move of every ending that is solved whole."""
    endings = decided_positions(rules, seed, most)
    for verdicts in solved_endings(rules, seed, most):
        for position, is_safe, loses in foundation_moves(verdicts):
            tally["safe moves"] += is_safe
            if is_safe and loses:
                tally["faults"] += 1
                print(f"a safe move loses the game:\n{position_to_text(position)}\n")
        yield from islice(endings, 4)
        yield from closest_calls(verdicts, 2)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--count", type=int, default=5000, help="positions (default: 5000)")
    parser.add_argument("--seed", type=int, default=2, help="the tests use 1")
    parser.add_argument("--game", choices=GAMES, help="only this game and its house rules")
    parser.add_argument(
        "--most", type=int, default=300, help="positions that exhaustive search may visit for one"
    )
    asked = parser.parse_args()

    variants = [rules for rules in VARIANTS if asked.game in (None, rules.name)]
    tallies: dict[str, Counter[str]] = {rules.name: Counter() for rules in variants}
    streams = [cases(rules, asked.seed, asked.most, tallies[rules.name]) for rules in variants]
    for stream in islice(cycle(streams), asked.count):
        position, winnable = next(stream)
        tally = tallies[position.rules.name]
        tally["winnable" if winnable else "lost"] += 1
        for fault in faults(position, winnable, asked.most):
            tally["faults"] += 1
            print(fault, end="\n\n", flush=True)

    total = sum(tallies.values(), Counter[str]())
    print(f"| game | {' | '.join(COLUMNS)} |\n|---|{'---|' * len(COLUMNS)}")
    for name, tally in {**tallies, f"all {len(variants)} sets of rules": total}.items():
        print(f"| {name} | {' | '.join(f'{tally[column]:,}' for column in COLUMNS)} |")
    return 1 if total["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
