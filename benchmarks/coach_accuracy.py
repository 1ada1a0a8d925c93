"""Does accuracy order players rightly, and how long are the better ways?"""

import argparse
import random
from collections.abc import Callable
from statistics import fmean, median, stdev

from diplomat.coach.deals.grading import careless_game
from diplomat.coach.review.reviewing import Review
from diplomat.core.deals import deal
from diplomat.core.line import Entry, Line
from diplomat.core.moves import Move
from diplomat.core.play import apply_all
from diplomat.core.position import Position
from diplomat.core.record import Record
from diplomat.core.rules import find_rules
from diplomat.core.view import View
from diplomat.solver.player.fair import play_out
from diplomat.study.players.simple import RandomPlayer, greedy_moves

FIRST_DEAL = 700_000
NO_HURRY = 600


def played_by(player: Callable[[View], list[Move]], position: Position) -> list[Move]:
    """Until the stock is gone, after which the simple players only shuffle cards."""
    played: list[Move] = []
    while position.stock and (moves := player(View.of(position))):
        position = apply_all(position, moves)
        played += moves
    return played


PLAYERS: dict[str, Callable[[Position, str], list[Move]]] = {
    "random": lambda start, seed: played_by(RandomPlayer(random.Random(seed)), start),
    "greedy": lambda start, _: played_by(greedy_moves, start),
    "fallible": lambda start, seed: careless_game(start, seed)[1],
    "hints": lambda start, _: play_out(start)[1],
}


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
            for _ in review.run(NO_HURRY):
                if not review.unjudged:  # the long proofs that follow are not needed here
                    break
            scores.append(review.accuracy)
            lengths += [len(found.way.moves) for found in review.decisions]
        ways = f"; better ways: median {median(lengths)}, longest {max(lengths)}" if lengths else ""
        print(f"{name}: mean {fmean(scores):.1f}, deviation {stdev(scores):.1f}{ways}", flush=True)


if __name__ == "__main__":
    main()
