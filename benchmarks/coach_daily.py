"""Win every daily deal with the solver: python -m benchmarks.coach_daily"""

import sys
from datetime import date

from diplomat import Game, solve
from diplomat.coach.deals.daily import FIRST_YEAR, YEARS, daily_deal


def main() -> None:
    first, end = (date(year, 1, 1).toordinal() for year in (FIRST_YEAR, FIRST_YEAR + YEARS))
    numbers = [daily_deal(date.fromordinal(day)) for day in range(first, end)]
    not_won = [n for n in numbers if solve(Game.deal(n), nodes=3_000_000).verdict != "winnable"]
    print(f"{len(numbers) - len(not_won)} of {len(numbers)} daily deals won", *not_won)
    sys.exit(bool(not_won))


if __name__ == "__main__":
    main()
