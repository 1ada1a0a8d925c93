"""Winnable deals by grade, from the lists in graded.json."""

import json
import random
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

from diplomat.core.rules import Rules

Grade: TypeAlias = Literal["gentle", "easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
"""The easiest first."""
ANY_GRADE = "winnable"
CATALOGUE = Path(__file__).parent / "graded.json"
_GENTLEST = 20
"""A gentle deal is one of the first so many that the player has not had."""


@cache
def _listed() -> dict[str, dict[str, str]]:
    listed: dict[str, dict[str, str]] = json.loads(CATALOGUE.read_text(encoding="utf-8"))
    return listed


def grades_of(rules: Rules) -> list[Grade]:
    """Those that have lists: none under house rules, and `gentle` only in Diplomat."""
    return [grade for grade in GRADES if grade in _listed().get(rules.key, {})]


def listed_deals(rules: Rules, grade: str) -> list[str]:
    """The easiest first. Any grade leaves out the gentle deals, which are far from typical."""
    lists = _listed().get(rules.key, {})
    grades = GRADES[1:] if grade == ANY_GRADE else (grade,)
    return [number for name in grades for number in lists.get(name, "").split()]


def choose_listed(rules: Rules, grade: str, played: Collection[str]) -> str | None:
    """One that the player has not had, as long as there is one."""
    listed = listed_deals(rules, grade)
    unplayed = [number for number in listed if number not in played]
    candidates = (unplayed[:_GENTLEST] if grade == "gentle" else unplayed) or listed
    return random.choice(candidates) if candidates else None


def first_deal(rules: Rules) -> str:
    """A newcomer's. It is the same for all, so that the site can show it before Python is up."""
    return listed_deals(rules, "gentle")[0]
