"""Do the hints win from where a rescue goes back to? python -m benchmarks.rescue [--games N]"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, cycle, islice
from statistics import median, quantiles
from threading import Event

from diplomat import Game, hint
from diplomat.coach.rescue import rescue_point
from diplomat.core.deals import deal
from diplomat.core.line import Entry, Line
from diplomat.core.record import Record
from diplomat.core.rules import find_rules
from diplomat.solver.player.ladder import LADDER

FIRST_FRESH = 610_000_000


def lost_games() -> Iterator[Record]:
    beginners = cycle(rung for rung in LADDER.values() if rung.kind == "beginner")
    for number, rung in zip(count(FIRST_FRESH), beginners):
        line = Line(deal(find_rules(), number))
        line.extend(map(Entry, rung.play(line.position, number)))
        if not line.position.is_won:
            yield Record.of(line)


def hints_win(game: Game) -> bool:
    while advice := hint(game.view()):
        for move in advice.moves:
            game.play(move)
    return game.is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    seconds, kept, won = [], [], 0
    for record in islice(lost_games(), games):
        began = time.process_time()
        point = rescue_point(record, Event())
        seconds.append(time.process_time() - began)
        if point is not None:
            kept.append(point / record.cursor)
            won += hints_win(Game(record.positions[point]))
    print(f"{len(kept)} of {games} lost games have a rescue, and the hints win {won} from there.")
    print(f"The median rescue keeps {median(kept):.0%} of the moves.")
    middle, slow = median(seconds), quantiles(seconds, n=20)[-1]
    print(f"Processor seconds: median {middle:.2f}, 95% {slow:.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
