"""List the easy, medium and hard deals: python -m training.grade_deals GAME..."""

import argparse
import json
from itertools import islice

from diplomat.coach.deals.catalogue import CATALOGUE, GRADES
from diplomat.coach.deals.grading import into_grades, measure
from diplomat.core.deals import deal
from diplomat.core.rules import GAMES, Rules
from diplomat.solver.player.beginners import CAREFUL, KLONDIKE
from diplomat.solver.player.method import play_out
from training.shipping import ship

FIRST_LISTED, FIRST_SIFTED = 500_000_000, 510_000_000


def graded_lists(rules: Rules, each: int, sifted: int) -> dict[str, list[str]]:
    """Medium and hard are the middle and the last quarter of winnable deals.

    The first quarter is still beyond a beginner, so easy ones are sifted from many more.
    """

    def beginners_cards(number: int) -> int:
        start = deal(rules, number)
        return sum(
            play_out(start, s, seed).cards_up for s in (KLONDIKE, CAREFUL) for seed in (7, 8)
        )

    ordinary = measure(rules, map(str, range(FIRST_LISTED, FIRST_SIFTED)), tries=3)
    likely = sorted(range(FIRST_SIFTED, FIRST_SIFTED + sifted), key=beginners_cards, reverse=True)
    easiest = into_grades(islice(measure(rules, map(str, likely), tries=3), 3 * each), each)
    return into_grades(islice(ordinary, 4 * each), each) | {"easy": easiest["easy"]}


def update_catalogue(rules: Rules, lists: dict[str, list[str]]) -> None:
    catalogue = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    texts = catalogue.get(rules.key, {}) | {grade: " ".join(lists[grade]) for grade in lists}
    catalogue[rules.key] = {grade: texts[grade] for grade in GRADES if grade in texts}
    ship(CATALOGUE, (json.dumps(catalogue, indent=2) + "\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="GAME")
    parser.add_argument("--each", type=int, default=50, help="deals of each grade")
    parser.add_argument("--sifted", type=int, default=3000, help="deals tried for the easy ones")
    options = parser.parse_args()
    for name in options.games:
        update_catalogue(GAMES[name], graded_lists(GAMES[name], options.each, options.sifted))
        print(f"{GAMES[name].title} is graded.", flush=True)


if __name__ == "__main__":
    main()
