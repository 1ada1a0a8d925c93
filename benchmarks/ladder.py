"""What the ladder's players win: python -m benchmarks.ladder [PLAYER...] [--grade GRADE]

The deals are fresh ones, or a grade's. No seed here had a part in choosing those.
"""

import argparse
import time
from itertools import cycle, islice

from diplomat.coach.deals.catalogue import GRADES, listed_deals
from diplomat.core.deals import deal
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.rules import GAMES
from diplomat.solver.player.ladder import LADDER, Rung
from diplomat.solver.player.method import play_out
from diplomat.study.reports.summary import wilson

FIRST_FRESH, FIRST_SEED = 600_000_000, 2_000_000_000


def cards_up(rung: Rung, start: Position, seed: int) -> int:
    if rung.style:
        return play_out(start, rung.style, seed).cards_up
    return sum(apply_all(start, rung.play(start, seed)).foundations)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=list(LADDER))
    parser.add_argument("--game", choices=GAMES, default="diplomat")
    parser.add_argument("--grade", choices=GRADES)
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    rules, count = GAMES[options.game], options.games
    numbers = listed_deals(rules, options.grade) or range(FIRST_FRESH, FIRST_FRESH + count)
    starts = [deal(rules, number) for number in islice(cycle(numbers), count)]
    print("| player | games | wins | 95% interval | cards up | ms a game |")
    for name in options.players:
        began = time.process_time()
        ups = [cards_up(LADDER[name], start, FIRST_SEED + n) for n, start in enumerate(starts)]
        each, won = (time.process_time() - began) / count, ups.count(52 * rules.packs)
        rates = f"{won / count:.1%} | " + " to ".join(f"{end:.1%}" for end in wilson(won, count))
        print(f"| {name} | {count} | {rates} | {sum(ups) / count:.0f} | {1000 * each:.2g} |")


if __name__ == "__main__":
    main()
