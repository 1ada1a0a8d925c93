"""The two daily deals. They follow from the date and the tables alone, and are frozen."""

from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

FIRST_YEAR = 2026
YEARS = 20
"""Every deal of these years has been won by the solver. Other years repeat them."""
STAND_INS = {number: f"{number}1" for number in ("20311023", "20330715", "20350721", "20370914")}
"""For the dates whose own number the solver did not win."""
GENTLE_DAYS = Path(__file__).parent / "gentle-days.txt"


def daily_deal(day: date) -> str:
    """The number of a day's deal of Diplomat, which is nearly always the date: 20261225."""
    year = FIRST_YEAR + (day.year - FIRST_YEAR) % YEARS
    number = f"{year}{day.month:02}{day.day:02}"
    return STAND_INS.get(number, number)


def gentle_daily_deal(day: date) -> str:
    """The number of a day's gentle deal. The list starts again when it runs out."""
    return _gentle_days()[day.toordinal() % len(_gentle_days())]


@cache
def _gentle_days() -> list[str]:
    return GENTLE_DAYS.read_text(encoding="utf-8").split()


def day_of_deal(number: str, claimed: str | None = None) -> date | None:
    """The day that has this deal. Deals come round again, so a `claimed` date is tried first."""
    for text in (claimed or "", number[:8]):
        with suppress(ValueError):
            if daily_deal(day := date.fromisoformat(text)) == number:
                return day
    return None


def streaks(won: Collection[date], today: date) -> tuple[int, int]:
    """The current and the longest run of days won. Today breaks no run until it is over."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in won if day <= today):
        runs[day] = runs.get(day - 1, 0) + 1
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return current, max(runs.values(), default=0)
