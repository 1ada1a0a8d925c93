"""Marking and choosing, as jobs of the coach's. Each ends in the two arguments that a job gives."""

from collections.abc import Sequence
from typing import NamedTuple

from diplomat.coach.lessons.course import lesson
from diplomat.coach.lessons.exercise import Exercise, Level
from diplomat.coach.lessons.marking import mark
from diplomat.coach.lessons.remarks import Marking
from diplomat.coach.lessons.retry import retry
from diplomat.coach.puzzles.collection import puzzles
from diplomat.core.errors import InvalidInput
from diplomat.core.messages import message
from diplomat.core.moves import Move
from diplomat.core.position import Position


class Marked(NamedTuple):
    exercise: Exercise
    marking: Marking
    level: Level | None = None


def mark_lesson(name: str, start: Position, moves: Sequence[Move], *_: object) -> Marked:
    return _marked(lesson(name, start), moves)


def mark_puzzle(number: str, start: Position, moves: Sequence[Move], *_: object) -> Marked:
    row = puzzles().get(number)
    exercise = row.exercise if row and row.exercise.start == start else None
    return _marked(exercise, moves)._replace(level=row.level if row else None)


def mark_retry(played: str, start: Position, moves: Sequence[Move], *_: object) -> Marked:
    return _marked(retry(start, Move.parse(played)), moves)


def _marked(exercise: Exercise | None, moves: Sequence[Move]) -> Marked:
    if exercise is None:
        raise InvalidInput(message("course-not-an-exercise"))
    return Marked(exercise, mark(exercise, moves))


def first_to_retry(mistakes: Sequence[tuple[Position, Move]], *_: object) -> int | None:
    """The first that still has a price."""
    for index, (position, played) in enumerate(mistakes):
        if (exercise := retry(position, played)) and mark(exercise, [played]).status == "wrong":
            return index
    return None
