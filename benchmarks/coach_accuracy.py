"""Does accuracy order the ladder's players rightly, and does it tell their win rates?

The deals had no part in the fit, and nor had the players that are not marked.
"""

import argparse
import random
import time
from itertools import product
from statistics import fmean, median, stdev

from diplomat.coach.review.accuracy import level
from diplomat.coach.review.reviewing import Review
from diplomat.core.deals import deal
from diplomat.core.line import Entry, Line
from diplomat.core.record import Record
from diplomat.core.rules import find_rules
from diplomat.solver.player.ladder import LADDER
from training.fit_accuracy import WIN_RATES

FIRST_DEAL = 720_000
SAMPLES = 200


def reviewed(name: str, number: int) -> tuple[Review, float]:
    """Also the processor's seconds that the review took."""
    line = Line(deal(find_rules(), number))
    line.extend(map(Entry, LADDER[name].play(line.position, number)))
    started = time.process_time()
    return Review(Record.of(line)).finish(), time.process_time() - started


def levels_told(scores: list[int]) -> str:
    """What Progress says from ten of the games: the median, and the median ends of its range."""
    dice = random.Random(0)
    told = [found for _ in range(SAMPLES) if (found := level(dice.choices(scores, k=10)))]
    wins, least, most = (median(each[part] for each in told) for part in ("wins", "least", "most"))  # type: ignore[literal-required]
    return f"{wins:.0%} ({least:.0%} to {most:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=list(LADDER), help="weakest first")
    parser.add_argument("--deals", type=int, default=20)
    options = parser.parse_args()
    every: list[list[int]] = []
    print("| player | fitted | accuracy | deviation | over two rungs below | told | seconds |")
    for name in options.players:
        games = [reviewed(name, FIRST_DEAL + number) for number in range(options.deals)]
        every.append(scores := [review.accuracy or 0 for review, _ in games])
        pairs = product(scores, every[-3]) if len(every) > 2 else ()
        order = [(mine > theirs) + (mine == theirs) / 2 for mine, theirs in pairs]
        seconds = [taken for _, taken in games]
        cells = [name, "yes" * (name in WIN_RATES), f"{fmean(scores):.0f}", f"{stdev(scores):.0f}"]
        cells += [f"{fmean(order):.0%}" if order else "", levels_told(scores)]
        print(f"| {' | '.join(cells)} | {median(seconds):.1f}, {max(seconds):.1f} |", flush=True)


if __name__ == "__main__":
    main()
