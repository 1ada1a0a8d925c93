"""Graded deals under house rules, which have no lists: a batch is graded against itself."""

import time
from collections.abc import Iterator
from itertools import islice
from threading import Event

from diplomat.coach.deals.catalogue import ANY_GRADE
from diplomat.coach.deals.grading import into_grades, measure
from diplomat.core.deals import random_deal_number
from diplomat.core.rules import Rules

BATCH = 6
TRIES = 2
SEARCH_SECONDS = 6.0


def grade_on_the_spot(rules: Rules, grade: str, cancel: Event, _report: object) -> str | None:
    """None if too few winnable deals were found in time."""
    winnable = measure(rules, _numbers_for_a_while(cancel), TRIES)
    if grade == ANY_GRADE:
        return next((found.number for found in winnable), None)
    return next(iter(into_grades(islice(winnable, BATCH), 1)[grade]), None)


def _numbers_for_a_while(cancel: Event) -> Iterator[str]:
    deadline = time.monotonic() + SEARCH_SECONDS
    while time.monotonic() < deadline and not cancel.is_set():
        yield random_deal_number()
