"""Does accuracy order players rightly, and how long are the better ways? Uses no clock."""

import argparse
from statistics import fmean, median, stdev

from diplomat.coach.review.reviewing import Review
from diplomat.core.deals import deal
from diplomat.core.line import Entry, Line
from diplomat.core.record import Record
from diplomat.core.rules import find_rules

FIRST_DEAL = 700_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    deals = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)
    for name, player in PLAYERS.items():
        scores, lengths = [], []
        for number in deals:
            line = Line(deal(find_rules(), number))
            line.extend(map(Entry, player(line.position, str(number))))
            review = Review(Record.of(line))
            review.judge_all()
            scores.append(review.accuracy)
            lengths += [len(found.way.moves) for found in review.decisions]
        ways = f"; better ways: median {median(lengths)}, longest {max(lengths)}" if lengths else ""
        print(f"{name}: mean {fmean(scores):.1f}, deviation {stdev(scores):.1f}{ways}", flush=True)


if __name__ == "__main__":
    main()
