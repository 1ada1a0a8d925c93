"""Winnable deals by grade: from the lists in graded.json, or else measured on the spot."""

import json
import random
import time
from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from threading import Event

from diplomat.coach.deals.grading import GRADES, into_thirds, measure
from diplomat.core.deals import random_deal_number
from diplomat.core.rules import Rules

CATALOGUE = Path(__file__).parent / "graded.json"
ANY_GRADE = "winnable"
BATCH = 6
BATCH_TRIES = 3
SEARCH_SECONDS = 6.0


@cache
def _listed() -> dict[str, dict[str, str]]:
    listed: dict[str, dict[str, str]] = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    return listed


def listed_deals(rules: Rules, grade: str) -> list[str]:
    lists = _listed().get(rules.key, {})
    return [number for name in _grades(grade) for number in lists.get(name, "").split()]


def _grades(grade: str) -> tuple[str, ...]:
    return GRADES if grade == ANY_GRADE else (grade,)


class GradedDeals:
    """The listed deals and those graded since. One thread may choose while another adds."""

    def __init__(self) -> None:
        self._fresh: dict[tuple[Rules, str], list[str]] = {}

    def unplayed(self, rules: Rules, grade: str, played: Collection[str]) -> list[str]:
        fresh = [number for name in _grades(grade) for number in self._fresh.get((rules, name), [])]
        return [number for number in listed_deals(rules, grade) + fresh if number not in played]

    def choose(self, rules: Rules, grade: str, played: Collection[str]) -> str | None:
        unplayed = self.unplayed(rules, grade, played)
        return random.choice(unplayed) if unplayed else None

    def add(self, rules: Rules, batch: dict[str, list[str]]) -> None:
        for name, numbers in batch.items():
            self._fresh[rules, name] = self._fresh.get((rules, name), [])[-BATCH:] + numbers


def grade_a_batch(rules: Rules, cancel: Event) -> dict[str, list[str]]:
    """Rules with no list have no thresholds either, so a batch is graded against itself."""
    thirds = into_thirds(islice(measure(rules, _numbers_for_a_while(cancel), BATCH_TRIES), BATCH))
    return {name: [found.number for found in third] for name, third in thirds.items()}


def _numbers_for_a_while(cancel: Event) -> Iterator[str]:
    deadline = time.monotonic() + SEARCH_SECONDS
    while time.monotonic() < deadline and not cancel.is_set():
        yield random_deal_number()
