"""Sift deals of Diplomat for those that beginners win: python -m training.find_gentle_deals

1. Learn, from a beginner's games, what each rank is worth in each place of the deal.
2. Add that up for tens of millions of deals, and let the beginner try the most promising once.
3. Let three kinds of beginner try those that it won, more and more often as the field narrows.
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

import numpy as np

from diplomat.coach.deals.daily import GENTLE_DAYS
from diplomat.core.cards import KING, rank_of
from diplomat.core.deals import deal
from diplomat.core.position import Position
from diplomat.core.rules import find_rules
from diplomat.solver.kernel.layouts import Array
from diplomat.solver.player.beginners import HASTY, KLONDIKE, RED_ON_BLACK
from diplomat.solver.player.method import play_out
from training.grade_deals import update_catalogue
from training.shipping import ship
from training.sifting import try_deals

RULES = find_rules()
CHOOSERS = (KLONDIKE, RED_ON_BLACK, HASTY)
FIRST, FIRST_STUDIED, STUDIED = 100_000_000, 90_000_000, 60_000
CARDS, BATCH, PROMISING = 104, 1_000_000, 0.06
ROUNDS = ((1, 25_000), (4, 6000), (15, 1500), (70, 600))
"""The tries of each beginner, and how many deals go on."""
COST_OF_A_STEP = 0.001
"""Of two deals that are won as often, the one with the shorter wins comes first."""
LISTED, DAYS = 420, 366


def ranks_in_dealing_order(start: Position) -> list[int]:
    dealt = (card for layer in zip(*start.tableau, strict=True) for card in layer)
    return [rank_of(card) for card in (*dealt, *start.stock)]


def learn_worth() -> tuple[Array, float]:
    """What each rank adds to a beginner's cards up in each place, and a promising total."""
    starts = (deal(RULES, FIRST_STUDIED + n) for n in range(STUDIED))
    ranks = np.array([ranks_in_dealing_order(start) for start in starts])
    cards_up = try_deals(FIRST_STUDIED, STUDIED, KLONDIKE, np.zeros((CARDS, KING + 1)), 0.0)
    extra = cards_up - cards_up.mean()
    worth = np.array([np.bincount(place, extra, KING + 1) for place in ranks.T])
    # Eight neighbouring places are a layer of the rows or a stretch of the stock, and much alike.
    worth = worth.reshape(-1, RULES.piles, KING + 1).mean(axis=1).repeat(RULES.piles, axis=0)
    return worth, float(np.quantile(worth[np.arange(CARDS), ranks].sum(axis=1), 1 - PROMISING))


def won_at_first_try(millions: int) -> list[int]:
    worth, least = learn_worth()
    return [
        first + int(offset)
        for first in range(FIRST, FIRST + millions * BATCH, BATCH)
        for offset in np.flatnonzero(try_deals(first, BATCH, KLONDIKE, worth, least) == CARDS)
    ]


def gentleness(number: int, tries: int) -> float:
    start = deal(RULES, number)
    seeds = range(number + tries, number + 2 * tries)  # fresh dice in every round
    games = [play_out(start, style, seed) for style in CHOOSERS for seed in seeds]
    # The cards up tell apart the deals that nobody has won yet.
    return fmean(1 - COST_OF_A_STEP * g.steps if g.won else g.cards_up / 1000 for g in games)


def gentlest(numbers: Sequence[int]) -> list[str]:
    for tries, kept in ROUNDS:
        ranked = sorted(((gentleness(n, tries), n) for n in numbers), reverse=True)[:kept]
        numbers = [number for _, number in ranked]
        print(f"After {tries} tries each: {ranked[0][0]:.2f} to {ranked[-1][0]:.2f}", flush=True)
    # A rescue relies on the method, so it must win from the start.
    return [str(number) for number in numbers if play_out(deal(RULES, number)).won]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--millions", type=int, default=80)
    numbers = gentlest(won_at_first_try(parser.parse_args().millions))[:LISTED]
    if not GENTLE_DAYS.exists():  # the daily deals are frozen
        days = sorted(numbers[-DAYS:], key=lambda number: number[::-1])
        ship(GENTLE_DAYS, "".join(f"{number}\n" for number in days).encode())
    update_catalogue(RULES, {"gentle": numbers})


if __name__ == "__main__":
    main()
