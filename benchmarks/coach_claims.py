"""Check what the coach says against the rules, in careless games of every game and house rule.

python -m benchmarks.coach_claims --games 2          # fails if any sentence is false
python -m benchmarks.coach_claims --show 100         # also prints some, beside their positions
"""

import argparse
import random
import sys
from collections import Counter
from itertools import islice, zip_longest

from diplomat.core.cards import card_text
from diplomat.core.messages import english
from harness.claim_campaign import KEYS, of_a_hint, of_options, of_other_moves, positions
from harness.claim_truths import TRUTHS
from harness.replayed import piles_of

HINTS_EVERY, FAULTS_EVERY, OPTIONS_EVERY = 3, 12, 40
"""In moves."""


def sayings(key, seed):
    for made, (position, plan) in enumerate(positions(key, seed), seed):
        if made % HINTS_EVERY == 0:
            yield from of_a_hint(position)
        if made % FAULTS_EVERY == 0:
            yield from of_other_moves(position, plan)
        if made % OPTIONS_EVERY == 0:
            yield from of_options(position)


def show(saying):
    start, piles = saying.start, piles_of(saying.start)
    needed = " ".join(map(card_text, start.needed_cards()))
    print(f"\n{saying.where} in {start.rules.key}; stock {len(start.stock)}; needed {needed}")
    print(" | ".join(f"{name}: {' '.join(cards[-9:])}" for name, cards in piles.items()))
    lines = {"moves": saying.moves, "then": saying.later, "better": saying.better}
    print("; ".join(f"{name} {' '.join(map(str, m[:9]))}" for name, m in lines.items() if m))
    print(english(saying.said))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="under each set of rules")
    parser.add_argument("--first", type=int, default=100, help="the first game's seed")
    parser.add_argument("--show", type=int, default=0)
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.games)
    said = [saying for key in KEYS for seed in seeds for saying in sayings(key, seed)]
    by_kind = {}
    for saying in random.Random(0).sample(said, len(said)):
        by_kind.setdefault(saying.said["id"], []).append(saying)
    by_turns = (saying for turn in zip_longest(*by_kind.values()) for saying in turn if saying)
    for saying in islice(by_turns, asked.show):
        show(saying)
    false = [falsehood for saying in said if (falsehood := saying.falsehood)]
    counts = ", ".join(f"{n} {where}" for where, n in Counter(s.where for s in said).items())
    print(*false, sep="\n")
    print(f"{len(said)} sentences ({counts}) under {len(KEYS)} sets of rules")
    print(f"{len(by_kind)} of the {len(TRUTHS)} kinds; {len(false)} false")
    sys.exit(bool(false))


if __name__ == "__main__":
    main()
