"""Winnable deals by grade: from the lists in graded.json, or else measured on the spot."""

import json
import random
import time
from collections.abc import Collection, Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from diplomat.coach.deals.grading import GRADES, into_thirds, measure
from diplomat.core.deals import random_deal_number
from diplomat.core.rules import Rules
from diplomat.solver.warm_up import load_kernels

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


class Shelf:
    """Hands out deals. One thread may take from it while another restocks it."""

    def __init__(self) -> None:
        self._fresh: dict[tuple[Rules, str], list[str]] = {}

    def ready(self, rules: Rules, grade: str, played: Collection[str]) -> list[str]:
        fresh = [number for name in _grades(grade) for number in self._fresh.get((rules, name), [])]
        return [number for number in listed_deals(rules, grade) + fresh if number not in played]

    def take(self, rules: Rules, grade: str, played: Collection[str]) -> str | None:
        ready = self.ready(rules, grade, played)
        return random.choice(ready) if ready else None

    def restock(self, rules: Rules) -> None:
        """Rules with no list have no thresholds either, so a batch is graded against itself."""
        load_kernels()
        measured = list(islice(measure(rules, _numbers_for_a_while(), BATCH_TRIES), BATCH))
        for name, third in into_thirds(measured).items():
            kept = self._fresh.get((rules, name), [])[-BATCH:]
            self._fresh[rules, name] = kept + [found.number for found in third]


def _numbers_for_a_while() -> Iterator[str]:
    deadline = time.monotonic() + SEARCH_SECONDS
    while time.monotonic() < deadline:
        yield random_deal_number()
