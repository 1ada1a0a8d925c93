"""Measure each habit's worth, for the strategy page: python -m training.measure_habits"""

import argparse
import json
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import diplomat
from diplomat.core.deals import deal
from diplomat.core.habits import HABITS, POINTS, Habit
from diplomat.core.rules import find_rules
from diplomat.solver.player.method import METHOD, play_out, with_habits
from diplomat.solver.player.method_style import Style
from diplomat.study.reports.summary import wilson
from training.shipping import ship

WORTH = Path(diplomat.__file__).parent / "page" / "pages" / "strategy" / "worth.json"
PLAYER = replace(METHOD, steps=2)
"""Two steps are what most people will manage."""
FIRST_FRESH = 800_000_000
"""The points were chosen on deals from 700,000,000."""
OVERDONE: tuple[Habit, ...] = ("go-up", "waste-first")
ABOVE_ALL = 20
"""Points times this outweigh all else, so that the card is played whenever it can be."""


@cache
def wins(style: Style, deals: int) -> list[bool]:
    return [play_out(deal(find_rules(), FIRST_FRESH + n), style).won for n in range(deals)]


def rate(style: Style, deals: int) -> dict[str, Any]:
    """`cost` is how far it falls short of the method, deal by deal, with a 95% `margin`."""
    won = sum(wins(style, deals))
    low, high = wilson(won, deals)
    short = [a - b for a, b in zip(wins(PLAYER, deals), wins(style, deals), strict=True)]
    shares = {"low": low, "high": high, "cost": fmean(short)}
    shares["margin"] = 1.96 * stdev(short) / sqrt(deals)
    print(f"{won} of {deals}", flush=True)
    return {"deals": deals, "won": won, "undecided": 0} | {
        k: round(v, 4) for k, v in shares.items()
    }


def overdoing(habit: Habit) -> Style:
    return replace(PLAYER, points=tuple((POINTS | {habit: ABOVE_ALL * POINTS[habit]}).items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals
    worth = {
        "method": rate(PLAYER, deals),
        "without": {h: rate(with_habits({*HABITS} - {h}, PLAYER), deals) for h in HABITS},
        "learnt": {
            h: rate(with_habits(HABITS[:n], PLAYER), deals) for n, h in enumerate(HABITS, 1)
        },
        "overdone": {habit: rate(overdoing(habit), deals) for habit in OVERDONE},
    }
    ship(WORTH, (json.dumps(worth, indent=2) + "\n").encode())


if __name__ == "__main__":
    main()
