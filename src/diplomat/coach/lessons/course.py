"""The course: its chapters, their parts, and what comes next. training/find_lessons.py fills it."""

import json
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from diplomat.coach.lessons.examples import TUTORIAL
from diplomat.coach.lessons.exercise import Exercise, Row, read_rows
from diplomat.coach.lessons.themes import HABIT_OF
from diplomat.core.habits import HABITS, Habit
from diplomat.core.messages import Message, message
from diplomat.core.position import Position

LESSONS = Path(__file__).with_name("lessons.csv")
DEALS = Path(__file__).with_name("deals.json")
PartKind: TypeAlias = Literal["tutorial", "example", "position", "deal"]


class Chapter(NamedTuple):
    habit: Habit
    theme: str
    """Of its example, and of the puzzles that practise it."""
    positions: tuple[str, ...]
    """The names of its lessons. One with no number is the lesson of that theme, as in links."""


_POSITIONS: dict[str, tuple[int | str, ...]] = {
    "go-up": (1, 2, 3),
    "waste-first": ("covered-waste", "suit-confusion", "waste-first", 1),
    "keep-a-space": ("keep-a-space", 1, 2, "wasted-space"),
    "untangle": (1, 2, 3, 4),
    "different-ranks": (1, 2, "landing-place", "early-foundation", 3),
    "dig": ("dig", "buried-low-card", 1, 2),
    "low-cards": (1, 2, 3),
    "when-to-draw": (1, 2, 3, 4),
    "start-a-space": (1, 2, 3),
    "carry-runs": ("group-move", 1, 2, 3),
    "ending": (1, 2, 3),
    "ending-waste": (1, 2, 3),
    "ending-plan": (1, 2, 3),
}
_THEMES = {"carry-runs": "group-move", "ending-waste": "ending", "ending-plan": "ending"}
"""Of the chapters that are not named after theirs."""


def _chapter(name: str) -> Chapter:
    theme = _THEMES.get(name, name)
    names = (f"{name}-{each}" if isinstance(each, int) else each for each in _POSITIONS[name])
    return Chapter(HABIT_OF[theme], theme, tuple(names))


CHAPTERS = {name: _chapter(name) for name in _POSITIONS}


class Part(NamedTuple):
    name: str
    kind: PartKind
    chapter: str


def _parts_of(name: str, chapter: Chapter) -> list[Part]:
    positions = (Part(position, "position", name) for position in chapter.positions)
    return [
        Part(f"{name}-example", "example", name),
        *positions,
        Part(f"{name}-deal", "deal", name),
    ]


PATH = (
    Part(TUTORIAL, "tutorial", TUTORIAL),
    *(part for chapter in CHAPTERS.items() for part in _parts_of(*chapter)),
)
PARTS = {part.name: part for part in PATH}


def chapter_title(name: str) -> Message:
    return message(f"habit-{name}" if name in HABITS[:-1] else f"chapter-{name}")


def part_after(name: str) -> Part | None:
    return next(iter(PATH[PATH.index(PARTS[name]) + 1 :]), None)


def next_part(passed: Container[str], latest: str | None) -> Part | None:
    """The course goes on from where the player last was, and then comes back for what was left."""
    at = PATH.index(PARTS[latest]) if latest in PARTS else 0
    return next((part for part in PATH[at:] + PATH[:at] if part.name not in passed), None)


@cache
def lesson_rows() -> list[Row]:
    return read_rows(LESSONS)


@cache
def whole_deals() -> dict[str, str]:
    """For each chapter, the number of a deal that its habit decides."""
    numbers: dict[str, str] = json.loads(DEALS.read_bytes())
    return numbers


def lesson(name: str, start: Position | None = None) -> Exercise | None:
    """With `start`, it may be a retired position: an attempt may be from an earlier release."""
    rows = (row for row in lesson_rows() if row.name == name)
    fits = (r for r in rows if (r.exercise.start == start if start else r.status == "offered"))
    return next((row.exercise for row in fits), None)
