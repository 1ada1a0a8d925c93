"""Do the grades of deals separate? python -m benchmarks.coach_grades

Fresh deals are graded by the stored thresholds and then played again, with other seeds and by a
more careless player.
"""

import argparse
import json
import time
from bisect import bisect_right
from itertools import count, islice

from diplomat.coach.deals.catalogue import CATALOGUE
from diplomat.coach.deals.grading import CARELESSNESS, GRADES, careless_game, measure
from diplomat.core.deals import deal
from diplomat.core.rules import GAMES, Rules

FIRST_FRESH = 600_000_000
REPLAYS = 4
MORE_CARELESS = 0.6


def check_fresh_deals(rules: Rules, deals: int) -> None:
    thresholds = json.loads(CATALOGUE.read_text(encoding="utf-8"))[rules.key]["thresholds"]
    graded: dict[str, list[str]] = {name: [] for name in GRADES}
    for found in islice(measure(rules, map(str, count(FIRST_FRESH))), deals):
        graded[GRADES[bisect_right(thresholds, round(found.ease, 6))]].append(found.number)
    print(f"{rules.title}\n| grade | deals | the same player wins | a more careless one wins |")
    for name, numbers in reversed(graded.items()):
        rates = [win_rate(rules, numbers, slips) for slips in (CARELESSNESS, MORE_CARELESS)]
        print(f"| {name} | {len(numbers)} | {rates[0]} | {rates[1]} |")


def win_rate(rules: Rules, numbers: list[str], carelessness: float) -> str:
    wins = [
        careless_game(deal(rules, number), f"replay {number}/{n}", carelessness)[0].is_won
        for number in numbers
        for n in range(REPLAYS)
    ]
    return f"{sum(wins) / len(wins):.0%}" if wins else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["diplomat"], help="names of games, or all")
    parser.add_argument("--deals", type=int, default=150)
    options = parser.parse_args()
    for name in GAMES if options.games == ["all"] else options.games:
        started = time.process_time()
        check_fresh_deals(GAMES[name], options.deals)
        print(f"({time.process_time() - started:.0f} s of processor time)", flush=True)


if __name__ == "__main__":
    main()
