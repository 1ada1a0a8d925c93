"""List the graded deals that the table hands out: python -m training.grade_deals GAME..."""

import argparse
import json
from itertools import count, islice
from typing import Any

from diplomat.coach.deals.catalogue import CATALOGUE
from diplomat.coach.deals.grading import GRADES, into_thirds, measure
from diplomat.core.rules import GAMES, Rules
from training.shipping import ship

FIRST_LISTED = 500_000_000


def graded_lists(rules: Rules, deals: int) -> dict[str, Any]:
    thirds = into_thirds(islice(measure(rules, map(str, count(FIRST_LISTED))), deals))
    return {
        "thresholds": [round(thirds[name][0].ease, 6) for name in GRADES[1:]],
        **{name: " ".join(sorted(found.number for found in thirds[name])) for name in GRADES},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=[*GAMES, "all"], metavar="GAME")
    parser.add_argument("--deals", type=int, default=150)
    options = parser.parse_args()
    listed = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    for name in GAMES if "all" in options.games else options.games:
        listed[name] = graded_lists(GAMES[name], options.deals)
        print(f"{GAMES[name].title}: thresholds {listed[name]['thresholds']}", flush=True)
    ship(CATALOGUE, (json.dumps(listed, indent=2) + "\n").encode())


if __name__ == "__main__":
    main()
