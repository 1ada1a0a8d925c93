"""What is stored of a review, for Progress and for retrying mistakes."""

from collections import Counter
from typing import Any, Literal, TypeAlias, TypedDict, get_args

from diplomat.coach.review.report import ReviewData
from diplomat.core.habits import HABITS
from diplomat.core.mistakes import MISTAKES
from diplomat.solver.signature import SIGNATURE

SUMMARY_VERSION = 2
"""Raise it whenever the same record would get other figures. Older ones are worked out again."""
Aid: TypeAlias = Literal["undo", "second-try", "help"]
_LARGEST = 100_000


class Summary(TypedDict):
    version: int
    solver: str
    moves: int
    accuracy: int | None
    aids: list[Aid]
    """What the player had used when these moves were first reviewed."""
    mistakes: dict[str, int]
    """How often each usual mistake was made."""
    habits: dict[str, int]
    """The points that were lost by breaking each. Empty under rules with no calibration."""
    decisions: list[tuple[int, str]]
    """The number and the notation of the costliest moves."""


def summarise(reported: ReviewData, aids: list[Aid]) -> Summary:
    costliest = (found for found in reported["decisions"] if found["move"] in reported["costliest"])
    return {
        "version": SUMMARY_VERSION,
        "solver": SIGNATURE,
        "moves": reported["moves"],
        "accuracy": reported["accuracy"],
        "aids": aids,
        "mistakes": dict(Counter(mistake["id"] for mistake in reported["mistakes"])),
        "habits": {h["id"]: round(100 * h["cost"]) for h in reported["habits"] if h["cost"]},
        "decisions": [(found["move"], found["played"]) for found in costliest],
    }


def read_summary(stored: Any, moves: int) -> Summary | None:
    """None unless this release made it, of so many moves. A backup may hold anything here."""
    is_current = (
        isinstance(stored, dict)
        and stored.keys() == Summary.__required_keys__
        and (stored["version"], stored["solver"]) == (SUMMARY_VERSION, SIGNATURE)
        and stored["moves"] == moves
        and (stored["accuracy"] is None or _is_count(stored["accuracy"], 100))
        and stored_aids(stored) is not None
        and _is_tally(stored["mistakes"], MISTAKES)
        and _is_tally(stored["habits"], HABITS)
        and isinstance(stored["decisions"], list)
        and all(_is_decision(found, moves) for found in stored["decisions"])
    )
    summary: Summary | None = stored if is_current else None
    return summary


def stored_aids(stored: Any) -> list[Aid] | None:
    """They still hold when the figures beside them are out of date."""
    aids = stored.get("aids") if isinstance(stored, dict) else None
    return aids if isinstance(aids, list) and all(aid in get_args(Aid) for aid in aids) else None


def _is_count(value: object, most: int = _LARGEST) -> bool:
    return type(value) is int and 0 <= value <= most


def _is_tally(value: object, names: tuple[str, ...]) -> bool:
    return isinstance(value, dict) and all(n in names and _is_count(value[n]) for n in value)


def _is_decision(value: object, moves: int) -> bool:
    match value:
        case [int() as number, str()]:
            return _is_count(number, moves) and number > 0
    return False
